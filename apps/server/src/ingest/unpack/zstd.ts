import { Decompress } from "fzstd";
import { type Content, chunksOf } from "./scratch.ts";

export async function unzstd(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  const decoder = new Decompress(write);
  for await (const chunk of chunksOf(content, 1 << 16)) decoder.push(chunk);
  decoder.push(new Uint8Array(), true);
}
