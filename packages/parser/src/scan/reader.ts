import { LineReader } from "./lines/line-reader.ts";
import type { EntrySink, ReadContext } from "./types.ts";

/** Reads a short text without the kernel. The caller ends the reader. */
export function readLines(context: ReadContext, text: string, sink: EntrySink): LineReader {
  const reader = new LineReader(context, sink);
  const lines = text.split(/\r?\n|\r$/);
  if (lines.at(-1) === "") lines.pop();
  for (const line of lines) reader.read(line, false);
  return reader;
}
