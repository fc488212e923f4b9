import { SLOT } from "../../scan/table.ts";
import { endOfBrackets } from "./fields.ts";

/** SLOT as one character, so expressions can name it in a class. A control code that keeps strings one byte wide. */
export const HOLE = "\x80";

const STRUCTURE_START = /\{|\[(?<=(?:=|\bmap|: ).)(?=[^\]]{0,200}[ ,:"])/g;
const DAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)";
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
const DATE = new RegExp(
  `\\b(?:${DAY},? )?(?:${HOLE} )?${MONTH} +${HOLE}(?:[ :]${HOLE})*(?: [A-Z]{3,4}(?= ${HOLE}))?`,
  "g",
);
const UNIT = new RegExp(`${HOLE} ?(?:[KMGT]i?B|k?B|bytes|[mµn]s|sec|UTC|GMT)\\b`, "g");
/** A quoted name, but for an Event's type and reason, which say what it is about. */
const QUOTED_NAME = /(["'`])(?<![\w>].|(?:reason|type): .)[^\s"'`]*\1(?!\w)/g;
const VALUE = /=(?<=[\w\x80\])]=)(?:"[^"]*"|[^\s,;()[\]{}"=]+(?![^\s,;()[\]{}"]))/g;
/** A run of the characters that names, paths and addresses are made of, if it is more than a plain word. */
const NAME =
  /(?<![\w-])[\w-]*(?:[\x80~/\\$@%+]|(?<=\w)(?:[.?&](?=[\w\x80/])|:(?=[/\\])))(?:[\w\x80~/\\$@%+-]|[.?&](?=[\w\x80/])|:(?=[/\\]))*/g;
const QUERY = /\?[\w\x80.-]+=[^\s"']*/g;
const LITERAL = /\b(?:true|false|null|nil(?=>)|[a-f]{8,})(?<![./-]\w+)(?![\w=/-]|\.\w)/gi;
const LOCATOR = /^[/~]\S|^\w+:[/\\]|@.|[/\\].*[/\\.]|\..*[./]|\.(?:com|net|org|io|edu|local|internal)$/;
/** A qualified exception or constant says what happened, not to whom. */
const QUALIFIED = /^[\w.$]+(?:Exception|Error|\.[A-Z]+_[A-Z_]+)$/;
/** One value may be written as several: an address and its port, a time, a list, a size and its rounded form. */
const HOLES = /[<#]?\x80(?:(?:[ ,:;|#=*<>.]|\b[a-f]{2}:){0,8}(?:\x80|\(\x80?\)|\[\x80?\])|:[a-f]{2}\b)*/g;

function maskStructures(text: string): string {
  let masked = "";
  let from = 0;
  STRUCTURE_START.lastIndex = 0;
  for (let match = STRUCTURE_START.exec(text); match !== null; match = STRUCTURE_START.exec(text)) {
    masked += text.slice(from, match.index) + (match[0] === "{" ? `{${HOLE}}` : `[${HOLE}]`);
    from = endOfBrackets(text, match.index);
    STRUCTURE_START.lastIndex = from;
  }
  return masked + text.slice(from);
}

/** A run with a hole in it is one value. Any other is judged by its form. */
function maskName(name: string, at: number, text: string): string {
  if (name.includes(HOLE)) return HOLE;
  const end = at + name.length;
  if (text[end] === "=") return name;
  const hasPort = text.startsWith(`:${HOLE}`, end) && name.includes(".");
  return hasPort || (LOCATOR.test(name) && !QUALIFIED.test(name)) ? HOLE : name;
}

/** The first step of masking. It is quick, and makes most of a log's shapes equal. */
export function maskQuoted(text: string): string {
  return text.replace(QUOTED_NAME, `$1${HOLE}$1`);
}

/** The second step: dumped structures, dates, sizes, paths, addresses, host names and the values of keys. */
export function maskUnquoted(text: string): string {
  return maskStructures(text)
    .replaceAll(SLOT, HOLE)
    .replace(DATE, HOLE)
    .replace(UNIT, HOLE)
    .replace(QUERY, "")
    .replace(NAME, maskName)
    .replace(LITERAL, HOLE)
    .replaceAll(`<${HOLE}>`, HOLE)
    .replace(HOLES, HOLE)
    .replace(HOLES, HOLE)
    .replace(VALUE, `=${HOLE}`)
    .replaceAll(`=${HOLE}{${HOLE}}`, `=${HOLE}`);
}

/** Masks all that is variable by its form or position. */
export function maskValues(text: string): string {
  return maskUnquoted(maskQuoted(text));
}

export function showHoles(text: string): string {
  return text.replaceAll(HOLE, SLOT);
}
