// Loki has no cursor, and a page can end inside one nanosecond. So the lines of a page's last nanosecond are dropped,
// and the next page starts with them.
import type { Labels } from "./client.ts";
import { isAmong, isNotAmong } from "./logql.ts";

export interface Row {
  timeNs: bigint;
  text: string;
  stream: Labels;
  metadata: Labels | undefined;
}

export interface Page {
  /** In order of time. */
  rows: Row[];
  /** The limit was reached, so there may be more. */
  isFull: boolean;
}

/** Fetches from `startNs` up to `endNs`, with further matchers in the selector. */
export type FetchPage = (startNs: bigint, endNs: bigint, matchers: string[]) => Promise<Page>;

export async function* pagesOf(
  fetchPage: FetchPage,
  startNs: bigint,
  endNs: bigint,
  onOverflow: (timeNs: bigint) => void,
): AsyncGenerator<Row[]> {
  /** One nanosecond with more lines than a page holds is fetched in two halves, by the values of a label. */
  async function* crowded(timeNs: bigint, matchers: string[], pinned: string[]): AsyncGenerator<Row[]> {
    const { rows, isFull } = await fetchPage(timeNs, timeNs + 1n, matchers);
    const [label, values] = (isFull && mostVaried(rows, pinned)) || [];
    if (!label || !values) {
      if (isFull) onOverflow(timeNs);
      yield rows;
      return;
    }
    const half = values.slice(0, Math.ceil(values.length / 2));
    yield* crowded(timeNs, [...matchers, isAmong(label, half)], half.length === 1 ? [...pinned, label] : pinned);
    yield* crowded(timeNs, [...matchers, isNotAmong(label, half)], pinned);
  }

  for (let nextNs = startNs; nextNs < endNs; ) {
    const { rows, isFull } = await fetchPage(nextNs, endNs, []);
    if (!isFull) return yield rows;
    nextNs = rows.at(-1)!.timeNs;
    if (rows[0]!.timeNs < nextNs) yield rows.filter(({ timeNs }) => timeNs < nextNs);
    else yield* crowded(nextNs++, [], []);
  }
}

function mostVaried(rows: Row[], pinned: string[]): [label: string, values: string[]] | undefined {
  const streams = [...new Set(rows.map(({ stream }) => stream))];
  const labels = [...new Set(streams.flatMap(Object.keys))].filter((label) => !pinned.includes(label));
  return labels
    .map((label): [string, string[]] => [label, [...new Set(streams.map((stream) => stream[label] ?? ""))]])
    .sort(([, a], [, b]) => b.length - a.length)[0];
}
