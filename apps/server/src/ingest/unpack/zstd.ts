import { Decompress } from "fzstd";
import type { Content } from "../indexing/file-text.ts";
import { UnsupportedError } from "./decoding.ts";
import { chunksOf, headOf } from "./scratch.ts";

const SINGLE_SEGMENT = 0x20;
const LARGEST_WINDOW_LOG = 30;

/** The decoder overflows on a larger window, and would report that as damage. */
function hasTooLargeWindow([first, , , , flags = 0, window = 0]: Uint8Array): boolean {
  const isFrame = first === 0x28;
  return isFrame && (flags & SINGLE_SEGMENT) === 0 && 10 + (window >> 3) > LARGEST_WINDOW_LOG;
}

export async function unzstd(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  if (hasTooLargeWindow(headOf(content, 6))) throw new UnsupportedError("zstd and a window of 2 GiB (--long=31)");
  const decoder = new Decompress(write);
  for await (const chunk of chunksOf(content, 1 << 16)) decoder.push(chunk);
  decoder.push(new Uint8Array(), true);
}
