import { finished, pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { Gunzip } from "fflate";
import { codeOf } from "../../faults.ts";
import type { Content } from "../indexing/file-text.ts";
import { damageIn, flowInto } from "./decoding.ts";
import { chunksOf } from "./scratch.ts";

export async function gunzip(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  let writtenBytes = 0;
  const decoder = flowInto(createGunzip({ chunkSize: 1 << 18 }), (chunk) => {
    write(chunk);
    writtenBytes += chunk.length;
  });
  try {
    // The pipeline ends when the last byte is in, which is before zlib can tell that some are missing.
    await Promise.all([pipeline(chunksOf(content, 1 << 20), decoder), finished(decoder)]);
  } catch (error) {
    if (codeOf(error) === "Z_DATA_ERROR") await damageIn(salvage(content, writtenBytes, write));
    throw error;
  }
}

/**
 * zlib drops the chunk in which it meets a fault, which is all of a small file that only has text appended to it, as
 * `kubectl exec` leaves. fflate is slower, but hands that chunk over.
 */
async function salvage(content: Content, writtenBytes: number, write: (chunk: Uint8Array) => void): Promise<void> {
  let decodedBytes = 0;
  const decoder = new Gunzip((chunk) => {
    const fresh = chunk.subarray(Math.max(0, writtenBytes - decodedBytes));
    decodedBytes += chunk.length;
    if (fresh.length > 0) write(fresh);
  });
  for await (const chunk of chunksOf(content, 1 << 14)) decoder.push(chunk);
}
