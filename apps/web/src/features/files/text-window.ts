/** Browsers limit an element's height, so a list holds no more rows than this. */
export const MOST_ROWS = 200_000;

const STEP = MOST_ROWS / 2;

/** The lines to list around one. Nearby lines give the same window, and its ends lie far from each of them. */
export function windowAround(line: number, total: number): { first: number; last: number } {
  if (total <= MOST_ROWS) return { first: 1, last: total };
  const start = line - ((line - 1) % STEP) - STEP / 2;
  return { first: Math.max(1, start), last: Math.min(total, start + MOST_ROWS - 1) };
}
