/** One list of numbers for each row: row `r` has `items[offsets[r]]` up to, not including, `items[offsets[r + 1]]`. */
export interface Lists {
  offsets: Uint32Array;
  items: Uint32Array;
}

export function rowCount({ offsets }: Lists): number {
  return offsets.length - 1;
}

export function listAt(lists: Lists, row: number): Uint32Array {
  return lists.items.subarray(lists.offsets[row], lists.offsets[row + 1]);
}

/** Memory that is transferred to a closed port is freed at once. Node 20 has no `ArrayBuffer.transfer`. */
const closedPort = new MessageChannel().port1;
closedPort.close();

/** Empties arrays, and gives their memory back at once. Left to the collector, it would stay for seconds. */
export function release(...arrays: ArrayBufferView[]): void {
  closedPort.postMessage(
    undefined,
    arrays.map(({ buffer }) => buffer as ArrayBuffer),
  );
}

/** A Uint32Array that grows. */
export class Uint32List {
  length = 0;
  private room: number;
  private values: Uint32Array;

  constructor(expected = 0) {
    this.room = expected + 64;
    this.values = new Uint32Array(this.room);
  }

  push(value: number): void {
    if (this.length === this.room) this.grow();
    this.values[this.length++] = value;
  }

  /** A view, since the room past it has never been written, and costs no memory. */
  toArray(): Uint32Array {
    return this.values.subarray(0, this.length);
  }

  private grow(): void {
    this.room *= 2;
    const larger = new Uint32Array(this.room);
    larger.set(this.values);
    this.values = larger;
  }
}

export class ListsBuilder {
  readonly items = new Uint32List();
  private readonly offsets = new Uint32List();

  constructor() {
    this.offsets.push(0);
  }

  /** Closes the row that holds the items pushed since the last call. */
  endRow(): void {
    this.offsets.push(this.items.length);
  }

  finish(): Lists {
    return { offsets: this.offsets.toArray(), items: this.items.toArray() };
  }
}
