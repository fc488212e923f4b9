// Some names have no digit and no quotes. They show as the one word in which otherwise equal messages differ.
import { append, groupBy } from "../group-by.ts";
import { hashOf } from "../stable-id.ts";
import { HOLE } from "./mask.ts";
import { absorb, isConstant, type ShapeGroup } from "./shape-group.ts";

/** Two words in one place are often opposites ("up" and "down"); three are seldom anything but values. */
const ENOUGH_VALUES = 3;
/** Where little else is said, it takes more. */
const MANY_VALUES = 8;
const ROUNDS = 2;
/** What was done, and how it went: a verb, an HTTP method, an outcome. */
const TELLS_ACTION =
  /^\W*(?:[A-Za-z][a-z]{2,}(?:ed|ing)|GET|HEAD|POST|PUT|PATCH|DELETE|success\w*|fail\w*|error|not|up|down)\W*$/;

interface Row {
  group: ShapeGroup;
  /** Of the hashes of its words, so that leaving one word out is a subtraction. */
  sum: number;
}

/** A hole, within the punctuation that all the words share. */
function holeFor(words: string[]): string {
  const [before = "", after = ""] = [/^[("'[<]+/, /[)"'\]>,:;.]+$/].map((edge) => {
    const edges = new Set(words.map((word) => edge.exec(word.length > 80 ? "" : word)?.[0]));
    return edges.size === 1 ? [...edges][0] : "";
  });
  return before + HOLE + after;
}

/** Of groups that are equal but for one word: those in which that word is a value. */
function withValueAt(groups: ShapeGroup[], position: number): ShapeGroup[] {
  const context = groups[0]!.words.filter((word, at) => at !== position && isConstant(word)).length;
  if (context < (position === 0 ? 4 : 1)) return [];
  const named = groups.filter(({ words }) => !TELLS_ACTION.test(words[position]!));
  const values = [...new Set(named.map(({ words }) => words[position]!))];
  // Among many names, one that looks like a verb is a name too.
  if (values.length >= MANY_VALUES) return position === 0 ? named : groups;
  const isEnough = values.length >= ENOUGH_VALUES || values.some((value) => !isConstant(value) && value.includes(HOLE));
  return context > 1 && isEnough ? named : [];
}

function hashAt(word: string, position: number): number {
  return Math.imul(hashOf(word) % 2 ** 32, 2 * position + 1);
}

function equalBut(rows: Row[], position: number): Row[][] {
  const firsts = new Map<number, Row>();
  const others = new Map<Row, Row[]>();
  for (const row of rows) {
    const { words } = row.group;
    if (words[position]!.includes("=")) continue;
    const rest = (row.sum - hashAt(words[position]!, position)) | 0;
    const first = firsts.get(rest);
    if (first === undefined) firsts.set(rest, row);
    else if (first.group.words.every((word, at) => at === position || word === words[at])) append(others, first, row);
  }
  return Array.from(others, ([first, rest]) => [first, ...rest]);
}

function joinAt(rows: Row[], position: number): Row[] {
  const absorbed = new Set<ShapeGroup>();
  for (const equal of equalBut(rows, position)) {
    const groups = withValueAt(
      equal.map(({ group }) => group),
      position,
    );
    if (groups.length < 2) continue;
    const row = equal.find(({ group }) => group === groups[0])!;
    const hole = holeFor(groups.map(({ words }) => words[position]!));
    row.sum += hashAt(hole, position) - hashAt(row.group.words[position]!, position);
    row.group.words = row.group.words.with(position, hole);
    for (const other of groups.slice(1)) {
      absorb(row.group, other);
      absorbed.add(other);
    }
  }
  return absorbed.size === 0 ? rows : rows.filter(({ group }) => !absorbed.has(group));
}

function joinEqualLengths(groups: ShapeGroup[]): ShapeGroup[] {
  let rows = groups.map((group) => ({ group, sum: group.words.reduce((sum, word, at) => sum + hashAt(word, at), 0) }));
  for (let round = 0, before = Infinity; round < ROUNDS && rows.length < before; round++) {
    before = rows.length;
    for (let position = groups[0]!.words.length - 1; position >= 0; position--) rows = joinAt(rows, position);
  }
  return rows.map(({ group }) => group);
}

function joinEqualWords(groups: ShapeGroup[]): ShapeGroup[] {
  return Array.from(groupBy(groups, ({ words }) => words.join(" ")).values(), ([first, ...others]) => {
    for (const other of others) absorb(first!, other);
    return first!;
  });
}

/** Joins the groups of one family that differ in one word, where that word behaves like a value. */
export function joinByPosition(groups: ShapeGroup[]): ShapeGroup[] {
  return [...groupBy(joinEqualWords(groups), ({ words }) => words.length).values()].flatMap((equal) =>
    equal.length === 1 ? equal : joinEqualLengths(equal),
  );
}
