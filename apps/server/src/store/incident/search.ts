import { decodeMessage } from "@klogline/parser/scan/decode";
import { spansMovedWord, spellingsOutsideAscii, stablePieces } from "@klogline/parser/scan/segments/searchable";
import { BLOCKS_FOR_TWO, searchBlocks, startHelper } from "./block-search.ts";
import { FILTER_BYTES, type FilterTest, mayHold } from "./gram-filter.ts";
import type { IncidentFile } from "./incident-file.ts";
import type { IncidentIndex } from "./incident-index.ts";
import { type LineQuestion, LineTest, literal, textTest } from "./line-test.ts";

/** 64 MB, for a gigabyte of text. More are read again for each search. */
const MAX_KEPT_FILTERS = 1 << 14;

/** Searches the text. Filters only spare it blocks that cannot match, so the result is that of a plain scan. */
export class Search {
  constructor(
    private readonly file: IncidentFile,
    private readonly index: IncidentIndex,
  ) {}

  prepare(): void {
    this.blocksPassing(() => false);
    if (this.file.part("blockStarts").fileIds.length >= BLOCKS_FOR_TWO) startHelper();
  }

  regex(regex: RegExp): Promise<Uint8Array> {
    return this.entriesWithLines({ regex });
  }

  async substring(text: string): Promise<Uint8Array> {
    const matches = await this.inLines(text.includes("\n") ? [] : [[text]]);
    const pieces = stablePieces(text);
    const byWord = pieces.some((piece) => spansMovedWord(piece, this.file.part("movedWords")));
    const stable = (byWord ? pieces.flatMap((piece) => piece.split(" ")) : pieces).sort((a, b) => b.length - a.length);
    // An entry whose lines do not hold the text can still have it in its message, if it has the stable pieces.
    const choices = spellingsOutsideAscii(text).map((spelling) => [...stable, ...spelling]);
    const candidates = await this.inLines(choices.filter((texts) => !texts.includes(text)));
    this.addStoredBodies(stable[0]!, choices, candidates);
    this.addRespelledBodies(candidates);
    const pattern = literal(text);
    for (let entry = candidates.indexOf(1); entry >= 0; entry = candidates.indexOf(1, entry + 1)) {
      if (matches[entry] === 1) continue;
      const body = this.index.bodyOf(entry);
      if (pattern.test(decodeMessage(body.syntax, body.text))) matches[entry] = 1;
    }
    return matches;
  }

  /** The entries with a line that holds all the texts of one choice. */
  private async inLines(choices: string[][]): Promise<Uint8Array> {
    const { count } = this.index.columns;
    if (choices.length === 0) return new Uint8Array(count);
    if (choices.some((texts) => texts.join("") === "")) return new Uint8Array(count).fill(1);
    return this.entriesWithLines({ choices });
  }

  private addStoredBodies(inEveryChoice: string, choices: string[][], candidates: Uint8Array): void {
    const mayMatch = mayHold(inEveryChoice);
    const holds = textTest({ choices });
    this.file.part("blockStarts").firstEntries.forEach((firstEntry, block) => {
      if (!mayMatch(this.file.part("bodyFilters"), block)) return;
      for (const [row, body] of this.file.bodyBlock(block)) if (holds(body)) candidates[firstEntry + row] = 1;
    });
  }

  private addRespelledBodies(candidates: Uint8Array): void {
    const respells = this.file.part("shapeRespells");
    if (!respells.includes(1)) return;
    const shapes = this.index.columns.shape;
    for (let entry = 0, { length } = shapes; entry < length; entry++) candidates[entry]! |= respells[shapes[entry]!]!;
  }

  private blocksPassing(test: FilterTest): number[] {
    const { file } = this;
    const isKept = file.part("blockStarts").fileIds.length <= MAX_KEPT_FILTERS;
    const blocks: number[] = [];
    let first = 0;
    for (const filters of isKept ? [file.part("textFilters")] : file.chunksOf("textFilters")) {
      const count = filters.length / FILTER_BYTES;
      for (let block = 0; block < count; block++) if (test(filters, block)) blocks.push(first + block);
      first += count;
    }
    return blocks;
  }

  private async entriesWithLines(question: LineQuestion): Promise<Uint8Array> {
    const { file, index } = this;
    const { fileIds, firstLines } = file.part("blockStarts");
    const blocks = this.blocksPassing(new LineTest(question).filterTest());
    // The lines of all files that may match stand in one array.
    const startOfFile = new Map<number, number>();
    let length = 0;
    for (const fileId of new Set(blocks.map((block) => fileIds[block]!))) {
      startOfFile.set(fileId, length);
      length += index.files[fileId - 1]!.receipt.lines + 1;
    }
    const starts = blocks.map((block) => startOfFile.get(fileIds[block]!)! + firstLines[block]!);
    const lines = new Uint8Array(new SharedArrayBuffer(length));
    await searchBlocks(file, {
      path: file.path,
      question,
      blocks,
      starts,
      lines,
      taken: new Int32Array(new SharedArrayBuffer(4)),
    });
    const matches = new Uint8Array(index.columns.count);
    for (const [fileId, start] of startOfFile) {
      const { firstEntry, receipt } = index.files[fileId - 1]!;
      this.markEntries(lines.subarray(start), firstEntry, firstEntry + receipt.entries, matches);
    }
    return matches;
  }

  private markEntries(lines: Uint8Array, firstEntry: number, endEntry: number, matches: Uint8Array): void {
    const { line, lastLine } = this.index.columns;
    for (const entry of markFirstLines(lines, line, lastLine, firstEntry, endEntry, matches)) {
      const ownLines = this.index.extras.get(entry)?.lines;
      const holds =
        ownLines?.some((own) => lines[own] === 1) ?? lines.subarray(line[entry], lastLine[entry]! + 1).includes(1);
      if (holds) matches[entry] = 1;
    }
  }
}

/** Marks the entries whose first line matches, and gives those that have further lines. */
function markFirstLines(
  lines: Uint8Array,
  line: Uint32Array,
  lastLine: Uint32Array,
  firstEntry: number,
  endEntry: number,
  matches: Uint8Array,
): number[] {
  const longer: number[] = [];
  for (let entry = firstEntry; entry < endEntry; entry++) {
    const first = line[entry]!;
    matches[entry] = lines[first]!;
    if (lastLine[entry] !== first) longer.push(entry);
  }
  return longer;
}
