import { decodeMessage } from "@klogline/parser/scan/decode";
import { spansMovedWord, stablePieces } from "@klogline/parser/scan/segments/searchable";
import { type BlockScan, literal, NOT_ASCII, scanForRegex, scanForTexts } from "./block-scans.ts";
import { mayHold } from "./gram-filter.ts";
import type { IncidentFile } from "./incident-file.ts";
import type { IncidentIndex, IndexedFile } from "./incident-index.ts";
import { requiredTexts } from "./required-texts.ts";

/** Searches the text. Filters only spare it blocks that cannot match, so the result is that of a plain scan. */
export class Search {
  constructor(
    private readonly file: IncidentFile,
    private readonly index: IncidentIndex,
  ) {}

  regex(regex: RegExp): Promise<Uint8Array> {
    const branches = requiredTexts(regex).map((texts) => this.mayHoldAll(texts));
    return this.entriesWithLines((block) => branches.some((mayMatch) => mayMatch(block)), scanForRegex(regex));
  }

  async substring(text: string): Promise<Uint8Array> {
    const matches = await this.inLines([text]);
    const pieces = stablePieces(text);
    const byWord = pieces.some((piece) => spansMovedWord(piece, this.file.part("movedWords")));
    const stable = (byWord ? pieces.flatMap((piece) => piece.split(" ")) : pieces).sort((a, b) => b.length - a.length);
    // An entry whose lines do not hold the text can still have it in its message, if it has the stable pieces.
    const candidates = stable[0] === text ? new Uint8Array(matches.length) : await this.inLines(stable);
    this.addStoredBodies(stable[0]!, candidates);
    this.addRespelledBodies(candidates);
    const pattern = literal(text, "i");
    for (let entry = candidates.indexOf(1); entry >= 0; entry = candidates.indexOf(1, entry + 1)) {
      if (matches[entry] === 1) continue;
      const body = this.index.bodyOf(entry);
      if (pattern.test(decodeMessage(body.syntax, body.text))) matches[entry] = 1;
    }
    return matches;
  }

  /** The entries with a line that holds all the texts, of which the longest comes first. */
  private async inLines(texts: string[]): Promise<Uint8Array> {
    const { count } = this.index.columns;
    if (texts[0] === "") return new Uint8Array(count).fill(1);
    if (texts[0]!.includes("\n")) return new Uint8Array(count);
    return this.entriesWithLines(this.mayHoldAll(texts.flatMap((text) => text.split(NOT_ASCII))), scanForTexts(texts));
  }

  private mayHoldAll(texts: string[]): (block: number) => boolean {
    const tests = texts.map((text) => mayHold(this.file.part("textFilters"), text));
    return (block) => tests.every((test) => test(block));
  }

  private addStoredBodies(text: string, candidates: Uint8Array): void {
    const mayMatch = mayHold(this.file.part("bodyFilters"), text);
    const pattern = literal(text, "i");
    this.file.part("blockStarts").firstEntries.forEach((firstEntry, block) => {
      if (!mayMatch(block)) return;
      for (const [row, body] of this.file.bodyBlock(block)) if (pattern.test(body)) candidates[firstEntry + row] = 1;
    });
  }

  private addRespelledBodies(candidates: Uint8Array): void {
    const respells = this.file.part("shapeRespells");
    if (!respells.includes(1)) return;
    const shapes = this.file.part("shape");
    for (let entry = 0; entry < shapes.length; entry++) candidates[entry]! |= respells[shapes[entry]!]!;
  }

  private async entriesWithLines(mayMatch: (block: number) => boolean, scan: BlockScan): Promise<Uint8Array> {
    const { fileIds, firstLines } = this.file.part("blockStarts");
    const { files, columns } = this.index;
    const linesByFile = new Map<IndexedFile, Uint8Array>();
    for await (const [block, bytes] of this.file.textBlocksAhead([...fileIds.keys()].filter(mayMatch))) {
      const file = files[fileIds[block]! - 1]!;
      const lines = linesByFile.get(file) ?? new Uint8Array(file.receipt.lines + 1);
      const firstLine = firstLines[block]!;
      linesByFile.set(file, lines);
      scan(bytes, (position) => {
        lines[firstLine + position] = 1;
      });
    }
    const matches = new Uint8Array(columns.count);
    for (const [{ firstEntry, receipt }, lines] of linesByFile) {
      this.markEntries(lines, firstEntry, firstEntry + receipt.entries, matches);
    }
    return matches;
  }

  private markEntries(lines: Uint8Array, firstEntry: number, endEntry: number, matches: Uint8Array): void {
    const { line, lastLine } = this.index.columns;
    for (let entry = firstEntry; entry < endEntry; entry++) {
      if (line[entry] === lastLine[entry]) {
        matches[entry] = lines[line[entry]!]!;
      } else if (lines.subarray(line[entry], lastLine[entry]! + 1).includes(1)) {
        const ownLines = this.index.extras.get(entry)?.lines;
        matches[entry] = !ownLines || ownLines.some((own) => lines[own] === 1) ? 1 : 0;
      }
    }
  }
}
