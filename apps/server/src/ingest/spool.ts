import { mkdirSync } from "node:fs";
import { type FileHandle, open, rm } from "node:fs/promises";
import path from "node:path";
import { addAbortSignal, PassThrough, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Upload } from "../store/catalogue/job-table.ts";
import { type DataFolder, syncFolder } from "../store/data-folder.ts";
import { newId } from "../store/ids.ts";
import { cleanName } from "./inputs.ts";

const BUFFER_BYTES = 4 << 20;
const SYNC_INTERVAL_MS = 100;
const MAX_WAITING_FILES = 32;
const CUT_SHORT = "A file of the upload did not arrive whole.";

/** Writes the files of one upload to disk as they arrive. They share one file, so that there is only one to sync. */
export class Spool {
  readonly upload: Upload = { id: newId(), files: [] };
  /** Rejects as soon as a file cannot be written. */
  readonly failure: Promise<never>;
  private fail!: (error: unknown) => void;
  /** The files that have not been passed on to `joined` yet, in order. */
  private readonly waiting: Promise<void>[] = [];
  private readonly joined = new PassThrough().on("drain", () => this.joining?.content.resume());
  private readonly written: Promise<void>;
  private bytes = 0;
  /** The file that is being passed on. */
  private joining: { content: Readable; stop(): void } | undefined;
  private readonly discarding = new AbortController();
  private readonly uploadFolder: string;

  constructor(folder: DataFolder) {
    this.uploadFolder = folder.uploadPath(this.upload.id);
    mkdirSync(this.uploadFolder);
    this.failure = new Promise((_, reject) => {
      this.fail = reject;
    });
    this.failure.catch(() => {});
    this.written = open(folder.uploadPath(this.upload.id, 0), "wx", 0o600)
      .then((file) => writeDurably(file, this.joined, this.discarding.signal))
      .catch(this.fail);
  }

  add(name: string, modifiedUs: number | null, content: Readable): void {
    const extent = { start: 0, length: 0 };
    this.upload.files.push({ name: cleanName(name), modifiedUs, extent });
    content.on("error", this.fail);
    const append = async (): Promise<void> => {
      extent.start = this.bytes;
      await this.join(content);
      extent.length = this.bytes - extent.start;
    };
    const previous = this.waiting.at(-1) ?? Promise.resolve();
    this.waiting.push(
      previous
        .then(append)
        .catch(this.fail)
        .finally(() => void this.waiting.shift()),
    );
  }

  /** Copies a file into `joined`. For thousands of small files, `pipe` and `finished` spend too long on listeners. */
  private join(content: Readable): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.discarding.signal.aborted || content.destroyed) return reject(new Error(CUT_SHORT));
      this.joining = { content, stop: () => reject(new Error(CUT_SHORT)) };
      content.on("end", resolve).on("close", () => content.readableEnded || reject(new Error(CUT_SHORT)));
      content.on("data", (chunk: Buffer | string) => {
        this.bytes += Buffer.byteLength(chunk);
        if (!this.joined.write(chunk)) content.pause();
      });
      if (this.joined.writableNeedDrain) content.pause();
      else content.resume();
    });
  }

  /** Records a file that the sender left out. */
  skip(name: string, reason: string): void {
    this.upload.skipped ??= [];
    this.upload.skipped.push({ name: cleanName(name), modifiedUs: null, skipped: reason });
  }

  get fileCount(): number {
    return this.upload.files.length + (this.upload.skipped?.length ?? 0);
  }

  /** Small files never fill a buffer, so a sender of many must be held back by their number. */
  get hasRoom(): boolean {
    return this.waiting.length <= MAX_WAITING_FILES;
  }

  async room(): Promise<void> {
    while (!this.hasRoom) await this.waiting[0];
  }

  /** Resolves once every file would survive a power cut. */
  async finish(): Promise<Upload> {
    await Promise.race([this.failure, this.waiting.at(-1)]);
    this.joined.end();
    await Promise.race([this.failure, this.written]);
    await Promise.all([syncFolder(this.uploadFolder), syncFolder(path.dirname(this.uploadFolder))]);
    return this.upload;
  }

  async discard(): Promise<void> {
    this.discarding.abort();
    this.joining?.stop();
    await this.written;
    await rm(this.uploadFolder, { recursive: true, force: true });
  }
}

async function writeDurably(file: FileHandle, content: Readable, signal: AbortSignal): Promise<void> {
  const stream = addAbortSignal(signal, file.createWriteStream({ highWaterMark: BUFFER_BYTES, flush: true }));
  let syncing = Promise.resolve();
  // The disk is kept busy while a large file arrives, so that little is left to wait for at its end.
  const timer = setInterval(() => {
    syncing = syncing.then(() => (stream.writable ? file.datasync() : undefined));
    syncing.catch((error) => stream.destroy(error));
  }, SYNC_INTERVAL_MS);
  await finished(content.pipe(stream)).finally(() => clearInterval(timer));
  await syncing;
}
