// The byte-level work on blocks: the *.as.ts files here are AssemblyScript, and run as WebAssembly.
import { FILTER_BYTES } from "../gram-filter.ts";
import instantiate from "./block.as.ts?wasm";

/** Small enough to open for one line, and to stay in a core's cache. Only a block of one line is larger. */
export const BLOCK_BYTES = 1 << 16;
/** The parts of the index are compressed in chunks of this size. */
export const CHUNK_BYTES = 1 << 18;
/** The kernel reads and writes many bytes at a time, also past the end of a text. */
const MARGIN_BYTES = 64;
const SIZE_BYTES = 4;

type Address = number;

interface Exports {
  allocate(bytes: number): Address;
  unpack(packed: Address, packedBytes: number, text: Address, textBytes: number): number;
  seeGrams(text: Address, bytes: number): void;
  takeFilter(filter: Address): void;
  findLineEnds(text: Address, bytes: number, ends: Address): number;
  find(start: Address, end: Address, needle: Address, length: number, ignoresCase: number): Address;
}

/** Holds one block of up to BLOCK_BYTES at a time. */
export class BlockKernel {
  length = 0;
  private readonly exports = instantiate<Exports>();
  private readonly text = this.exports.allocate(CHUNK_BYTES + MARGIN_BYTES);
  private readonly packed = this.exports.allocate(2 * CHUNK_BYTES);
  private readonly needle = this.exports.allocate(BLOCK_BYTES + MARGIN_BYTES);
  private readonly filter = this.exports.allocate(FILTER_BYTES);
  private readonly ends = this.exports.allocate(4 * (BLOCK_BYTES + 1));
  private readonly memory = Buffer.from(this.exports.memory.buffer);
  private loadedNeedle = "";

  load(bytes: Uint8Array): void {
    this.memory.set(bytes, this.text);
    this.endAt(bytes.length);
  }

  /** Takes what `compress` made. False if the text is too long to hold. */
  loadPacked(data: Buffer): boolean {
    if (data.readUInt32LE(0) > BLOCK_BYTES) return false;
    this.endAt(this.unpack(data).length);
    return true;
  }

  /** For up to CHUNK_BYTES. It takes the place of the block, and is overwritten by the next call. */
  unpack(data: Buffer): Buffer {
    const length = data.readUInt32LE(0);
    const { memory, exports, packed, text } = this;
    const fits = length <= CHUNK_BYTES && data.length < 2 * CHUNK_BYTES;
    this.length = 0;
    if (fits) memory.set(data, packed);
    if (!fits || !exports.unpack(packed + SIZE_BYTES, data.length - SIZE_BYTES, text, length)) {
      throw new Error("The incident's file is damaged: a block does not unpack");
    }
    return memory.subarray(text, text + length);
  }

  /** See gram-filter.ts. It takes bytes of any length, in the place of the block. */
  filterOf(bytes: Uint8Array): Uint8Array {
    // A run of four bytes may lie across two pieces.
    for (let start = 0; start === 0 || start + 4 < bytes.length; start += BLOCK_BYTES - 4) {
      this.load(bytes.subarray(start, start + BLOCK_BYTES));
      this.exports.seeGrams(this.text, this.length);
    }
    this.exports.takeFilter(this.filter);
    return new Uint8Array(this.memory.buffer, this.filter, FILTER_BYTES).slice();
  }

  /** The offset of each "\n". The result is overwritten by the next call. */
  lineEnds(): Uint32Array {
    const count = this.exports.findLineEnds(this.text, this.length, this.ends);
    return new Uint32Array(this.memory.buffer, this.ends, count);
  }

  /**
   * The offset of a needle at or after `from`, or `length`. It has a character for each byte. To ignore the case of
   * ASCII letters, give them in lower case.
   */
  find(needle: string, from: number, ignoresCase: boolean): number {
    if (needle.length > this.length) return this.length;
    if (needle !== this.loadedNeedle) this.memory.write(needle, this.needle, "latin1");
    this.loadedNeedle = needle;
    const { text } = this;
    return this.exports.find(text + from, text + this.length, this.needle, needle.length, +ignoresCase) - text;
  }

  /** Gives the part of the target that now holds the block. */
  copyTo(target: Buffer): Buffer {
    return target.subarray(0, this.memory.copy(target, 0, this.text, this.text + this.length));
  }

  decode(start = 0, end = this.length): string {
    return this.memory.toString("utf8", this.text + start, this.text + end);
  }

  private endAt(length: number): void {
    this.length = length;
    this.memory.fill(0, this.text + length, this.text + length + MARGIN_BYTES);
  }
}

let shared: BlockKernel | undefined;

/** One for each thread. Use it from loading to the last question without awaiting anything. */
export function blockKernel(): BlockKernel {
  shared ??= new BlockKernel();
  return shared;
}
