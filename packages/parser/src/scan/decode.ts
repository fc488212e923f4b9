import type { Syntax } from "../model/entry.ts";
import { accessFields } from "./formats/access-log.ts";
import { columnFields, withoutColumns } from "./formats/columns.ts";
import { FIELD_ROLES, type FieldRole } from "./lines/field-roles.ts";
import { endOfJsonValue, JsonPairs, KlogPairs, LogfmtPairs, type Pairs } from "./lines/pairs.ts";
import { endOfQuoted, undoEscapes, unquote } from "./lines/quoted.ts";

export interface Field {
  key: string;
  value: string;
}

/** A logfmt or JSON body, with values as written. */
interface Parts {
  message: string | undefined;
  fields: Field[];
  /** What follows the last pair that could be read. */
  rest: string;
}

/**
 * The message that people read and rules match. Every structured syntax comes out in klog's notation, as
 * `"Probe failed" pod="shop/cart-0"`, with escapes undone, so that one rule fits them all.
 */
export function decodeMessage(syntax: Syntax, written: string): string {
  const body = withoutPadding(written);
  const message = syntax === "json" || syntax === "logfmt" ? decodeRecord(syntax, body) : decodeText(syntax, body);
  return message.includes('\\"') ? message.replace(/(?<!\\)\\+"/g, '"') : message;
}

const FIELDS_OF_COLUMNS: Partial<Record<Syntax, (body: string) => Map<string, string>>> = {
  access: accessFields,
  columns: columnFields,
};

/** An entry's keys and decoded values, other than its time, level, call site and message. Of a repeated key, the last. */
export function parseFields(syntax: Syntax, written: string): Field[] {
  const body = withoutPadding(written);
  const fields = FIELDS_OF_COLUMNS[syntax]?.(body) ?? new Map<string, string>();
  if (syntax === "json" || syntax === "logfmt") {
    for (const { key, value } of partsOf(syntax, body).fields) {
      fields.set(key, syntax === "json" ? jsonText(value) : unquote(value));
    }
  } else if (isStructured(syntax, body)) {
    const pairs = new KlogPairs().open(body, endOfQuoted(body, 0));
    while (pairs.next()) fields.set(pairs.key, pairs.isBlock ? blockText(pairs.value) : unquote(pairs.value));
  }
  return Array.from(fields, ([key, value]) => ({ key, value }));
}

/** Text copied from a terminal has spaces at the ends of its lines. */
function withoutPadding(body: string): string {
  if (!body.includes(" \n")) return body.trimEnd();
  return body
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}

function isStructured(syntax: Syntax, body: string): boolean {
  return syntax === "klog" && body.startsWith('"');
}

/** Most escapes are of quotes, which are undone in every syntax and need no walk over the pairs. */
const OTHER_THAN_QUOTE = /\\(?![\\"])/;

/** Only quoted strings have escapes: the `\n` in a bare `C:\node` is none. */
function decodeText(syntax: Syntax, body: string): string {
  if (syntax === "columns") return withoutColumns(body);
  if (!isStructured(syntax, body) || !body.includes("\\") || !OTHER_THAN_QUOTE.test(body)) return body;
  const pairs = new KlogPairs().open(body, endOfQuoted(body, 0));
  let message = undoEscapes(body.slice(0, pairs.end));
  while (pairs.next()) message += ` ${pairs.key}=${decodedInPlace(pairs.value)}`;
  return message + body.slice(pairs.end);
}

function decodedInPlace(value: string): string {
  return /^["{[]/.test(value) ? undoEscapes(value) : value;
}

/** journalctl turns the tab before each of a block's lines into eight spaces. */
function blockText(block: string): string {
  return block
    .slice("<\n".length)
    .replace(/\n ?>$/, "")
    .replace(/^(?:\t| {1,8})/gm, "");
}

function decodeRecord(syntax: "json" | "logfmt", body: string): string {
  const { message, fields, rest } = partsOf(syntax, body);
  if (message === undefined && fields.length === 0) return body;
  const words = fields.map(
    ({ key, value }) => `${key}=${syntax === "json" ? jsonValue(value) : decodedInPlace(value)}`,
  );
  if (message !== undefined) {
    const text = unquote(message).trimEnd();
    words.unshift(fields.length === 0 ? text : `"${text}"`);
  }
  return words.join(" ") + rest;
}

function partsOf(syntax: "json" | "logfmt", body: string): Parts {
  const pairs: Pairs = (syntax === "json" ? new JsonPairs() : new LogfmtPairs()).open(body, 0);
  const taken = new Set<FieldRole>();
  const fields: Field[] = [];
  let message: string | undefined;
  while (pairs.next()) {
    const role = FIELD_ROLES.get(pairs.key);
    if (role === undefined || taken.has(role)) fields.push({ key: pairs.key, value: pairs.value });
    else taken.add(role);
    if (role === "message") message ??= pairs.value;
  }
  const rest = body.slice(pairs.end);
  return { message, fields, rest: syntax === "json" ? rest.replace(/^\s*\},?/, "") : rest };
}

function jsonValue(value: string): string {
  return referenceList(value) ?? `"${jsonText(value)}"`;
}

function jsonText(value: string): string {
  if (value.startsWith('"')) return unquote(value);
  return reference(value) ?? referenceList(value) ?? undoEscapes(value);
}

/** `{"name":"cart-0","namespace":"shop"}` as text klog writes it. */
function reference(value: string): string | undefined {
  if (!value.startsWith("{")) return undefined;
  const pairs = new JsonPairs().open(value, 0);
  let name: string | undefined;
  let prefix = "";
  while (pairs.next()) {
    if (pairs.key === "name") name = unquote(pairs.value);
    else if (pairs.key === "namespace") prefix = `${unquote(pairs.value)}/`;
    else return undefined;
  }
  return name === undefined ? undefined : prefix + name;
}

function referenceList(value: string): string | undefined {
  if (!value.startsWith("[{")) return undefined;
  const names: string[] = [];
  for (let at = 1; at < value.length; at++) {
    const end = endOfJsonValue(value, at);
    const name = reference(value.slice(at, end));
    if (name === undefined) return undefined;
    names.push(`"${name}"`);
    at = end;
  }
  return `[${names.join(",")}]`;
}
