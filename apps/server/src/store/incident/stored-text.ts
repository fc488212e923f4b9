import { bisect } from "@klogline/parser/model/bisect";
import type { FileId } from "@klogline/parser/model/entry";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { StoredBody } from "./blocks.ts";
import { BLOCK_BYTES, blockKernel } from "./kernel/kernel.ts";
import type { BlockStarts } from "./parts.ts";

const KEPT_BLOCKS = 64;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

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

/** Decodes only the lines that are asked for. */
class TextBlock {
  /** The offset of each "\n", and of the end of a last line without one. */
  private readonly ends: Uint32Array;
  /** A line may be very long, and be asked for by each of many entries. */
  private latest = { position: -1, text: "" };

  constructor(private readonly bytes: Buffer) {
    const isEnded = bytes.at(-1) === NEWLINE;
    const kernel = blockKernel();
    // Only a block of one line is too large for the kernel.
    kernel.load(bytes.subarray(0, bytes.length > BLOCK_BYTES ? 0 : -1));
    const inner = kernel.lineEnds();
    this.ends = new Uint32Array(inner.length + 1);
    this.ends.set(inner);
    this.ends[inner.length] = bytes.length - Number(isEnded);
  }

  get lineCount(): number {
    return this.ends.length;
  }

  line(position: number): string {
    const { bytes, ends, latest } = this;
    if (position !== latest.position) {
      const start = position === 0 ? 0 : ends[position - 1]! + 1;
      const end = ends[position]!;
      latest.position = position;
      latest.text = bytes.toString("utf8", start, bytes[end - 1] === CARRIAGE_RETURN ? end - 1 : end);
    }
    return latest.text;
  }
}

/** An incident file, finished or still being written. */
export interface BlockSource {
  textBlock(id: number): Buffer;
  bodyBlock(id: number): StoredBody[];
  part(name: "blockStarts"): BlockStarts;
}

/** Finds lines and bodies in their blocks. */
export class StoredText {
  private readonly textIn = keepRecent((block) => new TextBlock(this.file.textBlock(block)));
  private readonly bodiesIn = keepRecent((block) => new Map(this.file.bodyBlock(block)));
  private latest: { fileId: FileId; firstLine: number; text: TextBlock } | undefined;

  constructor(private readonly file: BlockSource) {}

  /** Quick for one line after another. */
  line(fileId: FileId, line: number): string {
    let { latest } = this;
    if (latest?.fileId !== fileId || line < latest.firstLine || line >= latest.firstLine + latest.text.lineCount) {
      const block = this.blockOf(fileId, line);
      latest = { fileId, firstLine: this.file.part("blockStarts").firstLines[block]!, text: this.textIn(block) };
      this.latest = latest;
    }
    return latest.text.line(line - latest.firstLine);
  }

  lines(fileId: FileId, firstLine: number, count: number): string[] {
    const { fileIds, firstLines } = this.file.part("blockStarts");
    const lines: string[] = [];
    for (let block = this.blockOf(fileId, firstLine); fileIds[block] === fileId && lines.length < count; block++) {
      const text = this.textIn(block);
      const start = firstLine + lines.length - firstLines[block]!;
      for (let at = start; at < text.lineCount && lines.length < count; at++) lines.push(text.line(at));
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
