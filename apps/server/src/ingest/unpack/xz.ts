import { ReadableStream } from "node:stream/web";
import xz from "xz-decompress";
import { messageOf } from "../../faults.ts";
import type { Content } from "../indexing/file-text.ts";
import { UnsupportedError } from "./decoding.ts";
import { chunksOf } from "./scratch.ts";

/** By the result codes of XZ Embedded, which the library gives as numbers in its message. */
const UNSUPPORTED = new Map([
  ["3", "xz and a very large dictionary"],
  ["4", "xz and a very large dictionary"],
  ["6", "xz and a filter such as --x86 or --delta"],
]);
const NO_PROGRESS = "8";

function inPlainWords(error: unknown): unknown {
  const code = /error code (\d+)$/.exec(messageOf(error))?.[1];
  if (code === undefined) return error;
  const packing = UNSUPPORTED.get(code);
  if (packing) return new UnsupportedError(packing);
  return new Error(code === NO_PROGRESS ? "it ends too early" : "its data is invalid");
}

export async function unxz(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  try {
    for await (const chunk of new xz.XzReadableStream(ReadableStream.from(chunksOf(content, 1 << 16)))) write(chunk);
  } catch (error) {
    throw inPlainWords(error);
  }
}
