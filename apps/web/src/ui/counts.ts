const FORMAT = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return FORMAT.format(count);
}

/** "1 lane", "1,204 entries". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
