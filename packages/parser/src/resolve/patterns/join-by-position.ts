// Some names have no digit and no quotes. They show as the one word in which otherwise equal messages differ.
import { append, groupBy } from "../group-by.ts";
import { hashOf } from "../stable-id.ts";
import { absorb, type Draft, isConstant } from "./draft.ts";
import { HOLE } from "./mask.ts";

/** Two words in one place are often opposites ("up" and "down"); three are seldom anything but values. */
const ENOUGH_VALUES = 3;
/** Where little else is said, or at the start, where the verb stands, it takes more. */
const MANY_VALUES = 8;
const ROUNDS = 2;
const TELLS_OUTCOME = /^\W*(?:[A-Za-z][a-z]{2,}(?:ed|ing)|success\w*|fail\w*|error|not|up|down)\W*$/;

function isValue(word: string): boolean {
  return !TELLS_OUTCOME.test(word) && !word.includes("=");
}

/** A hole, within the punctuation that all the words share. */
export function holeFor(words: string[]): string {
  const [before = "", after = ""] = [/^[("'[<]+/, /[)"'\]>,:;.]+$/].map((edge) => {
    const edges = new Set(words.map((word) => edge.exec(word.length > 80 ? "" : word)?.[0]));
    return edges.size === 1 ? [...edges][0] : "";
  });
  return before + HOLE + after;
}

function varies(drafts: Draft[], position: number): boolean {
  const values = new Set(drafts.map((draft) => draft.words[position]!));
  const context = drafts[0]!.words.filter((word, at) => at !== position && isConstant(word)).length;
  if (context === 0) return false;
  if (context === 1 || (position === 0 && context < 4)) return values.size >= MANY_VALUES && position > 0;
  return values.size >= ENOUGH_VALUES || [...values].some((value) => !isConstant(value) && value.includes(HOLE));
}

function hashAt(word: string, position: number): number {
  return Math.imul(hashOf(word) % 2 ** 32, 2 * position + 1);
}

/** Drafts of one family and length. Each has the sum of its words' hashes, so leaving one word out is a subtraction. */
function joinEqualLengths(drafts: Draft[]): Draft[] {
  let rows = drafts.map((draft) => ({ draft, sum: draft.words.reduce((sum, word, at) => sum + hashAt(word, at), 0) }));
  for (let round = 0, before = Infinity; round < ROUNDS && rows.length < before; round++) {
    before = rows.length;
    for (let position = drafts[0]!.words.length - 1; position >= 0 && rows.length > 1; position--) {
      const firsts = new Map<number, Draft>();
      const alike = new Map<Draft, Draft[]>();
      for (const { draft, sum } of rows) {
        const word = draft.words[position]!;
        if (!isValue(word)) continue;
        const rest = (sum - hashAt(word, position)) | 0;
        const first = firsts.get(rest);
        if (first === undefined) firsts.set(rest, draft);
        else if (first.words.every((own, at) => at === position || own === draft.words[at]))
          append(alike, first, draft);
      }
      if (alike.size > 0) rows = joinAt(rows, alike, position);
    }
  }
  return rows.map(({ draft }) => draft);
}

interface Row {
  draft: Draft;
  sum: number;
}

function joinAt(rows: Row[], alike: Map<Draft, Draft[]>, position: number): Row[] {
  const absorbed = new Set<Draft>();
  for (const row of rows) {
    const { draft } = row;
    const others = alike.get(draft);
    if (others === undefined || !varies([draft, ...others], position)) continue;
    const hole = holeFor([draft, ...others].map(({ words }) => words[position]!));
    row.sum += hashAt(hole, position) - hashAt(draft.words[position]!, position);
    draft.words = draft.words.with(position, hole);
    for (const other of others) {
      absorb(draft, other);
      absorbed.add(other);
    }
  }
  return rows.filter(({ draft }) => !absorbed.has(draft));
}

export function joinEqualWords(drafts: Draft[]): Draft[] {
  return Array.from(groupBy(drafts, ({ words }) => words.join(" ")).values(), ([first, ...others]) => {
    for (const other of others) absorb(first!, other);
    return first!;
  });
}

/** Joins the drafts of one family that differ in one word, where that word behaves like a value. */
export function joinByPosition(drafts: Draft[]): Draft[] {
  return [...groupBy(joinEqualWords(drafts), ({ words }) => words.length).values()].flatMap((equal) =>
    equal.length === 1 ? equal : joinEqualLengths(equal),
  );
}
