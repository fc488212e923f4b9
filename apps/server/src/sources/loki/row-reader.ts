import { messageOf } from "../../faults.ts";
import { type Ask, Streams, TOO_LARGE } from "./client.ts";
import type { Page, Row } from "./pages.ts";

/** The most that Loki allows by default. A server that allows less says how much. */
export const PAGE_LINES = 5000;
const LOWER_LIMIT = /max_entries_limit\w* \(\d+ > ([1-9]\d*)\)/;
/** Half of what Loki's components pass each other by default. Past that, Loki fails or gives no answer at all. */
const PAGE_BYTES = 2 << 20;
/** Fewer lines do not show how long the next ones will be. So that each page does, none is made smaller. */
const LEAST_MEASURED = 50;

function bytesOf({ text, metadata }: Row): number {
  return Buffer.byteLength(text) + (metadata ? JSON.stringify(metadata).length : 0);
}

/** Fetches lines, and learns how many the server can give at once. */
export class RowReader {
  private allowedLines = PAGE_LINES;
  private fittingLines = PAGE_LINES;

  constructor(private readonly ask: Ask) {}

  async page(query: string, startNs: bigint, endNs: bigint, end: "first" | "last", size = PAGE_LINES): Promise<Page> {
    // What does not fit in a page of one nanosecond may be lost, so that is as large as it can be.
    const limit = Math.min(size, this.allowedLines, endNs - startNs > 1n ? this.fittingLines : size);
    const direction = end === "first" ? "forward" : "backward";
    const parameters = { query, start: String(startNs), end: String(endNs), direction, limit: String(limit) };
    try {
      const { result } = await this.ask("query_range", parameters, Streams);
      const rows = result.flatMap(({ stream, values }) =>
        (end === "first" ? values : values.toReversed()).map(
          ([time, text, more]): Row => ({ timeNs: BigInt(time), text, stream, metadata: more?.structuredMetadata }),
        ),
      );
      rows.sort((a, b) => (a.timeNs < b.timeNs ? -1 : a.timeNs > b.timeNs ? 1 : 0));
      this.measure(rows);
      return { rows, isFull: rows.length >= limit };
    } catch (error) {
      const reason = messageOf(error);
      const allowed = TOO_LARGE.test(reason) ? Math.ceil(limit / 2) : Number(LOWER_LIMIT.exec(reason)?.[1]);
      if (!(allowed < limit)) throw error;
      this.allowedLines = allowed;
      return this.page(query, startNs, endNs, end, size);
    }
  }

  private measure(rows: Row[]): void {
    if (rows.length < LEAST_MEASURED) return;
    const bytes = rows.reduce((sum, row) => sum + bytesOf(row), 0);
    this.fittingLines = Math.max(LEAST_MEASURED, Math.floor((PAGE_BYTES * rows.length) / bytes));
  }
}
