// The byte-level hot path: everything here runs for each entry, or for each of its bytes.
import type { Uint32List } from "../lists.ts";
import { ABSENT, HashIndex } from "./hash-index.ts";

/** Only this much of a body gives its shape and tokens. */
export const MAX_BODY_BYTES = 1 << 16;
const MAX_TOKEN_BYTES = 320;

const LETTER = 1;
const DIGIT = 2;
const JOINER = 4;
const CLASSES = Uint8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[A-Za-z]/.test(character)) return LETTER;
  if (/\d/.test(character)) return DIGIT;
  return /[_.-]/.test(character) ? JOINER : 0;
});

/** Kubernetes ends a generated name in five of these letters and some digits. One name in four has no digit. */
const SUFFIX_LETTERS = Uint8Array.from(
  CLASSES,
  (_, code) => +"bcdfghjklmnpqrstvwxz".includes(String.fromCharCode(code)),
);

const HYPHEN = 0x2d;
const ZERO = 0x30;
const BACKSLASH = 0x5c;
const NEWLINE = 0x0a;
const HIGH_FACTOR = 0x9e3779b1 | 0;
const LOW_FACTOR = 0x85ebca6b | 0;
const VARIABLE_MARK = 0x2545f491;

function mixHigh(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, HIGH_FACTOR);
  return mixed ^ (mixed >>> 15);
}

function mixLow(hash: number, value: number): number {
  const mixed = Math.imul((hash + value) | 0, LOW_FACTOR);
  return mixed ^ (mixed >>> 13);
}

/** How many bytes after a backslash belong to its escape. They are never part of a token. */
function escapeLength(letter: number): number {
  if (letter === 0x75 /* u */) return 5;
  if (letter === 0x55 /* U */) return 9;
  return letter === 0x78 /* x */ ? 3 : 1;
}

function isVariable(bytes: Uint8Array, start: number, end: number, classes: number): boolean {
  if (classes & DIGIT) return true;
  if (end - start < 7 || bytes[end - 6] !== HYPHEN) return false;
  for (let at = end - 5; at < end; at++) if (SUFFIX_LETTERS[bytes[at]!] === 0) return false;
  return true;
}

/** The distinct tokens of a segment, as bytes with a newline after each. */
export class TokenDictionary {
  private readonly index = new HashIndex();
  private bytes = new Uint8Array(1 << 16);
  private length = 0;

  get count(): number {
    return this.index.size;
  }

  positionOf(source: Uint8Array, start: number, end: number, high: number, low: number): number {
    const known = this.index.get(high, low);
    if (known !== ABSENT) return known;
    if (this.length + MAX_TOKEN_BYTES >= this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    let to = this.length;
    for (let at = start; at < end; at++) bytes[to++] = source[at]!;
    bytes[to] = NEWLINE;
    this.length = to + 1;
    this.index.add(high, low, this.count);
    return this.count - 1;
  }

  /** Gives the tokens, and starts empty again. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.length);
    this.length = 0;
    this.index.clear();
    return taken;
  }
}

/** Holds one body at a time as UTF-8. `high` and `low` are the halves of the hash that the last call made. */
export class BodyBytes {
  high = 0;
  low = 0;
  private length = 0;
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();
  private readonly bytes = new Uint8Array(MAX_BODY_BYTES + 16);
  private readonly room = this.bytes.subarray(0, MAX_BODY_BYTES);
  private readonly words = new Int32Array(this.bytes.buffer);

  /** Takes a body and hashes all of it, four bytes at a time. */
  load(body: string): void {
    const { bytes, words } = this;
    const length = this.encoder.encodeInto(body, this.room).written;
    bytes[length] = bytes[length + 1] = bytes[length + 2] = 0;
    let high = body.length;
    let low = 1;
    for (let at = 0, end = (length + 3) >> 2; at < end; at++) {
      high = mixHigh(high, words[at]!);
      low = mixLow(low, words[at]!);
    }
    this.length = length;
    this.high = high;
    this.low = low;
  }

  /** Hashes the body without its variable tokens, and adds those that could be names to `found`. */
  hashShape(dictionary: TokenDictionary, found: Uint32List): void {
    const { bytes, length } = this;
    let high = 0;
    let low = 1;
    for (let at = 0; at < length; at++) {
      const start = at;
      let classes = 0;
      let tokenHigh = 0;
      let tokenLow = 0;
      // The zero after the body ends its last token.
      let byte = bytes[at]!;
      for (let kind = CLASSES[byte]!; kind !== 0; kind = CLASSES[byte]!) {
        classes |= kind;
        tokenHigh = Math.imul(tokenHigh ^ byte, HIGH_FACTOR);
        tokenLow = (Math.imul(tokenLow, 65_599) + byte) | 0;
        byte = bytes[++at]!;
      }
      if (isVariable(bytes, start, at, classes)) {
        if (classes & LETTER && at - start > 2 && at - start < MAX_TOKEN_BYTES) {
          found.push(dictionary.positionOf(bytes, start, at, tokenHigh, tokenLow));
        }
        tokenHigh = tokenLow = VARIABLE_MARK;
      }
      if (byte === BACKSLASH) {
        for (const end = Math.min(at + escapeLength(bytes[at + 1]!), length - 1); at < end; ) {
          tokenHigh = mixHigh(tokenHigh, bytes[++at]!);
        }
      }
      high = mixHigh(high, (tokenHigh + byte) | 0);
      low = mixLow(low, tokenLow ^ (byte << 24));
    }
    this.high = high;
    this.low = low;
  }

  /** The body with "0" for each variable token: the text that `hashShape` hashed. It uses the body up. */
  blank(): string {
    const { bytes, length } = this;
    let to = 0;
    for (let at = 0; at < length; ) {
      let start = at;
      let classes = 0;
      for (; CLASSES[bytes[at]!] !== 0; at++) classes |= CLASSES[bytes[at]!]!;
      if (isVariable(bytes, start, at, classes)) {
        bytes[to++] = ZERO;
        start = at;
      }
      at = Math.min(length, at + 1 + (bytes[at] === BACKSLASH ? escapeLength(bytes[at + 1]!) : 0));
      while (start < at) bytes[to++] = bytes[start++]!;
    }
    return this.decoder.decode(bytes.subarray(0, to));
  }
}
