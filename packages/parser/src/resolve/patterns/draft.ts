import type { Shape, ShapeIndex } from "../../scan/table.ts";
import { fieldsOf, splitStructured } from "./fields.ts";
import { HOLE, maskQuoted, maskUnquoted } from "./mask.ts";

/** A pattern in the making. */
export interface Draft {
  /** Only drafts of one family may join: they have the same call site, reason and kind of message. */
  family: string;
  site: string;
  /** An Event's reason, or "". */
  reason: string;
  words: string[];
  /** Null for a message that is not structured. */
  keys: string[] | null;
  shapes: ShapeIndex[];
}

/** What a message says, it says early. */
const MAX_CHARACTERS = 1200;
const MAX_WORDS = 60;
const OPENING_REASON = /^"([A-Z][A-Za-z]+): /;
const REASON = / reason(?:: '|=")([A-Z][A-Za-z]+)['"]/;

export function isConstant(word: string): boolean {
  return /[A-Za-z\u00c0-\ud7ff]/.test(word);
}

function wordsOf(line: string): string[] {
  const words = maskUnquoted(line.replace(/\s{2,}|[\t\r]/g, " ").trimEnd()).split(" ");
  return words.length > MAX_WORDS ? [...words.slice(0, MAX_WORDS), HOLE] : words;
}

/** Drafts for all the shapes, in an order that depends on their texts alone. */
export function draftsOf(shapes: Shape[]): Draft[] {
  const drafts = new Map<string, Draft>();
  shapes.forEach((shape, index) => {
    const structured = splitStructured(shape);
    const message = (structured?.message ?? shape.text).trimStart().slice(0, MAX_CHARACTERS);
    const line = maskQuoted(message.split("\n", 1)[0]!);
    const keys = structured === undefined ? null : [...new Set(fieldsOf(structured.pairs).map(({ key }) => key))];
    const reason = (OPENING_REASON.exec(shape.text) ?? REASON.exec(shape.text))?.[1] ?? "";
    const family = `${shape.site}\n${reason}\n${keys === null}`;
    const id = `${family}\n${line}\n${keys}`;
    const draft = drafts.get(id);
    if (draft !== undefined) draft.shapes.push(index);
    else drafts.set(id, { family, site: shape.site, reason, words: wordsOf(line), keys, shapes: [index] });
  });
  return [...drafts.keys()].sort().map((id) => drafts.get(id)!);
}

/** Moves the shapes of `other` into `draft`, which keeps its words and the keys that both have. */
export function absorb(draft: Draft, other: Draft): void {
  draft.keys = draft.keys?.filter((key) => other.keys?.includes(key)) ?? null;
  for (const shape of other.shapes) draft.shapes.push(shape);
}
