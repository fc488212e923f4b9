import { decodeMessage } from "@klogline/parser/scan/decode";
import { spansMovedWord, stablePieces } from "@klogline/parser/scan/segments/searchable";
import { mayHold } from "./gram-filter.ts";
import type { IncidentFile } from "./incident-file.ts";
import type { IncidentIndex, IndexedFile } from "./incident-index.ts";
import { LineTest, literal } from "./line-test.ts";

/** Searches the text. Filters only spare it blocks that cannot match, so the result is that of a plain scan. */
export class Search {
  constructor(
    private readonly file: IncidentFile,
    private readonly index: IncidentIndex,
  ) {}

  regex(regex: RegExp): Uint8Array {
    return this.entriesWithLines(LineTest.ofRegex(regex));
  }

  substring(text: string): Uint8Array {
    const matches = this.inLines([text]);
    const pieces = stablePieces(text);
    const byWord = pieces.some((piece) => spansMovedWord(piece, this.file.part("movedWords")));
    const stable = (byWord ? pieces.flatMap((piece) => piece.split(" ")) : pieces).sort((a, b) => b.length - a.length);
    // An entry whose lines do not hold the text can still have it in its message, if it has the stable pieces.
    const candidates = stable[0] === text ? new Uint8Array(matches.length) : this.inLines(stable);
    this.addStoredBodies(stable[0]!, candidates);
    this.addRespelledBodies(candidates);
    const pattern = literal(text);
    for (let entry = candidates.indexOf(1); entry >= 0; entry = candidates.indexOf(1, entry + 1)) {
      if (matches[entry] === 1) continue;
      const body = this.index.bodyOf(entry);
      if (pattern.test(decodeMessage(body.syntax, body.text))) matches[entry] = 1;
    }
    return matches;
  }

  /** The entries with a line that holds all the texts, of which the longest comes first. */
  private inLines(texts: string[]): Uint8Array {
    const { count } = this.index.columns;
    if (texts[0] === "") return new Uint8Array(count).fill(1);
    if (texts[0]!.includes("\n")) return new Uint8Array(count);
    return this.entriesWithLines(LineTest.ofTexts(texts));
  }

  private addStoredBodies(text: string, candidates: Uint8Array): void {
    const mayMatch = mayHold(this.file.part("bodyFilters"), text);
    const pattern = literal(text);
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

  private entriesWithLines(test: LineTest): Uint8Array {
    const { fileIds, firstLines } = this.file.part("blockStarts");
    const { files, columns } = this.index;
    const linesByFile = new Map<IndexedFile, Uint8Array>();
    for (const block of [...fileIds.keys()].filter(test.blocksBy(this.file.part("textFilters")))) {
      const file = files[fileIds[block]! - 1]!;
      const lines = linesByFile.get(file) ?? new Uint8Array(file.receipt.lines + 1);
      linesByFile.set(file, lines);
      test.mark(this.file.packedText(block), lines, firstLines[block]!);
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
