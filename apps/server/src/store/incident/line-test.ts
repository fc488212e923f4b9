import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { type Branches, requiredTexts } from "../../required-texts.ts";
import { decompress } from "./compression.ts";
import { type FilterTest, mayHold } from "./gram-filter.ts";
import { type BlockKernel, blockKernel } from "./kernel/kernel.ts";
import { splitLines } from "./stored-text.ts";

const NOT_ASCII = /[^\0-\x7f]/;
/** A shorter text is in so many lines that it is quicker to try the expression on all. */
const SHORTEST_CUE = 3;

export function literal(text: string): RegExp {
  return new RegExp(escapeRegex(text), "i");
}

/** Lines that hold all the texts, ignoring case; or lines that an expression matches. */
export type LineQuestion = { texts: string[] } | { regex: RegExp };

function patternsOf(question: LineQuestion): RegExp[] {
  if ("texts" in question) return question.texts.map(literal);
  return [new RegExp(question.regex.source, question.regex.flags.replace(/[gy]/g, ""))];
}

function usable(texts: string[]): string[] {
  return texts.flatMap((text) => (text === "" ? [] : text.toLowerCase())).sort((a, b) => b.length - a.length);
}

/** Finds the lines that match, in blocks. It seeks texts as bytes, and decodes only lines that hold them. */
export class LineTest {
  private readonly patterns: RegExp[];
  /** In lower case, and the longest of each first. */
  private readonly branches: Branches;
  /** Every matching line holds one of these. Undefined if they would rule too few lines out. */
  private readonly cues: string[] | undefined;
  /** Every line that holds the cue matches. */
  private readonly isDecided: boolean;

  constructor(question: LineQuestion) {
    const texts = "texts" in question ? question.texts : [];
    const branches =
      "regex" in question ? requiredTexts(question.regex) : [texts.flatMap((text) => text.split(NOT_ASCII))];
    this.patterns = patternsOf(question);
    this.branches = branches.map(usable);
    this.isDecided = texts.length === 1 && /^[ -~]+$/.test(texts[0]!);
    const cues = [...new Set(this.branches.map(([longest = ""]) => longest))];
    this.cues = this.isDecided || cues.every((cue) => cue.length >= SHORTEST_CUE) ? cues : undefined;
  }

  /** Gives a test that is false only for blocks with no matching line. */
  filterTest(): FilterTest {
    const branches = this.branches.map((texts) => texts.map(mayHold));
    return (filters, block) => branches.some((tests) => tests.every((test) => test(filters, block)));
  }

  /** Sets `lines[first + position]` to 1 for the matching lines of a packed block. */
  mark(packed: Buffer, lines: Uint8Array, first: number): void {
    const kernel = blockKernel();
    const isLoaded = kernel.loadPacked(packed);
    if (isLoaded && this.cues) {
      const ends = kernel.lineEnds();
      for (const cue of this.cues) this.markCued(kernel, cue, ends, lines, first);
      return;
    }
    splitLines(isLoaded ? kernel.decode() : decompress(packed).toString()).forEach((line, position) => {
      if (this.matches(line)) lines[first + position] = 1;
    });
  }

  private matches(line: string): boolean {
    return this.patterns.every((pattern) => pattern.test(line));
  }

  private markCued(kernel: BlockKernel, cue: string, ends: Uint32Array, lines: Uint8Array, first: number): void {
    let position = 0;
    for (let at = kernel.find(cue, 0, true); at < kernel.length; at = kernel.find(cue, at + 1, true)) {
      while (position < ends.length && ends[position]! < at) position++;
      const start = position === 0 ? 0 : ends[position - 1]! + 1;
      at = position < ends.length ? ends[position]! : kernel.length;
      if (this.isDecided) {
        lines[first + position] = 1;
        continue;
      }
      const line = kernel.decode(start, at);
      if (this.matches(line.endsWith("\r") ? line.slice(0, -1) : line)) lines[first + position] = 1;
    }
  }
}
