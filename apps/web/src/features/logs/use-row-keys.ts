import type { Filters } from "@klogline/parser/model/api/filters";
import { useQueryClient } from "@tanstack/react-query";
import { useIncident } from "../../api/incident.ts";
import { readOptions } from "../../api/use-read.ts";
import { flash } from "../../ui/flash.tsx";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { Listing, LoadedRows } from "./use-listing.ts";

interface RowKeys {
  listing: Listing;
  loaded: LoadedRows;
  /** Undefined where no row near the view is selected. */
  selectedRank: number | undefined;
  topRank: number;
  pageRows: number;
}

/** `e` and `E`. With no entry selected, they look on from the one that `startOf` gives. */
function useFailureKeys(filters: Filters, startOf: (backwards: boolean) => string | undefined, enabled = true): void {
  const { view, update } = useView();
  const open = useIncident();
  const client = useQueryClient();

  async function selectFailure(backwards: boolean): Promise<void> {
    const entry = view.entry ?? startOf(backwards);
    try {
      const next = await client.fetchQuery(readOptions(open, "next-failure", { ...filters, entry, backwards }));
      if (next.entry === null) flash(backwards ? "No earlier failure" : "No later failure");
      else update(showEntry(next.entry), { gesture: "rows" });
    } catch (error) {
      flash(`Could not find the failure. ${(error as Error).message}`);
    }
  }

  useShortcut("e", () => selectFailure(false), enabled);
  useShortcut("E", () => selectFailure(true), enabled);
}

export function useRowKeys({ listing, loaded, selectedRank, topRank, pageRows }: RowKeys): void {
  const { update } = useView();
  const foundInView = listing.found.rank >= topRank && listing.found.rank < topRank + pageRows;
  const startRank = foundInView ? listing.found.rank : topRank;

  async function selectRank(wanted: number): Promise<void> {
    const rank = Math.max(0, Math.min(wanted, listing.found.rows - 1));
    const entry = loaded.byRank.get(rank) ?? (await loaded.fetchRow(rank));
    if (entry) update(showEntry(entry.id), { gesture: "rows" });
  }

  const step = (rows: number) => () => selectRank(selectedRank === undefined ? startRank : selectedRank + rows);
  useShortcut(["j", "ArrowDown"], step(1));
  useShortcut(["k", "ArrowUp"], step(-1));
  useShortcut("PageDown", step(pageRows));
  useShortcut("PageUp", step(-pageRows));
  useShortcut("Home", () => selectRank(0));
  useShortcut("End", () => selectRank(listing.found.rows));
  const { fold: _, ...filters } = listing.query;
  useFailureKeys(filters, (backwards) => loaded.byRank.get(backwards ? startRank : startRank - 1)?.id);
}

/** While another tab hides the table, `e` and `E` work all the same, and `j` and `k` bring it back. */
export function useRowKeysElsewhere(hidden: boolean): void {
  const { filters, update } = useView();
  useFailureKeys(filters, () => undefined, hidden);
  useShortcut(["j", "k"], () => update({ tab: "logs" }), hidden);
}
