import type { PullProgress } from "@klogline/parser/model/api/sources";
import pLimit from "p-limit";
import type { Receipt } from "../../receipt.ts";
import { REQUESTS_AT_ONCE } from "../requests.ts";
import { byTime, type Line, type Query, type Source } from "../source.ts";
import { Fetcher } from "./fetcher.ts";
import type { Sign } from "./signs.ts";
import { type Suspect, suspectsIn } from "./suspects.ts";
import { writeReceipt } from "./write-receipt.ts";

/** These bound the memory and the requests, whatever the range. */
const MAX_LINES = 50_000;
const MAX_SUSPECTS = 400;

export interface SweepOrder {
  /** How many lines the query has. */
  total: number;
  kind: string | undefined;
  maxLines: number;
  receipt: Receipt;
  onProgress(progress: PullProgress): void;
}

/** Finds the failures in a range that is too large to fetch, and gives their lines and those around them, in order. */
export async function sweep(source: Source, query: Query, order: SweepOrder): Promise<Line[]> {
  const { onProgress } = order;
  onProgress({ step: "Searching for known failures", share: 0, lines: 0 });
  const suspects = await suspectsIn(source, query, order.kind);
  const fetcher = new Fetcher(source, query, Math.min(order.maxLines, MAX_LINES));
  const failures = new Map<Suspect, Sign[]>();
  const limit = pLimit(REQUESTS_AT_ONCE);

  /** Runs a step on each item, until the result is full, and gives how many were left. */
  async function inTurn<T>(
    step: string,
    fromShare: number,
    items: T[],
    work: (item: T) => Promise<void>,
  ): Promise<number> {
    let done = 0;
    await limit.map(items, async (item) => {
      if (fetcher.isFull) return;
      await work(item);
      onProgress({ step, share: fromShare + (0.45 * ++done) / items.length, lines: fetcher.received });
    });
    return items.length - done;
  }

  const chosen = suspects.slice(0, MAX_SUSPECTS);
  const untested = await inTurn("Reading the first and last lines of each failure", 0.1, chosen, async (suspect) => {
    const signs = await fetcher.signsOf(suspect);
    if (signs.length > 0) failures.set(suspect, signs);
  });
  const failing = chosen.filter((suspect) => failures.has(suspect));
  const bare = await inTurn("Fetching the lines around them", 0.55, failing, (suspect) =>
    fetcher.fetchAround(suspect, failures.get(suspect)!),
  );

  writeReceipt(order.receipt, fetcher, {
    total: order.total,
    failures,
    failing,
    untested: untested + suspects.length - chosen.length,
    bare,
  });
  return [...fetcher.kept.values()].sort(byTime);
}
