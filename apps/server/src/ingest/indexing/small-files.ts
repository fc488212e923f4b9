import type { FileText } from "./file-text.ts";
import type { ImportJob } from "./job.ts";
import type { Range } from "./ranges.ts";
import type { ImportedFile } from "./receipts.ts";

/** A batch takes about as long to scan as one range of a large log. */
const BATCH_BYTES = 1 << 19;
const BATCH_FILES = 250;

/** Gathers small files, to be scanned as one segment. */
export class SmallFiles {
  private waiting: { file: ImportedFile; text: FileText }[] = [];
  private bytes = 0;

  constructor(private readonly job: Pick<ImportJob, "maxLineBytes" | "rangeBytes">) {}

  /** False if the file is too large. */
  add(file: ImportedFile, text: FileText): boolean {
    const { maxLineBytes, rangeBytes = BATCH_BYTES } = this.job;
    if (text.length > Math.min(BATCH_BYTES, maxLineBytes, rangeBytes)) return false;
    this.waiting.push({ file, text });
    this.bytes += text.length;
    return true;
  }

  get isFull(): boolean {
    return this.bytes >= BATCH_BYTES || this.waiting.length >= BATCH_FILES;
  }

  /** Gives each file as one range, all in one piece of memory, and starts the next batch. */
  take(): { files: ImportedFile[]; ranges: Range[] } {
    const { waiting } = this;
    const memory = Buffer.allocUnsafeSlow(this.bytes);
    let at = 0;
    const ranges = waiting.map(({ file, text }) => {
      const bytes = text.read(0, text.length, memory.subarray(at, at + text.length));
      at += text.length;
      const context = { fileName: file.stored.name, linesBefore: 0, atEnd: true };
      return { context, start: 0, end: text.length, bytes, maxLineBytes: this.job.maxLineBytes };
    });
    this.waiting = [];
    this.bytes = 0;
    return { files: waiting.map(({ file }) => file), ranges };
  }
}
