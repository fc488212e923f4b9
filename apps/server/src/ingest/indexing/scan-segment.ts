import type { Scanner, Segment } from "@klogline/parser/scan/segments/scanner";
import { type Blocks, BodyPacker } from "../../store/incident/blocks.ts";
import { type PackedText, packRanges } from "./pack-range.ts";
import { freeIfOversized } from "./range-room.ts";
import type { Range } from "./ranges.ts";

export interface ScanOrder {
  /** One range of a large file, or many small files. */
  ranges: Range[];
  /** If another thread has packed them already. */
  text?: PackedText;
}

export interface ScannedSegment extends PackedText {
  segment: Segment;
  bodyBlocks: Blocks;
}

/** All the work on one segment that needs nothing else, and so can be done on any thread. */
export function scanSegment(scanner: Scanner, order: ScanOrder): ScannedSegment {
  const { ranges, text } = order.text ? { ranges: order.ranges, text: order.text } : packRanges(order.ranges);
  const bodies = new BodyPacker();
  const texts = ranges.map(({ context, bytes }) => ({ context, bytes, onRead: () => freeIfOversized(bytes) }));
  const segment = scanner.scan(texts, (row, body) => bodies.add(row, body));
  return { ...text, segment, bodyBlocks: bodies.finish() };
}

/** The memory under the arrays that these hold, which can then be moved and need not be copied. */
export function buffersOf(...holders: (object | undefined)[]): ArrayBuffer[] {
  const values = holders.flatMap((holder) => Object.values(holder ?? {}));
  return [...new Set(values.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer))];
}

export function buffersOfResult({ segment, textBlocks, bodyBlocks }: ScannedSegment): ArrayBuffer[] {
  return buffersOf(segment, segment.bodyRecords, textBlocks, bodyBlocks);
}
