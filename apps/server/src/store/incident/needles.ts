// The kernel seeks bytes, and ignores only the case of ASCII letters. Other letters are sought in each of their cases.
import type { Branches } from "../../required-texts.ts";

const NOT_ASCII = /[^\0-\x7f]/;
/** Two characters give few spellings and rule out most lines. U+FFFD may stand for any bytes that are not UTF-8. */
const SOUGHT_OUTSIDE_ASCII = /[^\0-\x7f\ufffd\p{Surrogate}]{1,2}/u;

let everyCodeUnit: string | undefined;

/** All that an expression takes for the character when it ignores case, as σ, ς and Σ. */
function casesOf(character: string): string[] {
  if (character.length > 1) return [character];
  everyCodeUnit ??= Buffer.from(new Uint16Array(1 << 16).map((_, code) => code).buffer).toString("utf16le");
  return everyCodeUnit.match(new RegExp(character, "gi"))!;
}

function spellingsOf([first, ...rest]: string[]): string[] {
  if (first === undefined) return [""];
  return spellingsOf(rest).flatMap((end) => casesOf(first).map((start) => start + end));
}

/**
 * A line that holds all the texts, in any case, holds all the needles of one branch. A needle has a character for each
 * byte, with ASCII in lower case. The longest of a branch comes first.
 */
export function needlesOf(texts: string[]): Branches {
  const ascii = texts.flatMap((text) => text.split(NOT_ASCII)).map((piece) => piece.toLowerCase());
  const [sought = ""] = SOUGHT_OUTSIDE_ASCII.exec(texts.join(" ")) ?? [];
  return spellingsOf([...sought]).map((spelling) =>
    [Buffer.from(spelling).toString("latin1"), ...ascii]
      .filter((needle) => needle !== "")
      .sort((a, b) => b.length - a.length),
  );
}
