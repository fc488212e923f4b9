const FORMAT = new Intl.NumberFormat("en");
const ROUGH_FORMAT = new Intl.NumberFormat("en", { notation: "compact" });

export function formatCount(count: number): string {
  return FORMAT.format(count);
}

/** "1 lane", "1,204 entries". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** "154K errors", where room is short. Counts under 10,000 stay exact. */
export function roughCountOf(count: number, one: string, many = `${one}s`): string {
  return count < 10_000 ? countOf(count, one, many) : `${ROUGH_FORMAT.format(count)} ${many}`;
}

/** A share from 0 to 1, in whole per cent. */
export function formatShare(share: number): string {
  return share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}
