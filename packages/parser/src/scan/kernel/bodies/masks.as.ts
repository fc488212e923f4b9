// Blanks, in place, what is random in a token. Each kind gets a mark of its own, and every length stays.
import { classAt, DIGIT, HEX_LETTER, LETTER, SUFFIX_LETTER } from "../characters.as";

const HYPHEN = 0x2d;
const UNDERSCORE = 0x5f;
const SHORTEST_ID: usize = 12;

/** Where the run of characters with one of the flags ends. */
function skip(start: usize, flags: u32): usize {
  let at = start;
  while (classAt(at) & flags) at++;
  return at;
}

function fill(start: usize, end: usize, mark: u8): void {
  for (let at = start; at < end; at++) if (classAt(at) & (LETTER | DIGIT)) store<u8>(at, mark);
}

/** `-1b2c-4d5e-8f9a-0b1c2d3e4f5a`. systemd's slices write it with "_". */
function isRestOfUuid(start: usize): bool {
  const joiner = load<u8>(start);
  if (joiner !== HYPHEN && joiner !== UNDERSCORE) return false;
  for (let at = start; at < start + 15; at += 5) {
    if (skip(at + 1, DIGIT | HEX_LETTER) !== at + 5 || load<u8>(at + 5) !== joiner) return false;
  }
  return skip(start + 16, DIGIT | HEX_LETTER) >= start + 28;
}

/** UIDs and other hexadecimal ids. A zero byte follows the token. */
export function maskIds(start: usize, end: usize): void {
  for (let at = start; at < end; at++) {
    const runEnd = skip(at, DIGIT | HEX_LETTER);
    if (runEnd - at >= 8 && isRestOfUuid(runEnd)) {
      fill(runEnd - 8, runEnd + 28, 1);
    } else if (runEnd - at >= SHORTEST_ID && skip(at, DIGIT) < runEnd) {
      // Ids come in multiples of four, so this spares the "d" of "pod" before one.
      fill(runEnd - ((runEnd - at) & ~3), runEnd, 2);
    }
    at = runEnd;
  }
}

/** The five characters that end a generated name. */
export function maskSuffixes(start: usize, end: usize): void {
  for (let at = start + 1; at + 5 <= end; at++) {
    if (load<u8>(at - 1) !== HYPHEN || skip(at, DIGIT | SUFFIX_LETTER) !== at + 5) continue;
    if (!(classAt(at + 5) & LETTER) && skip(at, DIGIT) < at + 5) fill(at, at + 5, 3);
  }
}

/** Spares a digit between two letters, as in "k8s", which is part of a word. */
export function maskDigits(start: usize, end: usize): void {
  for (let at = start; at < end; at++) {
    if (classAt(at) & DIGIT && !(at > start && classAt(at - 1) & classAt(at + 1) & LETTER)) store<u8>(at, 0x30);
  }
}
