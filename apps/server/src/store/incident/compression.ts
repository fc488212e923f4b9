import { compress as compressOnPool, compressSync, uncompressSync } from "lz4-napi";
import { CHUNK_BYTES } from "./kernel/kernel.ts";

export function bufferOf(view: ArrayBufferView): Buffer {
  return Buffer.from(view.buffer, view.byteOffset, view.byteLength);
}

/** LZ4, because a search may read every block: it unpacks three times as fast as brotli, at 1.5 times the size. */
export function compress(view: ArrayBufferView): Buffer {
  return compressSync(bufferOf(view));
}

export function decompress(data: Uint8Array): Buffer {
  return uncompressSync(bufferOf(data));
}

/** On a thread of Node's pool. The bytes must stay as they are meanwhile. */
export function compressElsewhere(view: ArrayBufferView): Promise<Buffer> {
  return compressOnPool(bufferOf(view));
}

function chunkCount(bytes: number): number {
  return Math.ceil(bytes / CHUNK_BYTES);
}

/** The pieces in which a part of the index is compressed. */
export function cutIntoChunks(bytes: Uint8Array): Uint8Array[] {
  const count = chunkCount(bytes.length);
  return Array.from({ length: count }, (_, at) => bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES));
}
