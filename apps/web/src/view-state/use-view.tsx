import type { Filters } from "@klogline/parser/model/api/filters";
import { createContext, type ReactNode, use, useCallback, useMemo, useState } from "react";
import { useSearch } from "wouter/use-browser-location";
import { useIncident } from "../api/incident.ts";
import { apiFilters, changed } from "./filters.ts";
import { recordStep, type StepOptions } from "./history-entry.ts";
import { holdsTimes, holdsView, readView, type View, type ViewReading, writeView } from "./view.ts";

const PLACES = ["entry", "at", "finding"] as const;

/** A change of these alone leaves the log table where it is, also while another tab hides it. */
const BESIDE_THE_TABLE = /^(?:tab|sort|inspect|object\w*)$/;

export type UpdateView = (change: Partial<View> | ((view: View) => Partial<View>), options?: StepOptions) => void;

interface ViewState extends ViewReading {
  /** The view's filters, as the API takes them. */
  filters: Filters;
  update: UpdateView;
  /** Rises when the entry, time or finding that is already chosen is chosen again, to bring it back into sight. */
  recalls: number;
  /** The revision in which the view's times were chosen, if they have yet to be moved to the current one. */
  outdatedSince: number | null;
}

const ViewContext = createContext<ViewState | null>(null);

/** `savedView` is a share's query string, which applies while the URL has no view of its own. */
export function ViewProvider({ savedView, children }: { savedView?: string; children: ReactNode }): ReactNode {
  const search = useSearch();
  const read = useCallback((query: string) => readView(holdsView(query) ? query : (savedView ?? query)), [savedView]);
  const reading = useMemo(() => read(search), [read, search]);

  const { revision } = useIncident().incident;
  const [openedIn] = useState(revision);
  const outdatedSinceOf = useCallback(
    (query: string): number | null => {
      // A share's saved view is not in the URL, and comes from the server with its times moved.
      const { view } = readView(query);
      const chosenIn = view.revision ?? openedIn;
      return holdsTimes(view) && chosenIn < revision ? chosenIn : null;
    },
    [openedIn, revision],
  );

  const [recalls, setRecalls] = useState(0);
  const update = useCallback<UpdateView>(
    (step, options = {}) => {
      const { view } = read(location.search);
      const change = typeof step === "function" ? step(view) : step;
      const stillOutdated = change.revision === undefined ? outdatedSinceOf(location.search) : null;
      // Times of two revisions must not mix, as they would if the timeline panned to an entry that has moved.
      if (stillOutdated !== null && holdsTimes(change)) return;
      if (PLACES.some((place) => change[place] && change[place] === view[place])) setRecalls((count) => count + 1);
      const next = changed(view, change);
      if (writeView(next) === writeView(view)) return;
      // While the table is in sight, it records its own moves.
      const staysInLogs = view.tab === "logs" && next.tab === "logs";
      recordStep(
        writeView({ ...next, revision: holdsTimes(next) ? (stillOutdated ?? revision) : null }),
        options,
        staysInLogs || Object.keys(change).every((name) => BESIDE_THE_TABLE.test(name)),
      );
    },
    [read, revision, outdatedSinceOf],
  );

  // By way of its text, so that `filters` stays the same object until a filter changes.
  const filtersJson = JSON.stringify(apiFilters(reading.view));
  const filters = useMemo(() => JSON.parse(filtersJson) as Filters, [filtersJson]);
  const outdatedSince = outdatedSinceOf(search);
  const state = useMemo(
    () => ({ ...reading, filters, update, recalls, outdatedSince }),
    [reading, filters, update, recalls, outdatedSince],
  );
  return <ViewContext value={state}>{children}</ViewContext>;
}

/** The URL holds the whole view: read it here, and change it with `update`. */
export function useView(): ViewState {
  const state = use(ViewContext);
  if (!state) throw new Error("useView needs a ViewProvider");
  return state;
}
