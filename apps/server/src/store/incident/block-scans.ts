import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { splitLines } from "./stored-text.ts";

export const NOT_ASCII = /[^\0-\x7f]/;

/** Calls `found` with the position, from 0, of each matching line in a block. */
export type BlockScan = (bytes: Buffer, found: (position: number) => void) => void;

export function literal(text: string, flags: string): RegExp {
  return new RegExp(escapeRegex(text), flags);
}

/** Finds the lines that hold all the texts, ignoring case. It seeks the first in the whole block, so give the rarest. */
export function scanForTexts([first = "", ...others]: string[]): BlockScan {
  const pattern = literal(first, "gi");
  const otherPatterns = others.map((text) => literal(text, "i"));
  // ASCII is the same in both, and latin1 needs no decoding.
  const encoding = NOT_ASCII.test(first + others.join("")) ? "utf8" : "latin1";
  return (bytes, found) => {
    const block = bytes.toString(encoding);
    let position = -1;
    let lineStart = 0;
    let lineEnd = -1;
    pattern.lastIndex = 0;
    while (pattern.test(block)) {
      for (; lineEnd < pattern.lastIndex; position++) {
        lineStart = lineEnd + 1;
        lineEnd = block.indexOf("\n", lineStart);
        if (lineEnd < 0) lineEnd = block.length;
      }
      if (otherPatterns.every((other) => other.test(block.slice(lineStart, lineEnd)))) found(position);
      pattern.lastIndex = lineEnd;
    }
  };
}

export function scanForRegex(regex: RegExp): BlockScan {
  const pattern = new RegExp(regex.source, regex.flags.replace(/[gy]/g, ""));
  return (bytes, found) => {
    splitLines(bytes.toString()).forEach((line, position) => {
      if (pattern.test(line)) found(position);
    });
  };
}
