import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { decompress } from "./compression.ts";
import { mayHold } from "./gram-filter.ts";
import { type BlockKernel, blockKernel } from "./kernel/kernel.ts";
import { type Branches, requiredTexts } from "./required-texts.ts";
import { splitLines } from "./stored-text.ts";

const NOT_ASCII = /[^\0-\x7f]/;
/** A shorter text is in so many lines that it is quicker to try the expression on all. */
const SHORTEST_CUE = 3;

export function literal(text: string): RegExp {
  return new RegExp(escapeRegex(text), "i");
}

/** Finds the lines that match, in blocks. It seeks texts as bytes, and decodes only lines that hold them. */
export class LineTest {
  /** In lower case, and the longest of each first. */
  private readonly branches: Branches;

  private constructor(
    branches: Branches,
    private readonly matches: (line: string) => boolean,
    /** Every line that holds a branch's texts matches. */
    private readonly isDecided: boolean,
  ) {
    const usable = (texts: string[]): string[] => texts.filter((text) => text !== "").map((text) => text.toLowerCase());
    this.branches = branches.map((texts) => usable(texts).sort((a, b) => b.length - a.length));
  }

  /** For the lines that hold all the texts, ignoring case. */
  static ofTexts(texts: string[]): LineTest {
    const patterns = texts.map(literal);
    const pieces = texts.flatMap((text) => text.split(NOT_ASCII));
    const isDecided = texts.length === 1 && !/[^ -~]/.test(texts[0]!);
    return new LineTest([pieces], (line) => patterns.every((pattern) => pattern.test(line)), isDecided);
  }

  static ofRegex(regex: RegExp): LineTest {
    const pattern = new RegExp(regex.source, regex.flags.replace(/[gy]/g, ""));
    return new LineTest(requiredTexts(regex), (line) => pattern.test(line), false);
  }

  /** Gives a test that is false only for blocks with no matching line. */
  blocksBy(filters: Uint8Array): (block: number) => boolean {
    const branches = this.branches.map((texts) => texts.map((text) => mayHold(filters, text)));
    return (block) => branches.some((tests) => tests.every((test) => test(block)));
  }

  /** Sets `lines[first + position]` to 1 for the matching lines of a packed block. */
  mark(packed: Buffer, lines: Uint8Array, first: number): void {
    const kernel = blockKernel();
    const isLoaded = kernel.loadPacked(packed);
    if (isLoaded && (this.isDecided || this.branches.every(([cue = ""]) => cue.length >= SHORTEST_CUE))) {
      const ends = kernel.lineEnds();
      for (const cue of new Set(this.branches.map(([longest]) => longest!)))
        this.markCued(kernel, cue, ends, lines, first);
      return;
    }
    splitLines(isLoaded ? kernel.decode() : decompress(packed).toString()).forEach((line, position) => {
      if (this.matches(line)) lines[first + position] = 1;
    });
  }

  private markCued(kernel: BlockKernel, cue: string, ends: Uint32Array, lines: Uint8Array, first: number): void {
    let text: string | undefined;
    let position = 0;
    for (let at = kernel.find(cue, 0, true); at < kernel.length; at = kernel.find(cue, at + 1, true)) {
      while (position < ends.length && ends[position]! < at) position++;
      const start = position === 0 ? 0 : ends[position - 1]! + 1;
      at = position < ends.length ? ends[position]! : kernel.length;
      if (this.isDecided) {
        lines[first + position] = 1;
        continue;
      }
      text ??= kernel.decode();
      // Only in ASCII are the offsets of bytes those of characters.
      const line = text.length === kernel.length ? text.slice(start, at) : kernel.decode(start, at);
      if (this.matches(line.endsWith("\r") ? line.slice(0, -1) : line)) lines[first + position] = 1;
    }
  }
}
