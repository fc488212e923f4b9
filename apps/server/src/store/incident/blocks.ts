import { compress, decompress } from "./compression.ts";
import { filterOf } from "./gram-filter.ts";

/** Small enough to open for one line, and for its text to be an ordinary short-lived string. */
export const BLOCK_BYTES = 1 << 16;

export interface Block {
  /** The first line or row, counted from the start of the range. */
  first: number;
  bytes: number;
  data: Uint8Array;
  filter: Uint8Array;
}

export function packBlock(first: number, bytes: Uint8Array): Block {
  return { first, bytes: bytes.length, data: compress(bytes), filter: filterOf(bytes) };
}

/** A body with its row, counted from the block's first row. */
export type StoredBody = [row: number, body: string];

/** Packs the bodies that are not simply the rest of their line. */
export class BodyPacker {
  private readonly blocks: Block[] = [];
  private bodies: StoredBody[] = [];
  private firstRow = 0;
  private length = 0;

  add(row: number, body: string): void {
    if (this.bodies.length === 0) this.firstRow = row;
    this.bodies.push([row - this.firstRow, body]);
    this.length += body.length;
    if (this.length >= BLOCK_BYTES) this.flush();
  }

  finish(): Block[] {
    if (this.bodies.length > 0) this.flush();
    return this.blocks;
  }

  private flush(): void {
    this.blocks.push(packBlock(this.firstRow, Buffer.from(JSON.stringify(this.bodies))));
    this.bodies = [];
    this.length = 0;
  }
}

export function unpackBodies(data: Uint8Array): StoredBody[] {
  return JSON.parse(decompress(data).toString()) as StoredBody[];
}
