import { bisect } from "@klogline/parser/model/bisect";
import type { FileId } from "@klogline/parser/model/entry";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { StoredBody } from "./blocks.ts";
import { decompress } from "./compression.ts";
import { BLOCK_BYTES, blockKernel } from "./kernel/kernel.ts";
import type { BlockStarts } from "./parts.ts";

const KEPT_BLOCKS = 64;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Keeps the blocks that were opened last: a page of entries reads from a few blocks of each file by turns. */
function keepRecent<T>(open: (block: number, dropped: T | undefined) => T): (block: number) => T {
  const kept = new Map<number, T>();
  return (block) => {
    const known = kept.get(block);
    if (known !== undefined) return known;
    const [oldest, dropped] = kept.size === KEPT_BLOCKS ? kept.entries().next().value! : [];
    if (oldest !== undefined) kept.delete(oldest);
    const opened = open(block, dropped);
    kept.set(block, opened);
    return opened;
  };
}

/** Decodes only the lines that are asked for. */
class TextBlock {
  private readonly bytes: Buffer;
  /** The offset of each "\n", and of the end of a last line without one. */
  private readonly ends: ArrayLike<number>;
  /** A line may be very long, and be asked for by each of many entries. */
  private latest = { position: -1, text: "" };

  /** `room` may be that of a block which is no longer used: new memory costs more than unpacking does. */
  constructor(
    packed: Buffer,
    readonly room: Buffer = Buffer.allocUnsafeSlow(BLOCK_BYTES),
  ) {
    const kernel = blockKernel();
    // Only a block of one line is too large for the kernel.
    const fits = kernel.loadPacked(packed);
    this.bytes = fits ? kernel.copyTo(room) : decompress(packed);
    const ends = fits ? kernel.lineEnds() : [];
    const lastEnd = this.bytes.length - Number(this.bytes.at(-1) === NEWLINE);
    this.ends = ends.at(-1) === lastEnd ? ends.slice() : [...ends, lastEnd];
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
  packedText(id: number): Buffer;
  bodyBlock(id: number): StoredBody[];
  part(name: "blockStarts"): BlockStarts;
}

/** Finds lines and bodies in their blocks. */
export class StoredText {
  private readonly textIn = keepRecent<TextBlock>(
    (block, dropped) => new TextBlock(this.file.packedText(block), dropped?.room),
  );
  private readonly bodiesIn = keepRecent((block) => new Map(this.file.bodyBlock(block)));
  private latest: { fileId: FileId; firstLine: number; endLine: number; block: number } | undefined;

  constructor(private readonly file: BlockSource) {}

  /** Quick for one line after another. */
  line(fileId: FileId, line: number): string {
    let { latest } = this;
    if (latest?.fileId !== fileId || line < latest.firstLine || line >= latest.endLine) {
      const block = this.blockOf(fileId, line);
      const firstLine = this.file.part("blockStarts").firstLines[block]!;
      latest = { fileId, firstLine, endLine: firstLine + this.textIn(block).lineCount, block };
      this.latest = latest;
    }
    return this.textIn(latest.block).line(line - latest.firstLine);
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
      yield decompress(this.file.packedText(block)).toString();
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
