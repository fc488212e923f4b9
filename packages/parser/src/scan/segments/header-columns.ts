import type { EntryColumns } from "../table.ts";
import type { RawEntry, RawStream } from "../types.ts";

type Arrays = Pick<
  EntryColumns,
  "line" | "lastLine" | "writtenUs" | "timeForm" | "wholeSecond" | "stream" | "bodyStart"
>;

export interface Headers extends Arrays {
  count: number;
}

function arraysOf(length: number): Arrays {
  return {
    line: new Uint32Array(length),
    lastLine: new Uint32Array(length),
    writtenUs: new Float64Array(length),
    timeForm: new Uint8Array(length),
    wholeSecond: new Uint8Array(length),
    stream: new Uint32Array(length),
    bodyStart: new Int32Array(length),
  };
}

/** The columns of a segment that come from its entries' headers. One object serves segment after segment. */
export class HeaderColumns {
  count = 0;
  private room = 1024;
  private arrays = arraysOf(this.room);
  private readonly streams = new Map<RawStream, number>();
  private lastStream: RawStream | undefined;
  private lastPosition = 0;

  /** Gives the entry's row. */
  add(entry: RawEntry): number {
    const row = this.count;
    if (row === this.room) {
      this.room *= 2;
      this.arrays = this.copy(this.room);
    }
    const { arrays } = this;
    arrays.line[row] = entry.line;
    arrays.lastLine[row] = entry.lastLine;
    arrays.writtenUs[row] = entry.writtenUs;
    arrays.timeForm[row] = entry.timeForm;
    arrays.wholeSecond[row] = entry.wholeSecond ? 1 : 0;
    arrays.stream[row] = entry.stream === this.lastStream ? this.lastPosition : this.positionOf(entry.stream);
    arrays.bodyStart[row] = entry.bodyStart;
    return this.count++;
  }

  take(): Headers {
    return { count: this.count, ...this.copy(this.count) };
  }

  /** The streams added since the last call. The `stream` column holds positions in this list. */
  takeStreams(): RawStream[] {
    const streams = [...this.streams.keys()];
    this.streams.clear();
    this.lastStream = undefined;
    return streams;
  }

  clear(): void {
    this.count = 0;
    this.streams.clear();
    this.lastStream = undefined;
  }

  private positionOf(stream: RawStream): number {
    if (!this.streams.has(stream)) this.streams.set(stream, this.streams.size);
    this.lastStream = stream;
    this.lastPosition = this.streams.get(stream)!;
    return this.lastPosition;
  }

  private copy(length: number): Arrays {
    const copy = arraysOf(length);
    for (const name of Object.keys(copy) as (keyof Arrays)[]) copy[name].set(this.arrays[name].subarray(0, this.count));
    return copy;
  }
}
