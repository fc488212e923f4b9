import { blankSecrets, mayHoldSecrets } from "@klogline/parser/scan/secrets/index";
import { KIND_CUE, KIND_REACH, OTHER_CUES } from "@klogline/parser/scan/secrets/marker";
import { BlockPacker, type Blocks } from "../../store/incident/blocks.ts";
import { bufferOf } from "../../store/incident/compression.ts";
import { BLOCK_BYTES, type BlockKernel, blockKernel } from "../../store/incident/kernel/kernel.ts";
import { type Range, tooLong } from "./ranges.ts";

const NEWLINE = 0x0a;

export interface PackedText {
  textBlocks: Blocks;
  /** By range. */
  blankedSecrets: number[];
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

/** "Secret" is a common word in a kubelet's log, so only the text around it is decoded. */
function showsSecretMarks(kernel: BlockKernel): boolean {
  const { length } = kernel;
  const find = (cue: string, from: number): number => kernel.find(cue, from, false);
  for (let at = find(KIND_CUE, 0); at < length; at = find(KIND_CUE, at + 1)) {
    if (mayHoldSecrets(kernel.decode(Math.max(0, at - KIND_REACH), Math.min(length, at + KIND_REACH)))) return true;
  }
  return OTHER_CUES.some((cue) => find(cue, 0) < length) && mayHoldSecrets(kernel.decode());
}

/** A block's first line, and its text. */
type CutBlock = [first: number, text: Buffer];

function cutText(range: Range): { blocks: CutBlock[]; hasSecretMarks: boolean } {
  const kernel = blockKernel();
  const blocks: CutBlock[] = [];
  let hasSecretMarks = false;
  let line = 1;
  for (const block of cutIntoBlocks(bufferOf(range.bytes), range)) {
    blocks.push([line, block]);
    const fits = block.length <= BLOCK_BYTES;
    if (fits) kernel.load(block);
    line += fits ? kernel.lineEnds().length : 1;
    hasSecretMarks ||= fits ? showsSecretMarks(kernel) : mayHoldSecrets(block.toString());
  }
  return { blocks, hasSecretMarks };
}

function withoutSecrets(range: Range): { range: Range; blocks: CutBlock[]; blanked: number } {
  const { blocks, hasSecretMarks } = cutText(range);
  const secrets = hasSecretMarks ? blankSecrets(bufferOf(range.bytes).toString()) : undefined;
  if (!secrets?.blanked) return { range, blocks, blanked: 0 };
  const changed = { ...range, bytes: new TextEncoder().encode(secrets.text) as Uint8Array<ArrayBuffer> };
  return { range: changed, blocks: cutText(changed).blocks, blanked: secrets.blanked };
}

/** Blanks the values of Secrets, and makes the text into blocks. It gives the ranges as they are to be scanned. */
export function packRanges(ranges: Range[]): { ranges: Range[]; text: PackedText } {
  const packer = new BlockPacker();
  const clean = ranges.map(withoutSecrets);
  for (const [at, { blocks }] of clean.entries()) for (const [first, text] of blocks) packer.add(first, text, at);
  const text = { textBlocks: packer.finish(), blankedSecrets: clean.map(({ blanked }) => blanked) };
  return { ranges: clean.map(({ range }) => range), text };
}
