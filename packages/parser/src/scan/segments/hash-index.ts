import { release } from "../lists.ts";

export const ABSENT = -1;

const SLOT_SIZE = 3;

/** A map from one of the kernel's 64-bit hashes, in two halves, to a number. */
export class HashIndex {
  size = 0;
  /** High half, low half, and the value plus one, so that zero marks a free slot. */
  private slots = new Int32Array(SLOT_SIZE * 256);
  private mask = 255;

  get(high: number, low: number): number {
    return this.slots[this.find(high, low) + 2]! - 1;
  }

  /** For a key that is absent. */
  add(high: number, low: number, value: number): void {
    if (++this.size * 2 > this.mask) this.grow();
    this.put(high, low, value + 1);
  }

  /** It cannot be used afterwards. */
  release(): void {
    release(this.slots);
  }

  private find(high: number, low: number): number {
    const { slots, mask } = this;
    for (let slot = (high ^ (high >>> 15) ^ (low >>> 11)) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT_SIZE;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private put(high: number, low: number, stored: number): void {
    const at = this.find(high, low);
    this.slots[at] = high;
    this.slots[at + 1] = low;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + 2] !== 0) this.put(old[at]!, old[at + 1]!, old[at + 2]!);
    }
    release(old);
  }
}
