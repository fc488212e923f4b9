import { ReadableStream } from "node:stream/web";
import xz from "xz-decompress";
import { type Content, chunksOf } from "./scratch.ts";

export async function unxz(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  for await (const chunk of new xz.XzReadableStream(ReadableStream.from(chunksOf(content, 1 << 16)))) write(chunk);
}
