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
  return "path" in content ? textOnDisk(content.path, content.extent) : textInMemory(content.bytes);
}

function textOnDisk(path: string, extent: Extent = { start: 0, length: statSync(path).size }): FileText {
  return fileText(extent.length, (target, start) => {
    const descriptor = openSync(path, "r");
    try {
      const read = readSync(descriptor, target, 0, target.length, extent.start + start);
      // A log that was rotated away meanwhile must not show what the memory held before.
      target.fill("\n", read);
    } finally {
      closeSync(descriptor);
    }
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
