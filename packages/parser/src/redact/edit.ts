import type { RedactionCategory } from "../model/api/shares.ts";

export type Category = RedactionCategory | "terms";

/** A replacement within one line. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  category: Category;
}

/** Stands for a credential. It needs no quoting in YAML, JSON strings, URLs, logfmt or a shell. */
export const REMOVED = "REDACTED";

export function removal(start: number, end: number): Edit {
  return { start, end, text: REMOVED, category: "credentials" };
}

/**
 * In order, with none overlapping and all that any of them covered still covered. Of two that start together the
 * longer wins, and of two equal ones the one given first.
 */
export function withoutOverlaps(edits: Edit[]): Edit[] {
  const apart: Edit[] = [];
  let at = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.end <= at) continue;
    const covered = at - edit.start;
    apart.push(covered <= 0 ? edit : { ...edit, start: at, text: edit.text.slice(covered) });
    at = edit.end;
  }
  return apart;
}

/** The text from `start` to `end`, with the edits made. They lie within it, in order. */
export function applyEdits(text: string, edits: Edit[], start = 0, end = text.length): string {
  const pieces: string[] = [];
  let at = start;
  for (const edit of edits) {
    pieces.push(text.slice(at, edit.start), edit.text);
    at = edit.end;
  }
  pieces.push(text.slice(at, end));
  return pieces.join("");
}

/** What ends in a letter or digit and yet separates words: \n, \x2d, \u003c, %2F, %252F and a colour code. */
export const ESCAPE = String.raw`\\[nrt]|\\x[\da-f]{2}|\\u[\da-f]{4}|%(?:25)?[\da-fA-F]{2}|\[[\d;]{1,12}m`;
/** Where a word can start. */
export const WORD_START = `(?:(?<![A-Za-z\\d])|(?<=${ESCAPE}))`;

const WORD_START_AT = new RegExp(WORD_START, "y");

export function startsWord(text: string, at: number): boolean {
  WORD_START_AT.lastIndex = at;
  return WORD_START_AT.test(text);
}

const ESCAPE_OR_WORD =
  /((?:%(?:25)?[0-7][\da-f]|\\+x[0-7][\da-f]|\\+u00[0-7][\da-f]))|(?:[\p{L}\p{M}\p{N}]|%[89a-f][\da-f]|\\+u(?!00[0-7])[\da-f]{4})+/giu;

/** Leaves what stands between the words, escaped or not. */
export function replaceWords(text: string, replace: (word: string) => string): string {
  return text.replace(ESCAPE_OR_WORD, (word, separator) => separator ?? replace(word));
}

/** Searches no further than `limit` characters, since one line may be a whole document. */
export function restOfLine(text: string, at: number, limit: number): string {
  return text.slice(at, at + limit).split("\n", 1)[0]!;
}

export function lineBefore(text: string, at: number, limit: number): string {
  const before = text.slice(Math.max(0, at - limit), at);
  return before.slice(before.lastIndexOf("\n") + 1);
}
