import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { parseFields } from "@klogline/parser/scan/decode";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { Body, IncidentIndex } from "../../store/incident/incident-index.ts";
import { type FieldReader, readerOf } from "./readers.ts";

/*
 * Parsing a million entries takes several seconds. But the entries of one shape differ only in their tokens with a
 * digit, so one of them shows whether all have the field, whether its value is the same in all, and where it stands.
 */

/** Compiling an expression costs about as much as parsing this many entries. */
const PARSED_BEFORE_LOCATING = 50;
const LONGEST_LOCATED = 4000;
const MOST_PLACES_TRIED = 20;
const TOKEN = /[\w.-]+/g;
const DIGIT = /\d/;

type ShapeReader = (entry: EntryIndex) => string | undefined;

/** Visits each marked entry that has the field, in the order of the files. */
export function eachValue(
  index: IncidentIndex,
  key: string,
  marked: Uint8Array,
  visit: (entry: EntryIndex, value: string) => void,
): void {
  const reader = readerOf(index, key);
  const shapes = index.columns.shape;
  const byShape = new Array<ShapeReader | undefined>(index.shapeIsWhole.length).fill(undefined);
  for (let entry = 0, { length } = marked; entry < length; entry++) {
    if (marked[entry] === 0) continue;
    const shape = shapes[entry]!;
    byShape[shape] ??= shapeReader(index, key, reader, entry);
    const value = byShape[shape](entry);
    if (value !== undefined) visit(entry, value);
  }
}

function shapeReader(index: IncidentIndex, key: string, reader: FieldReader, example: EntryIndex): ShapeReader {
  if (!reader.appliesTo(example)) return () => undefined;
  if (index.shapeIsWhole[index.columns.shape[example]!] === 0) return (entry) => reader.read(index.bodyOf(entry));
  const body = index.bodyOf(example);
  const value = reader.read(body);
  // "disk1" and "disk2" are one key to a shape.
  const keyMayVary = DIGIT.test(key) && parseFields(body.syntax, body.text).some((field) => DIGIT.test(field.key));
  if (!keyMayVary && !DIGIT.test(value ?? "")) return () => value;
  let parsed = 0;
  let locator: RegExp | undefined;
  return (entry) => {
    const own = index.bodyOf(entry);
    if (parsed++ === PARSED_BEFORE_LOCATING) locator = locatorOf(own, key, reader);
    return locator?.exec(own.text)?.[1] ?? reader.read(own);
  };
}

/** An expression that captures the value in bodies that, up to its end, are like this one but for their digit tokens. */
function locatorOf(body: Body, key: string, reader: FieldReader): RegExp | undefined {
  const { text } = body;
  const value = reader.read(body);
  if (!value || text.length > LONGEST_LOCATED) return undefined;
  const start = placeOf(body, value, reader);
  if (start === undefined) return undefined;
  const end = start + value.length;
  const splitsToken = (at: number): boolean => /^[\w.-]{2}$/.test(text.charAt(at - 1) + text.charAt(at));
  if (splitsToken(start) || splitsToken(end)) return undefined;
  const next = end < text.length ? escapeRegex(text.charAt(end)) : "$";
  return new RegExp(`^${likeness(text.slice(0, start), key)}(${likeness(value, "")})${next}`);
}

/** The value may stand in the body more than once. Its place is the one where a change shows in what is read. */
function placeOf(body: Body, value: string, reader: FieldReader): number | undefined {
  const altered = DIGIT.test(value)
    ? value.replace(DIGIT, (digit) => (digit === "1" ? "2" : "1"))
    : value.replace(/[a-z]/i, (letter) => (letter === "x" ? "y" : "x"));
  if (altered === value) return undefined;
  let at = body.text.indexOf(value);
  for (let tries = 0; at >= 0 && tries < MOST_PLACES_TRIED; tries++, at = body.text.indexOf(value, at + 1)) {
    const text = body.text.slice(0, at) + altered + body.text.slice(at + value.length);
    if (reader.read({ ...body, text }) === altered) return at;
  }
  return undefined;
}

/** The text as an expression in which each token with a digit, unless it is part of the key, may be any token. */
function likeness(text: string, key: string): string {
  const keyTokens: string[] = key.match(TOKEN) ?? [];
  return text.replace(/[\w.-]+|[^\w.-]+/g, (run) =>
    DIGIT.test(run) && !keyTokens.includes(run) ? TOKEN.source : escapeRegex(run),
  );
}
