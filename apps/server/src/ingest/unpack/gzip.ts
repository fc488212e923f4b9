import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { flowInto } from "./decoding.ts";
import { type Content, chunksOf } from "./scratch.ts";

export async function gunzip(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  await pipeline(chunksOf(content, 1 << 20), flowInto(createGunzip({ chunkSize: 1 << 18 }), write));
}
