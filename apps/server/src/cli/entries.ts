import { downloadEntries } from "../report/download.ts";
import { type LocalOptions, withLocalIndex } from "./local-index.ts";
import { print } from "./terminal.ts";

export function entries(paths: string[], options: LocalOptions): Promise<void> {
  return withLocalIndex(paths, options, async (index) => {
    for await (const piece of downloadEntries(index, { format: "jsonl" })) await print(piece);
  });
}
