import { closeSync, openSync, readSync, statSync } from "node:fs";
import { bufferOf } from "../../store/incident/compression.ts";
import type { IncidentFile, TextBlockRow } from "../../store/incident/incident-file.ts";

/** The part of a file on disk that holds one of the files that were uploaded together. */
export interface Extent {
  start: number;
  length: number;
}

/** Where a file's bytes are. A path must stay in place until the import ends. */
export type Content = { path: string; extent?: Extent | undefined } | { bytes: Uint8Array };

/** A file's bytes, wherever they are. */
export interface FileText {
  length: number;
  /** Cut short at the end of the file. Without a target, the result has its memory to itself, and can go to another thread. */
  read(start: number, end: number, target?: Buffer<ArrayBuffer>): Buffer<ArrayBuffer>;
}

function fileText(length: number, fill: (target: Buffer, start: number) => void): FileText {
  return {
    length,
    read(start, end, target = Buffer.allocUnsafeSlow(Math.max(0, Math.min(end, length) - start))) {
      if (target.length > 0) fill(target, start);
      return target;
    },
  };
}

export function textInMemory(bytes: Uint8Array): FileText {
  return fileText(bytes.length, (target, start) => bufferOf(bytes).copy(target, 0, start));
}

export function textOf(content: Content): FileText {
  if ("bytes" in content) return textInMemory(content.bytes);
  return content.extent ? textInUpload(content.path, content.extent) : textOnDisk(content.path);
}

function readInto(target: Buffer, descriptor: number, position: number): void {
  // A log that was rotated away meanwhile must not show what the memory held before.
  target.fill("\n", readSync(descriptor, target, 0, target.length, position));
}

function textOnDisk(path: string): FileText {
  return fileText(statSync(path).size, (target, start) => {
    const descriptor = openSync(path, "r");
    try {
      readInto(target, descriptor, start);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** By path. An upload may hold thousands of files, so it stays open until the import's process ends. */
const openUploads = new Map<string, number>();

function textInUpload(path: string, extent: Extent): FileText {
  return fileText(extent.length, (target, start) => {
    if (!openUploads.has(path)) openUploads.set(path, openSync(path, "r"));
    readInto(target, openUploads.get(path)!, extent.start + start);
  });
}

export function textInBlocks(file: IncidentFile, blocks: TextBlockRow[]): FileText {
  const length = blocks.reduce((sum, block) => sum + block.bytes, 0);
  return fileText(length, (target, start) => {
    let blockStart = 0;
    for (const { id, bytes } of blocks) {
      if (blockStart >= start + target.length) break;
      if (blockStart + bytes > start) {
        file.textBlock(id).copy(target, Math.max(0, blockStart - start), Math.max(0, start - blockStart));
      }
      blockStart += bytes;
    }
  });
}

export function textAfter(text: FileText, skippedBytes: number): FileText {
  return {
    length: text.length - skippedBytes,
    read: (start, end, target) => text.read(start + skippedBytes, end + skippedBytes, target),
  };
}
