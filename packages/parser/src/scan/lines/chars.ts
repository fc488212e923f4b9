export const TAB = 0x09;
export const CR = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const PLUS = 0x2b;
export const COMMA = 0x2c;
export const DASH = 0x2d;
export const DOT = 0x2e;
export const SLASH = 0x2f;
export const ZERO = 0x30;
export const COLON = 0x3a;
export const LESS = 0x3c;
export const EQUALS = 0x3d;
export const GREATER = 0x3e;
export const LETTER_T = 0x54;
export const LETTER_Z = 0x5a;
export const OPEN_BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_BRACKET = 0x5d;
export const BACKTICK = 0x60;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;
export const TILDE = 0x7e;

/** The code at `at`, or 0 past the end. V8 deoptimises a `charCodeAt` that reads past the end. */
export function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : 0;
}

/** As `startsWith`, which in V8 is several times slower. */
export function hasAt(text: string, at: number, part: string): boolean {
  return text.slice(at, at + part.length) === part;
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

export function isBlank(code: number): boolean {
  return code === SPACE || code === TAB;
}

export function skipBlanks(text: string, at: number): number {
  let end = at;
  while (isBlank(codeAt(text, end))) end++;
  return end;
}

/** The code of the last character that is no blank, or 0. */
export function lastCode(text: string): number {
  for (let at = text.length - 1; at >= 0; at--) {
    const code = text.charCodeAt(at);
    if (!isBlank(code)) return code;
  }
  return 0;
}

/** Matches a sticky pattern at `at`. Its `lastIndex` is then the end of the match. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where a sticky pattern's match at `at` ends, or -1. It allocates nothing. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** A copy that is safe to keep: a slice would keep alive the whole piece of the file that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
