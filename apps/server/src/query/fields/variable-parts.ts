import { endOfBrackets, splitStructured } from "@klogline/parser/resolve/patterns/fields";
import { SLOT } from "@klogline/parser/scan/table";

const LABEL_CHARS = 24;
/** How many places of a message are tried for a cause's start. */
const MOST_TRIES = 20;

/** The text around a pattern's variable parts. The values of a structured message's keys are fields, and no parts. */
export function piecesOfPattern(template: string): string[] {
  return freeTextOf(template).split(SLOT);
}

/** Callers quote a name in different ways, and a cluster has them all. */
export function piecesOfCause(cause: string): string[] {
  return unquoted(cause).split(SLOT);
}

/** The words around a part, as in "dial tcp <*>: connect". */
export function labelOfPart(pieces: string[], position: number): string {
  const before = pieces.slice(0, position).join("…");
  const after = pieces.slice(position).join("…");
  const head = before.length > LABEL_CHARS ? `…${before.slice(-LABEL_CHARS).replace(/^\S* /, " ")}` : before;
  const tail = after.length > LABEL_CHARS ? `${after.slice(0, LABEL_CHARS).replace(/ \S*$/, " ")}…` : after;
  return head + SLOT + tail;
}

/** What stands for each variable part. The list ends where the message departs from the pattern. */
export function partsOfPattern(pieces: string[], message: string): string[] {
  const text = freeTextOf(message).split("\n", 1)[0]!.trim().replace(/\s+/g, " ");
  return text.startsWith(pieces[0]!) ? partsFrom(pieces, text, text, pieces[0]!.length) : [];
}

/** A cause stands anywhere in its message, and mostly at the end. A part at either of its ends is one word. */
export function partsOfCause(pieces: string[], message: string): string[] {
  const text = unquoted(message).replace(/\s+/g, " ");
  const lower = text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const opensWithPart = pieces[0] === "";
  const sought = pieces.slice(opensWithPart ? 1 : 0).map((piece) => piece.toLowerCase());
  let at = lower.lastIndexOf(sought[0]!);
  for (let tries = 0; at >= 0 && tries < MOST_TRIES; tries++) {
    const parts = partsFrom(sought, text, lower, at + sought[0]!.length, true);
    if (parts.length === sought.length - 1) {
      return opensWithPart ? [text.slice(text.lastIndexOf(" ", at - 1) + 1, at), ...parts] : parts;
    }
    at = at === 0 ? -1 : lower.lastIndexOf(sought[0]!, at - 1);
  }
  return [];
}

/** Seeks the pieces after the first in `searched`, from `start` on, and cuts what lies between them out of `text`. */
function partsFrom(pieces: string[], text: string, searched: string, start: number, goesOn = false): string[] {
  const parts: string[] = [];
  for (let at = start, next = 1; next < pieces.length; next++) {
    const piece = pieces[next]!;
    const isLast = next === pieces.length - 1;
    const isStructure = /^[}\]]/.test(piece) && /[{[]/.test(text.charAt(at - 1));
    let end = searched.indexOf(piece, isStructure ? endOfBrackets(text, at - 1) - 1 : at);
    if (isLast && !goesOn && searched.endsWith(piece)) end = text.length - piece.length;
    if (isLast && goesOn && piece === "") end = at + text.slice(at).search(/[,;:.)]?(?: |$)/);
    if (end < at) break;
    parts.push(text.slice(at, end));
    at = end + piece.length;
  }
  return parts;
}

function freeTextOf(text: string): string {
  return splitStructured({ syntax: "klog", text })?.message ?? text;
}

function unquoted(text: string): string {
  return text.replace(/["'`]/g, "");
}
