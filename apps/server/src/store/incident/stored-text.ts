import { bisect } from "@klogline/parser/model/bisect";
import type { FileId } from "@klogline/parser/model/entry";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { StoredBody } from "./blocks.ts";
import type { BlockStarts } from "./parts.ts";

const KEPT_BLOCKS = 64;

/** Keeps the blocks that were opened last: a page of entries reads from a few blocks of each file by turns. */
function keepRecent<T>(open: (block: number) => T): (block: number) => T {
  const kept = new Map<number, T>();
  return (block) => {
    if (!kept.has(block)) {
      if (kept.size === KEPT_BLOCKS) kept.delete(kept.keys().next().value!);
      kept.set(block, open(block));
    }
    return kept.get(block)!;
  };
}

export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return text.includes("\r") ? lines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line)) : lines;
}

/** An incident file, finished or still being written. */
export interface BlockSource {
  textBlock(id: number): Buffer;
  bodyBlock(id: number): StoredBody[];
  part(name: "blockStarts"): BlockStarts;
}

/** Finds lines and bodies in their blocks. */
export class StoredText {
  private readonly linesIn = keepRecent((block) => splitLines(this.file.textBlock(block).toString()));
  private readonly bodiesIn = keepRecent((block) => new Map(this.file.bodyBlock(block)));
  private latest = { fileId: 0, firstLine: 0, lines: [] as string[] };

  constructor(private readonly file: BlockSource) {}

  /** Quick for one line after another. */
  line(fileId: FileId, line: number): string {
    const { latest } = this;
    if (fileId !== latest.fileId || line < latest.firstLine || line >= latest.firstLine + latest.lines.length) {
      const block = this.blockOf(fileId, line);
      this.latest = { fileId, firstLine: this.file.part("blockStarts").firstLines[block]!, lines: this.linesIn(block) };
    }
    return this.latest.lines[line - this.latest.firstLine]!;
  }

  lines(fileId: FileId, firstLine: number, count: number): string[] {
    const { fileIds, firstLines } = this.file.part("blockStarts");
    let lines: string[] = [];
    for (let block = this.blockOf(fileId, firstLine); fileIds[block] === fileId && lines.length < count; block++) {
      const start = firstLine + lines.length - firstLines[block]!;
      lines = lines.concat(this.linesIn(block).slice(start, start + count - lines.length));
    }
    return lines;
  }

  *pieces(fileId: FileId): Generator<string> {
    const { fileIds } = this.file.part("blockStarts");
    for (let block = this.blockOf(fileId, 1); fileIds[block] === fileId; block++) {
      yield this.file.textBlock(block).toString();
    }
  }

  storedBody(entry: EntryIndex): string {
    const { firstEntries } = this.file.part("blockStarts");
    const block = bisect(firstEntries.length, (at) => firstEntries[at]! > entry) - 1;
    return this.bodiesIn(block).get(entry - firstEntries[block]!)!;
  }

  private blockOf(fileId: FileId, line: number): number {
    const { fileIds, firstLines } = this.file.part("blockStarts");
    const isPast = (at: number): boolean => fileIds[at]! > fileId || (fileIds[at] === fileId && firstLines[at]! > line);
    return bisect(fileIds.length, isPast) - 1;
  }
}
