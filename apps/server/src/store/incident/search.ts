import { decodeMessage } from "@klogline/parser/scan/decode";
import { spansMovedWord, stablePieces } from "@klogline/parser/scan/segments/searchable";
import { mayHold } from "./gram-filter.ts";
import type { IncidentFile } from "./incident-file.ts";
import type { IncidentIndex } from "./incident-index.ts";
import { requiredTexts } from "./required-texts.ts";
import { splitLines } from "./stored-text.ts";

const NOT_ASCII = /[^\0-\x7f]/;

/** Calls `found` with the position, from 0, of each matching line in a block. */
type BlockScan = (bytes: Buffer, found: (position: number) => void) => void;

function literal(text: string, flags: string): RegExp {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), flags);
}

function longest(texts: string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best), "");
}

function scanForText(text: string): BlockScan {
  const pattern = literal(text, "gi");
  // ASCII is the same in both, and latin1 needs no decoding.
  const encoding = NOT_ASCII.test(text) ? "utf8" : "latin1";
  return (bytes, found) => {
    const block = bytes.toString(encoding);
    let position = 0;
    let lineEnd = -1;
    pattern.lastIndex = 0;
    while (pattern.test(block)) {
      for (; lineEnd < pattern.lastIndex; position++) lineEnd = block.indexOf("\n", lineEnd + 1) >>> 0;
      found(position - 1);
      if (lineEnd >= block.length) return;
      pattern.lastIndex = lineEnd;
    }
  };
}

function scanForRegex(regex: RegExp): BlockScan {
  const pattern = new RegExp(regex.source, regex.flags.replace(/[gy]/g, ""));
  return (bytes, found) => {
    splitLines(bytes.toString()).forEach((line, position) => {
      if (pattern.test(line)) found(position);
    });
  };
}

/** Searches the text. Filters only spare it blocks that cannot match, so the result is that of a plain scan. */
export class Search {
  constructor(
    private readonly file: IncidentFile,
    private readonly index: IncidentIndex,
  ) {}

  regex(regex: RegExp): Uint8Array {
    const filters = this.file.part("textFilters");
    const branches = requiredTexts(regex).map((texts) => texts.map((text) => mayHold(filters, text)));
    const mayMatch = (block: number): boolean => branches.some((tests) => tests.every((test) => test(block)));
    return this.entriesWithLines(mayMatch, scanForRegex(regex));
  }

  substring(text: string): Uint8Array {
    const matches = this.inLines(text);
    const pieces = stablePieces(text);
    const byWord = pieces.some((piece) => spansMovedWord(piece, this.file.part("movedWords")));
    const stable = longest(byWord ? pieces.flatMap((piece) => piece.split(" ")) : pieces);
    // An entry whose lines do not hold the text can still have it in its message, if it has the stable part.
    const candidates = stable === text ? new Uint8Array(matches.length) : this.inLines(stable);
    this.addStoredBodies(stable, candidates);
    this.addRespelledBodies(candidates);
    const pattern = literal(text, "i");
    for (let entry = candidates.indexOf(1); entry >= 0; entry = candidates.indexOf(1, entry + 1)) {
      if (matches[entry] === 1) continue;
      const body = this.index.bodyOf(entry);
      if (pattern.test(decodeMessage(body.syntax, body.text))) matches[entry] = 1;
    }
    return matches;
  }

  private inLines(text: string): Uint8Array {
    if (text === "" || text.includes("\n")) return new Uint8Array(this.index.columns.count).fill(text === "" ? 1 : 0);
    const tests = text.split(NOT_ASCII).map((part) => mayHold(this.file.part("textFilters"), part));
    return this.entriesWithLines((block) => tests.every((test) => test(block)), scanForText(text));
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

  private entriesWithLines(mayMatch: (block: number) => boolean, scan: BlockScan): Uint8Array {
    const { fileIds, firstLines } = this.file.part("blockStarts");
    const matches = new Uint8Array(this.index.columns.count);
    let block = 0;
    for (const { receipt, firstEntry } of this.index.files) {
      let lines: Uint8Array | undefined;
      for (; fileIds[block] === receipt.id; block++) {
        if (!mayMatch(block)) continue;
        const firstLine = firstLines[block]!;
        scan(this.file.textBlock(block), (position) => {
          lines ??= new Uint8Array(receipt.lines + 1);
          lines[firstLine + position] = 1;
        });
      }
      if (lines) this.markEntries(lines, firstEntry, firstEntry + receipt.entries, matches);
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
