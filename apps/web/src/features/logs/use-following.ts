import { useEffect, useEffectEvent, useRef } from "react";
import { useView } from "../../view-state/use-view.tsx";
import type { Listing, LoadedRows } from "./use-listing.ts";

interface Following {
  listing: Listing;
  loaded: LoadedRows;
  /** The ranks in view. */
  first: number;
  last: number;
  selectedRank: number | undefined;
  reveal: (rank: number) => void;
  onSeek: (at: string) => void;
}

/** Takes the table to the selected entry or, without one, to a zoom that leaves its rows behind. */
export function useFollowing({ listing, loaded, first, last, selectedRank, reveal, onSeek }: Following): void {
  const { view, recalls } = useView();
  const isResuming = useRef(listing.resumes);

  const followSelection = useEffectEvent((entry: string) => {
    if (selectedRank !== undefined && selectedRank >= first - 1 && selectedRank <= last) reveal(selectedRank);
    else if (listing.at !== entry || listing.resumes || listing.found.entries[0]?.id === entry) onSeek(entry);
  });
  useEffect(() => {
    if (view.entry !== null && !isResuming.current) followSelection(view.entry);
  }, [view.entry, recalls]);

  const followZoom = useEffectEvent((fromUs: number, toUs: number) => {
    const [top, bottom] = [loaded.byRank.get(first), loaded.byRank.get(last)];
    if (view.entry !== null || !top || !bottom || (bottom.timeUs >= fromUs && top.timeUs <= toUs)) return;
    onSeek(`${view.at !== null && view.at >= fromUs && view.at <= toUs ? view.at : fromUs}us`);
  });
  useEffect(() => {
    if (view.zoomFrom !== null && view.zoomTo !== null && !isResuming.current) followZoom(view.zoomFrom, view.zoomTo);
  }, [view.zoomFrom, view.zoomTo]);

  useEffect(() => {
    isResuming.current = false;
  }, []);
}
