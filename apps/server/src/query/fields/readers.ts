import { partOfKey, type VariablePart } from "@klogline/parser/model/fields";
import { decodeMessage, parseFields } from "@klogline/parser/scan/decode";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { Body, IncidentIndex } from "../../store/incident/incident-index.ts";
import { labelOfPart, partsOfCause, partsOfPattern, piecesOfCause, piecesOfPattern } from "./variable-parts.ts";

const COLUMN_CHARS = 500;

/** Reads one parsed field, or one variable part of a pattern or an error cluster. */
export interface FieldReader {
  label: string;
  /** False rules the entry out without a look at its text. */
  appliesTo(entry: EntryIndex): boolean;
  read(body: Body): string | undefined;
}

export function readerOf(index: IncidentIndex, key: string): FieldReader {
  const part = partOfKey(key);
  if (part) return partReader(index, part);
  return {
    label: key,
    appliesTo: () => true,
    read: ({ syntax, text }) => parseFields(syntax, text).find((field) => field.key === key)?.value,
  };
}

/** The group's position among its kind and the text around its variable parts, or undefined for an unknown id. */
export function groupOf(
  index: IncidentIndex,
  group: VariablePart["group"],
  id: string,
): { at: number; pieces: string[] } | undefined {
  const at = (group === "pattern" ? index.patterns : index.clusters).findIndex((one) => one.id === id);
  if (at < 0) return undefined;
  const pieces =
    group === "pattern" ? piecesOfPattern(index.patterns[at]!.template) : piecesOfCause(index.clusters[at]!.cause);
  return { at, pieces };
}

function partReader(index: IncidentIndex, { group, id, position }: VariablePart): FieldReader {
  const found = groupOf(index, group, id);
  if (!found) return { label: `a part of an unknown ${group}`, appliesTo: () => false, read: () => undefined };
  const column = index.columns[group];
  const partsOf = group === "pattern" ? partsOfPattern : partsOfCause;
  return {
    label: labelOfPart(found.pieces, position),
    appliesTo: (entry) => column[entry] === found.at,
    read: ({ syntax, text }) => partsOf(found.pieces, decodeMessage(syntax, text))[position - 1],
  };
}

export function columnValues(index: IncidentIndex, entry: EntryIndex, keys: string[]): (string | null)[] {
  return keys.map((key) => {
    const { appliesTo, read } = readerOf(index, key);
    return (appliesTo(entry) ? read(index.bodyOf(entry))?.slice(0, COLUMN_CHARS) : undefined) ?? null;
  });
}
