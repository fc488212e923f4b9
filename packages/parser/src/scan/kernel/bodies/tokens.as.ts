// One pass over a body, from variable token to variable token. It gives the body's shape, its forms and its names.
import { classAt, digits, equal, LETTER, letters, NUMERIC, SUFFIX_LETTER, tokenBreaks } from "../characters.as";
import { hashBytes, mix } from "../hash.as";
import { Dictionary, List, Lists } from "../tables.as";
import { maskDigits, maskIds, maskSuffixes } from "./masks.as";

const HYPHEN = 0x2d;
const BACKSLASH = 0x5c;
const MAX_NAME_BYTES: usize = 320;

export const tokens = new Dictionary();
export const tokenLists = new Lists();
/** Two for each of the dictionary's tokens: its form with digits, and without. */
const tokenForms = new List();
/** Where each variable token of the last body starts and ends. */
const spans = new List();
const copy = new List();

/** Of the last body: a hash of all but its variable tokens. */
export let shapeHash: u64 = 0;
/** A hash of those tokens with ids and generated suffixes masked, and one with digits masked too. */
export let formWithDigits: u64 = 0;
export let formWithoutDigits: u64 = 0;

/** The next digit, backslash or hyphen that may start a suffix. It may lie past the end. */
function nextCue(from: usize, end: usize): usize {
  for (let at = from; at < end; at += 16) {
    const bytes = v128.load(at);
    const hyphens = v128.andnot(equal(bytes, HYPHEN), letters(v128.load(at, 6)));
    const cues = i8x16.bitmask(v128.or(v128.or(digits(bytes), equal(bytes, BACKSLASH)), hyphens));
    if (cues !== 0) return at + ctz(cues);
  }
  return end;
}

function tokenEnd(from: usize): usize {
  let at = from;
  let breaks = tokenBreaks(at);
  for (; breaks === 0; breaks = tokenBreaks(at)) at += 16;
  return at + ctz(breaks);
}

function tokenStart(from: usize, floor: usize): usize {
  for (let at = from; at > floor; at -= 16) {
    const breaks = tokenBreaks(at - 16);
    if (breaks !== 0) return max(floor, at - clz(breaks << 16));
  }
  return floor;
}

function endsInSuffix(hyphen: usize, floor: usize): bool {
  for (let at = hyphen + 1; at < hyphen + 6; at++) if (!(classAt(at) & SUFFIX_LETTER)) return false;
  return tokenEnd(hyphen) === hyphen + 6 && tokenStart(hyphen, floor) < hyphen;
}

/** How many bytes after a backslash belong to its escape. They are never part of a token. */
function escapeLength(letter: u8): usize {
  if (letter === 0x75 /* u */) return 5;
  if (letter === 0x55 /* U */) return 9;
  return letter === 0x78 /* x */ ? 3 : 1;
}

function addForms(withDigits: u64, withoutDigits: u64): void {
  formWithDigits = mix(formWithDigits, withDigits);
  formWithoutDigits = mix(formWithoutDigits, withoutDigits);
}

/** False if the token is no number, address or timestamp. */
function addNumber(start: usize, end: usize): bool {
  if (classAt(start) & LETTER) return false;
  let withDigits: u64 = 0;
  let withoutDigits: u64 = 0;
  for (let at = start; at < end; at++) {
    if (!(classAt(at) & NUMERIC)) return false;
    const byte = load<u8>(at);
    withDigits = withDigits * 131 + byte;
    withoutDigits = withoutDigits * 131 + (<u32>(byte - 0x30) <= 9 ? 0x30 : byte);
  }
  addForms(withDigits, withoutDigits);
  return true;
}

function pushForms(start: usize, end: usize): void {
  copy.bytes = 0;
  copy.append(start, end);
  const copyEnd = copy.data + copy.bytes;
  store<u8>(copyEnd, 0);
  maskIds(copy.data, copyEnd);
  maskSuffixes(copy.data, copyEnd);
  tokenForms.pushHash(hashBytes(copy.data, copyEnd));
  maskDigits(copy.data, copyEnd);
  tokenForms.pushHash(hashBytes(copy.data, copyEnd));
}

function addName(start: usize, end: usize): void {
  const hash = hashBytes(start, end);
  if (end - start <= 2 || end - start >= MAX_NAME_BYTES) {
    addForms(hash, hash);
    return;
  }
  const position = tokens.positionOf(hash, start, end);
  if (4 * position === tokenForms.length) pushForms(start, end);
  tokenLists.items.push(position);
  addForms(tokenForms.hashAt(2 * position), tokenForms.hashAt(2 * position + 1));
}

/** The byte at `end` is no part of a token. */
export function readTokens(body: usize, end: usize): void {
  let hash: u64 = 0;
  let textStart = body;
  let floor = body;
  formWithDigits = formWithoutDigits = 0;
  spans.bytes = 0;
  for (let at = nextCue(body, end); at < end; at = nextCue(at, end)) {
    if (load<u8>(at) === BACKSLASH) {
      at = floor = at + 1 + escapeLength(load<u8>(at, 1));
    } else if (load<u8>(at) === HYPHEN && !endsInSuffix(at, floor)) {
      at++;
    } else {
      const start = tokenStart(at, floor);
      hash = mix(hash, hashBytes(textStart, start));
      at = floor = textStart = tokenEnd(at);
      spans.push(<u32>start);
      spans.push(<u32>at);
      if (!addNumber(start, at)) addName(start, at);
    }
  }
  shapeHash = mix(hash, hashBytes(textStart, end));
  tokenLists.endRow();
}

/** The last body with "0" for each variable token. */
export function blankTokens(body: usize, end: usize): List {
  let textStart = body;
  copy.bytes = 0;
  for (let at: u32 = 0; at < spans.length; at += 2) {
    copy.append(textStart, spans.at(at));
    store<u8>(copy.extend(1), 0x30);
    textStart = spans.at(at + 1);
  }
  copy.append(textStart, end);
  return copy;
}

export function clearTokens(): void {
  tokens.clear();
  tokenLists.clear();
  tokenForms.bytes = 0;
}
