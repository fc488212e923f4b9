import { appendFileSync, closeSync, openSync, rmSync } from "node:fs";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { type ImportLimits, pastLimit } from "../../limits.ts";
import { type Content, textOf } from "../indexing/file-text.ts";

export interface ContentWriter {
  write(chunk: Uint8Array): void;
  end(): Content;
}

const SMALL_FILE_BYTES = 1 << 20;
const MEMORY_BYTES = 32 << 20;

export function sizeOf(content: Content): number {
  return textOf(content).length;
}

export function headOf(content: Content, length: number): Buffer {
  return textOf(content).read(0, length);
}

export async function* chunksOf(
  content: Content,
  chunkBytes: number,
  start = 0,
  end = sizeOf(content),
): AsyncGenerator<Uint8Array> {
  const text = textOf(content);
  for (let at = start; at < Math.min(end, text.length); at += chunkBytes) {
    yield text.read(at, Math.min(at + chunkBytes, end));
    // Lets the process hear a signal.
    await setImmediate();
  }
}

/**
 * Holds what is unpacked, and keeps it within the limits. Small files stay in memory while there is room. The others
 * go to numbered files, so nothing that an archive says decides where a byte is written.
 */
export class Scratch {
  private files = 0;
  private bytes = 0;
  private bytesInMemory = 0;
  private readonly written = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly limits: ImportLimits,
  ) {}

  countFiles(count: number): void {
    this.files += count;
    if (this.files > this.limits.maxFiles) throw pastLimit("maxFiles", this.limits.maxFiles);
  }

  countBytes(count: number): void {
    this.expectBytes(count);
    this.bytes += count;
  }

  /** Refuses at once what an archive declares to be too large. */
  expectBytes(count: number): void {
    if (this.bytes + count > this.limits.maxUnpacked) throw pastLimit("maxUnpacked", this.limits.maxUnpacked);
  }

  /** Writes are synchronous, so that all that a decoder gave before it failed is kept. */
  writer(): ContentWriter {
    let held: Uint8Array[] = [];
    let size = 0;
    let file: { path: string; descriptor: number } | undefined;
    return {
      write: (chunk) => {
        this.countBytes(chunk.length);
        size += chunk.length;
        if (!file && size <= SMALL_FILE_BYTES && this.bytesInMemory + size <= MEMORY_BYTES) {
          // Copied, because decoders reuse their buffers.
          held.push(new Uint8Array(chunk));
          return;
        }
        file ??= this.createFile();
        for (const piece of [...held, chunk]) appendFileSync(file.descriptor, piece);
        held = [];
      },
      end: () => {
        if (file) {
          closeSync(file.descriptor);
          return { path: file.path };
        }
        this.bytesInMemory += size;
        return { bytes: held.length === 1 ? held[0]! : new Uint8Array(Buffer.concat(held)) };
      },
    };
  }

  /** Frees an archive that has been unpacked, unless it is one of the files that were given. */
  discard(content: Content): void {
    if ("bytes" in content) this.bytesInMemory -= content.bytes.length;
    else if (this.written.has(content.path)) rmSync(content.path);
  }

  private createFile(): { path: string; descriptor: number } {
    const filePath = path.join(this.folder, `unpacked-${this.written.size}`);
    this.written.add(filePath);
    return { path: filePath, descriptor: openSync(filePath, "wx", 0o600) };
  }
}
