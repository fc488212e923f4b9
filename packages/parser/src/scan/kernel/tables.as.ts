export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

/** Bytes that grow. memory.ts reads the first two fields. */
export class List {
  data: usize = heap.alloc(256);
  bytes: usize = 0;
  private capacity: usize = 256;

  /** How many 32-bit numbers it holds. */
  get length(): u32 {
    return <u32>(this.bytes >> 2);
  }

  at(position: u32): u32 {
    return load<u32>(this.data + (position << 2));
  }

  hashAt(position: u32): u64 {
    return load<u64>(this.data + (position << 3));
  }

  @inline
  push(value: u32): void {
    store<u32>(this.extend(4), value);
  }

  pushHash(hash: u64): void {
    store<u64>(this.extend(8), hash);
  }

  append(start: usize, end: usize): void {
    const to = this.extend(end - start);
    // For a few bytes, this is quicker than memory.copy, which leaves WebAssembly.
    for (let at: usize = 0; at < end - start; at += 16) v128.store(to + at, v128.load(start + at));
  }

  /** Adds room for so many bytes, with 16 to spare, and gives its address. */
  @inline
  extend(bytes: usize): usize {
    const before = this.bytes;
    this.bytes += bytes;
    if (this.bytes + 16 > this.capacity) this.grow();
    return this.data + before;
  }

  private grow(): void {
    // The old room is never used again, and new room costs nothing until it is written, so the steps are large.
    this.capacity = this.bytes + 3 * min<usize>(this.bytes, 1 << 26) + 16;
    this.data = heap.realloc(this.data, this.capacity);
  }
}

export const ABSENT: i32 = -1;
/** A hash, then its value plus one, so that zero marks a free slot. */
const SLOT_BYTES: u32 = 12;
const FEWEST_SLOTS: u32 = 256;

/** A map from a hash to a number. */
export class HashTable {
  size: u32 = 0;
  private slots: List = new List();
  private spare: List = new List();
  private mask: u32 = 0;

  constructor() {
    this.resize(FEWEST_SLOTS);
  }

  get(hash: u64): i32 {
    return load<i32>(this.find(hash), 8) - 1;
  }

  set(hash: u64, value: i32): void {
    const slot = this.find(hash);
    if (load<i32>(slot, 8) === 0) this.size++;
    store<u64>(slot, hash);
    store<i32>(slot, value + 1, 8);
    if (this.size * 2 > this.mask) this.grow();
  }

  /** It shrinks to what was used, since wiping a large table for each of thousands of small files would be slow. */
  clear(): void {
    this.resize(max(FEWEST_SLOTS, 4 << (31 - clz(this.size | 1))));
  }

  private find(hash: u64): usize {
    let position = <u32>(hash >> 32);
    let slot: usize;
    do slot = this.slots.data + (position++ & this.mask) * SLOT_BYTES;
    while (load<u64>(slot) !== hash && load<i32>(slot, 8) !== 0);
    return slot;
  }

  private resize(slotCount: u32): void {
    this.size = 0;
    this.slots.bytes = 0;
    this.mask = slotCount - 1;
    memory.fill(this.slots.extend(slotCount * SLOT_BYTES), 0, slotCount * SLOT_BYTES);
  }

  private grow(): void {
    const old = this.slots;
    this.slots = this.spare;
    this.spare = old;
    this.resize(2 * (this.mask + 1));
    for (let slot = old.data; slot < old.data + old.bytes; slot += SLOT_BYTES) {
      if (load<i32>(slot, 8) !== 0) this.set(load<u64>(slot), load<i32>(slot, 8) - 1);
    }
  }
}

/** Distinct runs of bytes, numbered in the order of their first appearance. */
export class Dictionary {
  content: List = new List();
  ends: List = new List();
  private positions: HashTable = new HashTable();

  find(hash: u64): i32 {
    return this.positions.get(hash);
  }

  positionOf(hash: u64, start: usize, end: usize): u32 {
    const known = this.positions.get(hash);
    if (known !== ABSENT) return known;
    this.positions.set(hash, this.ends.length);
    this.content.append(start, end);
    this.ends.push(<u32>this.content.bytes);
    return this.ends.length - 1;
  }

  clear(): void {
    this.positions.clear();
    this.content.bytes = this.ends.bytes = 0;
  }
}

/** A list of numbers for each row, as in lists.ts. */
export class Lists {
  offsets: List = new List();
  items: List = new List();

  @inline
  endRow(): void {
    this.offsets.push(this.items.length);
  }

  /** Closes a row with the same items as an earlier one. */
  repeatRow(row: u32): void {
    for (let at = this.offsets.at(row); at < this.offsets.at(row + 1); at++) this.items.push(this.items.at(at));
    this.endRow();
  }

  clear(): void {
    this.offsets.bytes = this.items.bytes = 0;
    this.endRow();
  }
}
