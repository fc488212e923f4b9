import type { Shape, ShapeIndex } from "../../scan/table.ts";
import { fieldsOf, splitStructured } from "./fields.ts";
import { HOLE, maskQuoted, maskUnquoted } from "./mask.ts";

/** A pattern in the making. */
export interface ShapeGroup {
  /** Only groups of one family may join: they have the same call site, reason and kind of message. */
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

/** Groups for all the shapes, in an order that depends on their texts alone. */
export function groupsOf(shapes: Shape[]): ShapeGroup[] {
  const groups = new Map<string, ShapeGroup>();
  shapes.forEach((shape, index) => {
    const structured = splitStructured(shape);
    const message = (structured?.message ?? shape.text).trimStart().slice(0, MAX_CHARACTERS);
    const line = maskQuoted(message.split("\n", 1)[0]!);
    const keys = structured === undefined ? null : [...new Set(fieldsOf(structured.pairs).map(({ key }) => key))];
    const reason = (OPENING_REASON.exec(shape.text) ?? REASON.exec(shape.text))?.[1] ?? "";
    const family = `${shape.site}\n${reason}\n${keys === null}`;
    const id = `${family}\n${line}\n${keys}`;
    const group = groups.get(id);
    if (group !== undefined) group.shapes.push(index);
    else groups.set(id, { family, site: shape.site, reason, words: wordsOf(line), keys, shapes: [index] });
  });
  return [...groups.keys()].sort().map((id) => groups.get(id)!);
}

/** Moves the shapes of `other` into `group`, which keeps its words and the keys that both have. */
export function absorb(group: ShapeGroup, other: ShapeGroup): void {
  group.keys = group.keys?.filter((key) => other.keys?.includes(key)) ?? null;
  for (const shape of other.shapes) group.shapes.push(shape);
}
