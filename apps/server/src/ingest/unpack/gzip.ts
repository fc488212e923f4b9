import { finished, pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { flowInto } from "./decoding.ts";
import { type Content, chunksOf } from "./scratch.ts";

export async function gunzip(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  const decoder = flowInto(createGunzip({ chunkSize: 1 << 18 }), write);
  // The pipeline ends when the last byte is in, which is before zlib can tell that some are missing.
  await Promise.all([pipeline(chunksOf(content, 1 << 20), decoder), finished(decoder)]);
}
