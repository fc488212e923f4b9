import { BACKTICK, codeAt, GREATER, LESS, lastCode, TILDE } from "./chars.ts";

const ESC = "\x1b";
const NO_BREAK_SPACE = "\u00a0";
const BYTE_ORDER_MARK = "\ufeff";
/** What web pages and pagers show in place of the escape character, with the bracket that follows it. */
const SHOWN_ESCAPES = ["\ufffd[", "^[["];
const CONTROLS = [ESC, "\0", NO_BREAK_SPACE, BYTE_ORDER_MARK, ...SHOWN_ESCAPES];
/** `journalctl -o export` writes a 64-bit length before a value that has line ends or control characters. */
const BINARY_LENGTH = "^[^]{0,2}\0{6}(?!\0)";
const INVISIBLE = new RegExp(
  `${BINARY_LENGTH}|${ESC}(?:\\[[\\d;?]{0,40}[A-Za-z]|\\(B)|(?:\ufffd|\\^\\[)\\[[\\d;]{0,40}m|\0|${BYTE_ORDER_MARK}`,
  "g",
);

/** Cheap enough to ask of a whole piece of a file, which spares its lines the cleaning. */
export function hasControls(text: string): boolean {
  return CONTROLS.some((control) => text.includes(control));
}

/** Drops colour codes, NULs and the byte-order marks of joined files, and mends the spaces that web pages put in. */
export function withoutControls(text: string): string {
  return hasControls(text) ? text.replace(INVISIBLE, "").replaceAll(NO_BREAK_SPACE, " ") : text;
}

/** A line less the Markdown or HTML around it. */
export interface Unmarked {
  text: string;
  /** A code block starts or ends before the text. */
  fenceBefore: boolean;
  fenceAfter: boolean;
  quoted: boolean;
}

export function mayHaveMarkup(line: string): boolean {
  if (line === "") return false;
  const first = line.charCodeAt(0);
  const last = lastCode(line);
  if (first === BACKTICK || first === GREATER || first === LESS || first === TILDE) return true;
  return last === BACKTICK || last === GREATER || codeAt(line, 2) === BACKTICK;
}

const QUOTING = /^(?:> ?){1,8}/;
const FENCE_BEFORE =
  /^ {0,4}(?:(?:`{3,9}|~{3,9})(?: ?[\w-]{0,20}\s*$)?|(?:<\/?(?:pre|code|details)\b[^<>]{0,200}>){1,4})/;
const FENCE_AFTER = /(?:`{3,9}|(?:<\/(?:pre|code|details)>){1,3})\s*$/;
const INLINE_CODE = /^`([^`]*)(?:`\s*)?$|^([^`]*)`\s*$/;

export function withoutMarkup(line: string, mayBeQuoted: boolean): Unmarked {
  const unquoted = mayBeQuoted ? line.replace(QUOTING, "") : line;
  const opened = unquoted.replace(FENCE_BEFORE, "");
  const closed = opened.replace(FENCE_AFTER, "");
  const inline = INLINE_CODE.exec(closed);
  return {
    text: inline ? (inline[1] ?? inline[2]!) : closed,
    fenceBefore: opened.length < unquoted.length,
    fenceAfter: closed.length < opened.length,
    quoted: unquoted.length < line.length,
  };
}

const ELISION =
  /^\s{0,8}(?:[[<(]? ?(?:\.{3,9}|…|snip(?:ped)?|truncated) ?[\]>)]?|lines \d+-\d+\S{0,12}(?: \(END\))?)\s*$/i;
const PROMPT = /^(?:\[?[\w.-]{1,40}@[\w.-]{1,80}[: ][^$#]{0,120}[$#]|PS [A-Z]:\\[^>]{0,200}>|[$❯➜])(?: |$)/;

/** A shell prompt, or what people and pagers write where they left lines out. No entry continues across it. */
export function interruptsLog(text: string): boolean {
  return ELISION.test(text) || PROMPT.test(text);
}
