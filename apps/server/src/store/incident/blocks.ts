import { compress, decompress } from "./compression.ts";
import { BLOCK_BYTES, blockKernel } from "./kernel/kernel.ts";

interface Block {
  /** For a text block, the position of its range in the segment. Always 0 for a block of bodies. */
  range: number;
  /** The first line, counted from the start of its range, or the first row, counted from that of the segment. */
  first: number;
  bytes: number;
}

/** The blocks of one segment. Their bytes are joined, so that they go to another thread in two pieces. */
export interface Blocks {
  list: (Block & { dataEnd: number })[];
  data: Uint8Array<ArrayBuffer>;
  filters: Uint8Array<ArrayBuffer>;
}

/** A Buffer from the shared pool could not be handed over. */
function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = Buffer.allocUnsafeSlow(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export class BlockPacker {
  private readonly list: Blocks["list"] = [];
  private readonly data: Uint8Array[] = [];
  private readonly filters: Uint8Array[] = [];

  add(first: number, bytes: Uint8Array, range = 0): void {
    const data = compress(bytes);
    this.list.push({ range, first, bytes: bytes.length, dataEnd: (this.list.at(-1)?.dataEnd ?? 0) + data.length });
    this.data.push(data);
    this.filters.push(blockKernel().filterOf(bytes));
  }

  finish(): Blocks {
    return { list: this.list, data: joined(this.data), filters: joined(this.filters) };
  }
}

/** A body with its row, counted from the block's first row. */
export type StoredBody = [row: number, body: string];

/** Packs the bodies that are not simply the rest of their line. */
export class BodyPacker {
  private readonly blocks = new BlockPacker();
  private bodies: StoredBody[] = [];
  private firstRow = 0;
  private length = 0;

  add(row: number, body: string): void {
    if (this.bodies.length === 0) this.firstRow = row;
    this.bodies.push([row - this.firstRow, body]);
    this.length += body.length;
    if (this.length >= BLOCK_BYTES) this.flush();
  }

  finish(): Blocks {
    if (this.bodies.length > 0) this.flush();
    return this.blocks.finish();
  }

  private flush(): void {
    this.blocks.add(this.firstRow, Buffer.from(JSON.stringify(this.bodies)));
    this.bodies = [];
    this.length = 0;
  }
}

export function unpackBodies(data: Uint8Array): StoredBody[] {
  return JSON.parse(decompress(data).toString()) as StoredBody[];
}
