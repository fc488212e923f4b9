export const ROW_PX = 24;
export const PAGE_ROWS = 100;

/** Well under the tallest element that any browser lays out; Firefox stops near 17 million pixels. */
const MOST_TRAVEL_PX = 8_000_000;

/** Maps a scrollbar onto any number of rows. A position is the rank, with a fraction, of the row at the top. */
export interface ScrollScale {
  lastPosition: number;
  /** How far the scrollbar travels. */
  travelPx: number;
  /** One pixel of travel is more than one pixel of rows. */
  scaled: boolean;
}

/** `rowsInView` may have a fraction. */
export function scrollScale(rows: number, rowsInView: number): ScrollScale {
  const lastPosition = Math.max(0, rows - rowsInView);
  const fullPx = Math.ceil(lastPosition * ROW_PX);
  return { lastPosition, travelPx: Math.min(fullPx, MOST_TRAVEL_PX), scaled: fullPx > MOST_TRAVEL_PX };
}

export function clampPosition({ lastPosition }: ScrollScale, position: number): number {
  return Math.max(0, Math.min(position, lastPosition));
}

export function positionAt(scale: ScrollScale, scrollTopPx: number): number {
  return scale.travelPx === 0 ? 0 : clampPosition(scale, (scrollTopPx / scale.travelPx) * scale.lastPosition);
}

export function scrollTopPxAt(scale: ScrollScale, position: number): number {
  return scale.lastPosition === 0 ? 0 : (clampPosition(scale, position) / scale.lastPosition) * scale.travelPx;
}

/** The nearest position from which a row is wholly in view. */
export function revealing(position: number, rank: number, rowsInView: number): number {
  return Math.min(rank, Math.max(position, rank + 1 - rowsInView));
}

/** The first ranks of the pages that hold the rows from `first` to `last`. */
export function pagesOf(first: number, last: number, rows: number): number[] {
  const starts: number[] = [];
  const firstStart = Math.floor(Math.max(0, first) / PAGE_ROWS) * PAGE_ROWS;
  for (let start = firstStart; start <= Math.min(last, rows - 1); start += PAGE_ROWS) starts.push(start);
  return starts;
}
