import { type Lists, release } from "../lists.ts";
import type { EntryColumns } from "../table.ts";

type Numbers = Uint8Array | Uint32Array | Int32Array | Float64Array;

export type Arrays = Omit<EntryColumns, "count" | "extras">;

/** Room that is never written costs no memory, so it starts large, grows in large steps and is not trimmed. */
const GROWTH = 4;

class Column<A extends Numbers> {
  length = 0;
  private values: A;

  constructor(
    private readonly type: new (length: number) => A,
    room: number,
  ) {
    this.values = new type(room);
  }

  append(part: A): void {
    if (this.length + part.length > this.values.length) {
      const larger = new this.type(Math.max(this.length * GROWTH, this.length + part.length));
      larger.set(this.view());
      release(this.values);
      this.values = larger;
    }
    this.values.set(part, this.length);
    this.length += part.length;
  }

  view(): A {
    return this.values.subarray(0, this.length) as A;
  }
}

export function shift(column: Uint32Array, by: number): void {
  if (by !== 0) for (let at = 0, { length } = column; at < length; at++) column[at]! += by;
}

class ListsColumn {
  private readonly offsets: Column<Uint32Array>;
  private readonly items: Column<Uint32Array>;

  constructor(room: number) {
    this.offsets = new Column<Uint32Array>(Uint32Array, room);
    this.items = new Column<Uint32Array>(Uint32Array, room);
    this.offsets.append(new Uint32Array(1));
  }

  append({ offsets, items }: Lists): void {
    shift(offsets, this.items.length);
    this.offsets.append(offsets.subarray(1));
    this.items.append(items);
  }

  view(): Lists {
    return { offsets: this.offsets.view(), items: this.items.view() };
  }
}

type Growing = { [N in keyof Arrays]: { append(part: Arrays[N]): void; view(): Arrays[N] } };

/** The table's arrays while they grow. Each segment is copied in as it comes, so that it need not be kept. */
export class TableColumns {
  private readonly columns: Growing;
  private readonly names: (keyof Arrays)[];

  /** With room for so many rows at first. */
  constructor(room: number) {
    this.columns = {
      line: new Column<Uint32Array>(Uint32Array, room),
      lastLine: new Column<Uint32Array>(Uint32Array, room),
      writtenUs: new Column<Float64Array>(Float64Array, room),
      timeForm: new Column<Uint8Array>(Uint8Array, room),
      wholeSecond: new Column<Uint8Array>(Uint8Array, room),
      stream: new Column<Uint32Array>(Uint32Array, room),
      shape: new Column<Uint32Array>(Uint32Array, room),
      bodyHash: new Column<Uint32Array>(Uint32Array, room),
      bodyStart: new Column<Int32Array>(Int32Array, room),
      tokenLists: new ListsColumn(room),
      mentionLists: new ListsColumn(room),
      signalLists: new ListsColumn(room),
    };
    this.names = Object.keys(this.columns) as (keyof Arrays)[];
  }

  append(arrays: Arrays): void {
    this.names.forEach(<N extends keyof Arrays>(name: N) => {
      this.columns[name].append(arrays[name]);
    });
  }

  view(): Arrays {
    return Object.fromEntries(this.names.map((name) => [name, this.columns[name].view()])) as Arrays;
  }
}
