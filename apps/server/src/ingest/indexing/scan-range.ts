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
  let blocks = cutIntoBlocks(bufferOf(range.bytes), range);
  let texts = blocks.map(String);
  const secrets = texts.some(mayHoldSecrets) ? blankSecrets(texts.join("")) : undefined;
  if (secrets?.blanked) {
    blocks = cutIntoBlocks(Buffer.from(secrets.text), range);
    texts = blocks.map(String);
  }
  let line = 1;
  const textBlocks = blocks.map((block, position) => {
    const packed = packBlock(line, block);
    line += countLineEnds(texts[position]!);
    return packed;
  });
  const bodies = new BodyPacker();
  const segment = scanner.scan(range.context, secrets?.blanked ? Buffer.from(secrets.text) : range.bytes, (row, body) =>
    bodies.add(row, body),
  );
  return { segment, textBlocks, bodyBlocks: bodies.finish(), blankedSecrets: secrets?.blanked ?? 0 };
}
