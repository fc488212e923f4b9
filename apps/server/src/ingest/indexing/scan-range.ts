import { blankSecrets, mayHoldSecrets } from "@klogline/parser/scan/secrets/index";
import type { Scanner, Segment } from "@klogline/parser/scan/segments/scanner";
import { BLOCK_BYTES, type Block, BodyPacker, packBlock } from "../../store/incident/blocks.ts";
import { bufferOf } from "../../store/incident/compression.ts";
import { type Range, tooLong } from "./ranges.ts";

const NEWLINE = 0x0a;

export interface ScannedRange {
  segment: Segment;
  textBlocks: Block[];
  bodyBlocks: Block[];
  blankedSecrets: number;
}

/** Pieces of whole lines. A line longer than a block is a piece of its own. */
function cutIntoBlocks(bytes: Buffer, { context, maxLineBytes }: Range): Buffer[] {
  const blockBytes = Math.min(BLOCK_BYTES, maxLineBytes + 1);
  const blocks: Buffer[] = [];
  for (let start = 0; start < bytes.length; ) {
    const window = bytes.subarray(start, start + blockBytes);
    let end = start + window.lastIndexOf(NEWLINE) + 1;
    if (start + blockBytes > bytes.length) {
      end = bytes.length;
    } else if (end === start) {
      const lineEnd = bytes.indexOf(NEWLINE, start);
      end = lineEnd < 0 ? bytes.length : lineEnd + 1;
      if (end - start > maxLineBytes) throw tooLong(context.fileName, "line", maxLineBytes);
    }
    blocks.push(bytes.subarray(start, end));
    start = end;
  }
  return blocks;
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** All the work on one range that needs nothing else, and so can be done on any thread. */
export function scanRange(scanner: Scanner, range: Range): ScannedRange {
  const bytes = bufferOf(range.bytes);
  let blocks = cutIntoBlocks(bytes, range);
  let blankedSecrets = 0;
  if (
    bytes.includes("Secret") &&
    blocks.some((block) => block.includes("Secret") && mayHoldSecrets(block.toString()))
  ) {
    const { text, blanked } = blankSecrets(bytes.toString());
    if (blanked > 0) blocks = cutIntoBlocks(Buffer.from(text), range);
    blankedSecrets = blanked;
  }
  const textBlocks: Block[] = [];
  function* pieces(): Generator<string> {
    let line = 1;
    for (const block of blocks) {
      const text = block.toString();
      textBlocks.push(packBlock(line, block));
      line += countLineEnds(text);
      yield text;
    }
  }
  const bodies = new BodyPacker();
  const segment = scanner.scan(range.context, pieces(), (row, body) => bodies.add(row, body));
  return { segment, textBlocks, bodyBlocks: bodies.finish(), blankedSecrets };
}
