import { setMaxListeners } from "node:events";
import { mkdirSync } from "node:fs";
import { type FileHandle, open, rm } from "node:fs/promises";
import path from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Upload } from "../store/catalogue/job-table.ts";
import { type DataFolder, syncFolder } from "../store/data-folder.ts";
import { newId } from "../store/ids.ts";
import { cleanName } from "./inputs.ts";

const BUFFER_BYTES = 4 << 20;
const SYNC_INTERVAL_MS = 100;
const MAX_OPEN_FILES = 32;

/** Writes the files of one upload to disk as they arrive. */
export class Spool {
  readonly upload: Upload = { id: newId(), files: [] };
  /** Rejects as soon as a file cannot be written. */
  readonly failure: Promise<never>;
  private fail!: (error: unknown) => void;
  private readonly writing = new Set<Promise<void>>();
  private readonly discarding = new AbortController();
  private readonly uploadFolder: string;

  constructor(private readonly folder: DataFolder) {
    this.uploadFolder = folder.uploadPath(this.upload.id);
    mkdirSync(this.uploadFolder);
    this.failure = new Promise((_, reject) => {
      this.fail = reject;
    });
    this.failure.catch(() => {});
    setMaxListeners(0, this.discarding.signal);
  }

  add(name: string, modifiedUs: number | null, content: Readable): void {
    const position = this.upload.files.push({ name: cleanName(name), modifiedUs }) - 1;
    content.on("error", this.fail);
    const filePath = this.folder.uploadPath(this.upload.id, position);
    const write = open(filePath, "wx", 0o600)
      .then((file) => writeDurably(file, content, this.discarding.signal))
      .catch(this.fail)
      .finally(() => this.writing.delete(write));
    this.writing.add(write);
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
    return this.writing.size <= MAX_OPEN_FILES;
  }

  async room(): Promise<void> {
    while (!this.hasRoom) await Promise.race(this.writing);
  }

  /** Resolves once every file would survive a power cut. */
  async finish(): Promise<Upload> {
    await Promise.race([this.failure, Promise.all(this.writing)]);
    await Promise.all([syncFolder(this.uploadFolder), syncFolder(path.dirname(this.uploadFolder))]);
    return this.upload;
  }

  async discard(): Promise<void> {
    this.discarding.abort();
    await Promise.all(this.writing);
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
