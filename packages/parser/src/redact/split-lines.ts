// 2024-03-05T10:11:12.123456789Z stdout P the first 16 KiB of a line, cut in the middle of a na
import type { Edit } from "./edit.ts";

const MAY_BE_SPLIT = / std(?:out|err) P[ :]|(?<!\\n)", ?"stream": ?"std/;
const CRI = /^(?:\S+ )?\d{4}-\S+ (stdout|stderr) ([PF])(?::\S*)? /;
const DOCKER = /^\{ ?(?:"(?:time|stream)": ?"[^"]{0,40}", ?){0,2}"log": ?"/;

const COLOURS = String.raw`(?:(?:\x1b|\\u001[bB]|\\x1[bB])\[[\d;]{0,20}m){1,4}`;
/** Loggers colour a key or its value. Colour codes elsewhere stay, since they may be all that parts two words. */
const COLOURS_IN_PAIR = new RegExp(`${COLOURS}(?=[=:])|(?<=[=:] ?)${COLOURS}`, "g");

interface Span {
  start: number;
  end: number;
}

/** What a container wrote, within one line of its runtime's log. */
interface Piece extends Span {
  channel: string;
  isLast: boolean;
}

function endOfString(line: string, start: number): number {
  let at = start;
  while (at < line.length && line[at] !== '"') at += line[at] === "\\" ? 2 : 1;
  return Math.min(at, line.length);
}

function pieceOf(line: string, offset: number): Piece | undefined {
  const cri = CRI.exec(line);
  if (cri) {
    const end = offset + line.length - Number(line.endsWith("\r"));
    return { start: offset + cri[0].length, end, channel: cri[1]!, isLast: cri[2] === "F" };
  }
  const start = DOCKER.exec(line)?.[0].length;
  if (start === undefined) return undefined;
  const end = endOfString(line, start);
  const channel = /"stream": ?"stderr"/.test(line) ? "stderr" : "stdout";
  // Log shippers drop the line end from every line.
  const isLast = line.endsWith("\\n", end) || line.includes('"kubernetes":', end);
  return { start: offset + start, end: offset + end, channel, isLast };
}

/** The pieces of each line that was split. */
function groupsIn(text: string): Piece[][] {
  const groups: Piece[][] = [];
  const open = new Map<string, Piece[]>();
  let offset = 0;
  for (const line of text.split("\n")) {
    const piece = pieceOf(line, offset);
    offset += line.length + 1;
    if (!piece) continue;
    const group = open.get(piece.channel) ?? [];
    if (group.push(piece) === 2) groups.push(group);
    if (piece.isLast) open.delete(piece.channel);
    else open.set(piece.channel, group);
  }
  return groups;
}

function withoutColours(text: string, { start, end }: Span): Span[] {
  const spans: Span[] = [];
  let at = start;
  for (const { 0: colours, index } of text.slice(start, end).matchAll(COLOURS_IN_PAIR)) {
    spans.push({ start: at, end: start + index });
    at = start + index + colours.length;
  }
  return [...spans, { start: at, end }];
}

/** A text in which each split line stands whole in the place of its first piece, and each key beside its value. */
export class JoinedText {
  readonly text: string;
  /** The parts of the original, in their new order. */
  private spans: Span[] = [];

  constructor(original: string) {
    const groups = MAY_BE_SPLIT.test(original) ? groupsIn(original) : [];
    const byFirst = new Map(groups.map((group) => [group[0]!, group]));
    let at = 0;
    for (const piece of groups.flat().sort((a, b) => a.start - b.start)) {
      this.spans.push({ start: at, end: piece.start });
      for (const each of byFirst.get(piece) ?? []) this.spans.push(each);
      at = piece.end;
    }
    this.spans.push({ start: at, end: original.length });
    if (/\[[\d;]*m/.test(original)) this.spans = this.spans.flatMap((span) => withoutColours(original, span));
    this.text =
      this.spans.length === 1 ? original : this.spans.map(({ start, end }) => original.slice(start, end)).join("");
  }

  /** Edits of the joined text, in order, as edits of the original. One that crosses a cut is cut there too. */
  toOriginal(edits: Edit[]): Edit[] {
    if (this.spans.length === 1) return edits;
    const moved: Edit[] = [];
    let next = 0;
    let from = 0;
    for (const span of this.spans) {
      const to = from + span.end - span.start;
      for (; next < edits.length && edits[next]!.start < to; next++) {
        const { start, end, text, category } = edits[next]!;
        const [first, last] = [Math.max(start, from), Math.min(end, to)];
        const part = text.slice(first - start, end > to ? last - start : undefined);
        moved.push({ start: first - from + span.start, end: last - from + span.start, text: part, category });
        if (end > to) break;
      }
      from = to;
    }
    return moved.sort((a, b) => a.start - b.start);
  }
}
