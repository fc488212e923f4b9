import unbzip2Stream from "unbzip2-stream";
import type { Content } from "../indexing/file-text.ts";
import { endsImport } from "./decoding.ts";
import { chunksOf } from "./scratch.ts";

export async function bunzip2(content: Content, write: (chunk: Uint8Array) => void): Promise<void> {
  let failure: Error | undefined;
  // It decodes within each call, and reports what `write` throws as an error of its own.
  const decoder = unbzip2Stream()
    .on("data", write)
    .on("error", (error: Error) => {
      failure ??= error;
    });
  for await (const chunk of chunksOf(content, 1 << 16)) {
    decoder.write(chunk);
    if (failure) break;
  }
  decoder.end();
  if (failure) throw endsImport(failure) ? failure : new Error("a block is incomplete or invalid");
}
