import type { Filters } from "@klogline/parser/model/api/filters";
import { createContext, type ReactNode, use, useCallback, useMemo, useState } from "react";
import { navigate, useSearch } from "wouter/use-browser-location";
import { apiFilters } from "./filters.ts";
import { holdsView, readView, type View, type ViewReading, writeView } from "./view.ts";

/** A pause of this length ends a gesture. */
const GESTURE_PAUSE_MS = 1500;

const PLACES = ["entry", "at", "finding"] as const;

interface StepOptions {
  /** Changes that follow each other under one name, as in zooming or typing, are one step for Back. */
  gesture?: string;
  /** The change is no step of its own. */
  replace?: boolean;
}

export type UpdateView = (change: Partial<View> | ((view: View) => Partial<View>), options?: StepOptions) => void;

interface ViewState extends ViewReading {
  /** The view's filters, as the API takes them. */
  filters: Filters;
  update: UpdateView;
  /** Rises when the entry, time or finding that is already chosen is chosen again, to bring it back into sight. */
  recalls: number;
}

const ViewContext = createContext<ViewState | null>(null);

function continues(gesture: string | undefined): boolean {
  const last = history.state as { gesture?: string; atMs: number } | null;
  return gesture !== undefined && last?.gesture === gesture && Date.now() - last.atMs < GESTURE_PAUSE_MS;
}

/** `savedView` is a share's query string, which applies while the URL has no view of its own. */
export function ViewProvider({ savedView, children }: { savedView?: string; children: ReactNode }): ReactNode {
  const search = useSearch();
  const read = useCallback((query: string) => readView(holdsView(query) ? query : (savedView ?? query)), [savedView]);
  const reading = useMemo(() => read(search), [read, search]);

  const [recalls, setRecalls] = useState(0);
  const update = useCallback<UpdateView>(
    (change, { gesture, replace = false } = {}) => {
      const { view } = read(location.search);
      const changed = typeof change === "function" ? change(view) : change;
      if (PLACES.some((place) => changed[place] && changed[place] === view[place])) setRecalls((count) => count + 1);
      const next = writeView({ ...view, ...changed });
      if (next === writeView(view)) return;
      const state = replace ? history.state : { gesture, atMs: Date.now() };
      navigate(`${location.pathname}?${next}`, { replace: replace || continues(gesture), state });
    },
    [read],
  );

  // By way of its text, so that `filters` stays the same object until a filter changes.
  const filtersJson = JSON.stringify(apiFilters(reading.view));
  const filters = useMemo(() => JSON.parse(filtersJson) as Filters, [filtersJson]);
  const state = useMemo(() => ({ ...reading, filters, update, recalls }), [reading, filters, update, recalls]);
  return <ViewContext value={state}>{children}</ViewContext>;
}

/** The URL holds the whole view: read it here, and change it with `update`. */
export function useView(): ViewState {
  const state = use(ViewContext);
  if (!state) throw new Error("useView needs a ViewProvider");
  return state;
}
