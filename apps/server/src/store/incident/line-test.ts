import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { type Branches, requiredTexts } from "../../required-texts.ts";
import { decompress } from "./compression.ts";
import { type FilterTest, mayHold } from "./gram-filter.ts";
import { type BlockKernel, blockKernel } from "./kernel/kernel.ts";
import { needlesOf } from "./needles.ts";

/** A shorter text is in so many lines that it is quicker to try the expression on all. */
const SHORTEST_CUE = 3;

function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return text.includes("\r") ? lines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line)) : lines;
}

export function literal(text: string): RegExp {
  return new RegExp(escapeRegex(text), "i");
}

/** Lines that hold all the texts of one choice, ignoring case; or lines that an expression matches. */
export type LineQuestion = { choices: string[][] } | { regex: RegExp };

export function textTest(question: LineQuestion): (text: string) => boolean {
  const choices =
    "regex" in question
      ? [[new RegExp(question.regex.source, question.regex.flags.replace(/[gy]/g, ""))]]
      : question.choices.map((texts) => texts.map(literal));
  return (text) => choices.some((patterns) => patterns.every((pattern) => pattern.test(text)));
}

/** Finds the lines that match, in blocks. It seeks texts as bytes, and decodes only lines that hold them. */
export class LineTest {
  private readonly matches: (line: string) => boolean;
  /** As the kernel takes them, and the longest of each first. */
  private readonly branches: Branches;
  /** Every matching line holds one of these. Undefined if they would rule too few lines out. */
  private readonly cues: string[] | undefined;
  /** Every line that holds the cue matches. */
  private readonly isDecided: boolean;

  constructor(question: LineQuestion) {
    const choices = "regex" in question ? requiredTexts(question.regex) : question.choices;
    const texts = "regex" in question ? [] : choices.flat();
    this.matches = textTest(question);
    this.branches = choices.flatMap(needlesOf);
    this.isDecided = texts.length === 1 && /^[ -~]+$/.test(texts[0]!);
    const cues = [...new Set(this.branches.map(([longest = ""]) => longest))];
    const shortest = "regex" in question ? SHORTEST_CUE : 1;
    this.cues = cues.every((cue) => cue.length >= shortest) ? cues : undefined;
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
