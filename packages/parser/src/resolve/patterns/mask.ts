import { SLOT } from "../../scan/table.ts";
import { endOfBrackets } from "./fields.ts";

/** SLOT as one character, from the private use area, so that expressions can name it in a class. */
export const HOLE = "\uE000";

const STRUCTURE_START = /\{|(?<==|\bmap|: )\[(?=[^\]]{0,200}[ ,:"])/g;
const DAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)";
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
const DATE = new RegExp(
  `\\b(?:${DAY},? )?(?:${HOLE} )?${MONTH} +${HOLE}(?:[ :]${HOLE})*(?: [A-Z]{3,4}(?= ${HOLE}))?`,
  "g",
);
const UNIT = new RegExp(`${HOLE} ?(?:[KMGT]i?B|k?B|bytes|[mµn]s|sec|UTC|GMT)\\b`, "g");
/** A quoted name, but for an Event's type and reason, which say what it is about. */
const QUOTED_NAME = /(?<![\w\uE000]|reason: |type: )(["'`])[^\s"'`]*\1(?!\w)/g;
const VALUE = /(?<=[\w\uE000\])]=)(?:"[^"]*"|[^\s,;()[\]{}"=]+(?![^\s,;()[\]{}"]))/g;
/** A run of the characters that names, paths and addresses are made of. */
const NAME = /[\w\uE000~/\\$@%+-](?:[\w\uE000~/\\$@%+-]|[.?&](?=[\w\uE000/])|:(?=[/\\]))*/g;
const QUERY = /(?<=[\w\uE000/])\?[\w\uE000.-]+=[^\s"']*/g;
const LITERAL = /^(?:true|false|null|nil|[a-f]{8,})$/i;
const LOCATOR = /^[/~]\S|^\w+:[/\\]|@.|[/\\].*[/\\.]|\..*[./]|\.(?:com|net|org|io|edu|local|internal)$/;
/** A qualified exception or constant says what happened, not to whom. */
const QUALIFIED = /^[\w.$]+(?:Exception|Error|\.[A-Z]+_[A-Z_]+)$/;
/** One value may be written as several: an address and its port, a time, a list, a size and its rounded form. */
const HOLES = /[<#]?\uE000(?:(?:[ ,:;|#=*<>.]|\b[a-f]{2}:){0,8}(?:\uE000|\(\uE000?\)|\[\uE000?\])|:[a-f]{2}\b)*/g;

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

function maskName(name: string, at: number, text: string): string {
  if (name.includes(HOLE)) return HOLE;
  const end = at + name.length;
  if (text[end] === "=") return name;
  const hasPort = text.startsWith(`:${HOLE}`, end) && name.includes(".");
  const varies = hasPort || LITERAL.test(name) || (LOCATOR.test(name) && !QUALIFIED.test(name));
  return varies ? HOLE : name;
}

/** Masks what is variable by its form: dates, paths, addresses, host names, dumped structures and quoted names. */
export function maskNames(text: string): string {
  return maskStructures(text.replaceAll(SLOT, HOLE))
    .replace(DATE, HOLE)
    .replace(UNIT, HOLE)
    .replace(QUERY, "")
    .replace(QUOTED_NAME, `$1${HOLE}$1`)
    .replace(NAME, maskName)
    .replaceAll(`<${HOLE}>`, HOLE)
    .replace(HOLES, HOLE)
    .replace(HOLES, HOLE);
}

/** Also masks the value of each `key=value`. */
export function maskValues(text: string): string {
  const masked = maskNames(text);
  return masked.includes("=") ? masked.replace(VALUE, HOLE).replaceAll(`=${HOLE}{${HOLE}}`, `=${HOLE}`) : masked;
}

export function showHoles(text: string): string {
  return text.replaceAll(HOLE, SLOT);
}
