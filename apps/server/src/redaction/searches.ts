import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { type Edit, REMOVED } from "@klogline/parser/redact/edit";
import { isReserved } from "@klogline/parser/redact/vocabulary";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { originalLinesOf } from "../query/entry-view.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import type { Pair } from "./counterparts.ts";

/** A class, a count, a group's name, flags or an escape such as \d; or else a run of plain text. */
const SYNTAX_OR_LITERAL =
  /\[(?:\\.|[^\]\\])*\]|\{[\d,]*\}|\(\?<\w+>|^\(\?[ims]+\)|\\[pPk][{<]\w+[}>]|\\[A-Za-z\d]|((?:[^$()*+?.[\\\]^{|}]|\\[^A-Za-z\d]|\.(?![*+?{]))+)/g;

function matchesOf(index: IncidentIndex, text: string): Promise<Uint8Array> {
  return index.search({ kind: "substring", text });
}

/** Where a position lies after the edits. Within a pseudonym it keeps its place, if that is as long as its word. */
function afterEdits(edits: Edit[], at: number): number {
  let shift = 0;
  for (const { start, end, text } of edits) {
    if (start >= at) break;
    if (at < end) return shift + start + Math.min(at - start, text.length);
    shift += text.length - (end - start);
  }
  return at + shift;
}

/** What stands in the copy where the text stands in an entry of the original, such as half a pseudonym for half a name. */
export function textInPlaceOf({ original, redactor }: Pair, entry: EntryIndex, text: string): string | undefined {
  for (const { text: line } of originalLinesOf(original, entry)) {
    const at = line.toLowerCase().indexOf(text.toLowerCase());
    if (at < 0) continue;
    let edits: Edit[] = [];
    const [redacted = ""] = redactor.pieces([line], (_, made) => {
      edits = made;
    });
    return redacted.slice(afterEdits(edits, at), afterEdits(edits, at + text.length)) || undefined;
  }
  return undefined;
}

/**
 * The text that finds in the copy what this one finds in the original. People search for halves of names and for
 * passwords, which no rule recognises, so the result is always text that the copy holds anyway.
 */
export async function translateText(pair: Pair, text: string): Promise<string> {
  const { original, copy, redactor } = pair;
  const wanted = await matchesOf(original, text);
  const first = wanted.indexOf(1);
  const redacted = redactor.text(text);
  const inPlace = first < 0 ? undefined : textInPlaceOf(pair, first, text);
  let best: { text: string; misses: number } | undefined;
  for (const candidate of new Set([redacted, redactor.name(text), inPlace ?? redacted])) {
    const found = await matchesOf(copy, candidate);
    if (!found.some((isFound, entry) => isFound === 1 && (first < 0 || wanted[entry] === 1))) continue;
    const misses = found.reduce((sum, isFound, entry) => sum + Number(isFound !== wanted[entry]), 0);
    if (!best || misses < best.misses) best = { text: candidate, misses };
  }
  if (best) return best.text;
  if ((text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).every(isReserved)) return redacted;
  // A search that found nothing must still find nothing.
  return first < 0 ? `${REMOVED} SEARCH` : REMOVED;
}

/** Translates the plain text in a regular expression, and leaves its syntax. */
export async function translateRegex(pair: Pair, source: string): Promise<string> {
  let translated = "";
  let at = 0;
  for (const { 0: whole, 1: literal, index } of source.matchAll(SYNTAX_OR_LITERAL)) {
    if (literal === undefined) continue;
    translated += source.slice(at, index) + (await translateLiteral(pair, literal));
    at = index + whole.length;
  }
  return translated + source.slice(at);
}

/** A bare dot is most often meant as a dot, as in an address. Where it is not, it parts two texts. */
async function translateLiteral(pair: Pair, literal: string): Promise<string> {
  const text = literal.replace(/\\(.)/g, "$1");
  const parts = literal.split(/(?<!\\)\./);
  if (parts.length > 1 && !(await matchesOf(pair.original, text)).includes(1)) {
    return (await Promise.all(parts.map((part) => translateLiteral(pair, part)))).join(".");
  }
  const translated = /[\p{L}\p{N}]/u.test(text) ? await translateText(pair, text) : text;
  return translated === text ? literal : escapeRegex(translated);
}
