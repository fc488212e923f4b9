import { release } from "@klogline/parser/scan/lists";

/** A large file is read in ranges of about this size. */
export const RANGE_BYTES = 1 << 22;
/** A range runs on to the next place where it can be cut. */
const ROOM_BYTES = RANGE_BYTES + (1 << 19);

/** Frees a range that is too large to be lent again, such as a whole document. */
export function freeIfOversized(bytes: Uint8Array): void {
  if (bytes.length > ROOM_BYTES) release(bytes);
}

/** The memory under these ranges, if it was lent and can be lent again. */
export function lentMemoryOf(ranges: { bytes: Uint8Array<ArrayBuffer> }[]): ArrayBuffer | undefined {
  return ranges.map(({ bytes }) => bytes.buffer).find(({ byteLength }) => byteLength === ROOM_BYTES);
}

/** Lends the memory that ranges are read into. Fresh memory costs the system more than reading the file does. */
export class RangeRoom {
  private readonly spare: ArrayBuffer[] = [];

  borrow(length: number): Buffer<ArrayBuffer> {
    if (length < RANGE_BYTES || length > ROOM_BYTES) return Buffer.allocUnsafeSlow(length);
    return Buffer.from(this.spare.pop() ?? new ArrayBuffer(ROOM_BYTES), 0, length);
  }

  giveBack(memory: ArrayBuffer | undefined): void {
    if (memory) this.spare.push(memory);
  }

  release(): void {
    release(...this.spare.splice(0).map((memory) => new Uint8Array(memory)));
  }
}
