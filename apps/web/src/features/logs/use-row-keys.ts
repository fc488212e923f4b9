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

export function useRowKeys({ listing, loaded, selectedRank, topRank, pageRows }: RowKeys): void {
  const { view, update } = useView();
  const open = useIncident();
  const client = useQueryClient();
  const select = (entry: string): void => update(showEntry(entry), { gesture: "rows" });
  const foundInView = listing.found.rank >= topRank && listing.found.rank < topRank + pageRows;
  const startRank = foundInView ? listing.found.rank : topRank;

  async function selectRank(wanted: number): Promise<void> {
    const rank = Math.max(0, Math.min(wanted, listing.found.rows - 1));
    const entry = loaded.byRank.get(rank) ?? (await loaded.fetchRow(rank));
    if (entry) select(entry.id);
  }

  async function selectFailure(backwards: boolean): Promise<void> {
    const { fold: _, ...filters } = listing.query;
    const entry = view.entry ?? loaded.byRank.get(backwards ? startRank : startRank - 1)?.id;
    try {
      const next = await client.fetchQuery(readOptions(open, "next-failure", { ...filters, entry, backwards }));
      if (next.entry === null) flash(backwards ? "No earlier failure" : "No later failure");
      else select(next.entry);
    } catch (error) {
      flash(`Could not find the failure. ${(error as Error).message}`);
    }
  }

  const step = (rows: number) => () => selectRank(selectedRank === undefined ? startRank : selectedRank + rows);
  useShortcut(["j", "ArrowDown"], step(1));
  useShortcut(["k", "ArrowUp"], step(-1));
  useShortcut("PageDown", step(pageRows));
  useShortcut("PageUp", step(-pageRows));
  useShortcut("Home", () => selectRank(0));
  useShortcut("End", () => selectRank(listing.found.rows));
  useShortcut("e", () => selectFailure(false));
  useShortcut("E", () => selectFailure(true));
}
