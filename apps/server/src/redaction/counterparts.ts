import { failedCallsOf, parseCallFilter } from "@klogline/parser/model/call-filter";
import type { Redactor } from "@klogline/parser/redact/redactor";
import type { Finding } from "@klogline/parser/resolve/types";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { findEntry, idOf } from "../query/entry-ids.ts";
import { findObject } from "../query/objects/detail.ts";
import { resourcesById } from "../query/resources.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";

/** An incident and its redacted copy. Ids that are made from text differ between them; files and lines do not. */
export interface Pair {
  original: IncidentIndex;
  copy: IncidentIndex;
  redactor: Redactor;
}

export function counterpartOf({ original, copy }: Pair, entry: EntryIndex): EntryIndex | undefined {
  const isAligned =
    original.columns.count === copy.columns.count && original.columns.line[entry] === copy.columns.line[entry];
  return isAligned ? entry : findEntry(copy, idOf(original, entry));
}

/** By the copy's EntryIndex, the marks that the original's entries have. */
export function marksInCopy(pair: Pair, marks: Uint8Array): Uint8Array {
  const moved = new Uint8Array(pair.copy.columns.count);
  for (let entry = marks.indexOf(1); entry >= 0; entry = marks.indexOf(1, entry + 1)) {
    const counterpart = counterpartOf(pair, entry);
    if (counterpart !== undefined) moved[counterpart] = 1;
  }
  return moved;
}

/** The copy's patterns, or error clusters, that hold the entries of one of the original's. */
export function groupIds(pair: Pair, column: "pattern" | "cluster", id: string): string[] {
  const { original, copy } = pair;
  const group = original[`${column}s`].findIndex((each) => each.id === id);
  const found = new Set<number>();
  original.columns[column].forEach((each, entry) => {
    if (each === group && group >= 0) found.add(copy.columns[column][counterpartOf(pair, entry) ?? -1] ?? -1);
  });
  return [...found].flatMap((each) => copy[`${column}s`][each]?.id ?? []);
}

/** The values of the filter `call` that select, in the copy, the edges that hold the same entries. */
export function callFilters(pair: Pair, value: string): string[] {
  const { id, onlyFailed } = parseCallFilter(value);
  const [original, copy] = [pair.original.calls, pair.copy.calls];
  const edgeOf = (call = 0): number => (call - 1) >> 1;
  const edge = original.edges.findIndex((each) => each.id === id);
  const found = new Set<number>();
  original.callOf.forEach((call, entry) => {
    if (edge >= 0 && edgeOf(call) === edge) found.add(edgeOf(copy.callOf[counterpartOf(pair, entry) ?? -1]));
  });
  return [...found]
    .flatMap((each) => copy.edges[each]?.id ?? [])
    .map((each) => (onlyFailed ? failedCallsOf(each) : each));
}

/** Of the copy's findings of that kind, the one with the most evidence in common. */
export function findingIds(pair: Pair, id: string): string[] {
  const finding = pair.original.findings.find((each) => each.id === id);
  if (!finding) return [];
  const cited = new Set(finding.evidence.map(({ entry }) => counterpartOf(pair, entry)));
  const likeness = ({ evidence, fromUs }: Finding): number =>
    evidence.filter(({ entry }) => cited.has(entry)).length + Number(fromUs === finding.fromUs);
  const alike = pair.copy.findings.filter(({ kind }) => kind === finding.kind);
  return alike
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, 1)
    .map((each) => each.id);
}

/** The copy's object that was read from the same lines. */
export function objectRefs({ original, copy, redactor }: Pair, ref: string): string[] {
  const object = findObject(original, ref);
  if (!object) return [];
  const { fileId, line } = object.revisions[0]!;
  const there = copy.cluster.everSeen.filter(({ revisions }) =>
    revisions.some((each) => each.fileId === fileId && each.line === line),
  );
  // In minified JSON, a whole list stands on one line.
  const names = [redactor.name(object.name), redactor.text(object.name)];
  const found =
    there.length === 1 ? there[0] : there.find((each) => each.kind === object.kind && names.includes(each.name));
  return found ? [found.ref] : [];
}

/** KIND/NAMES, with /container/NAME or /volume/NAME after a pod's. A kind may also be somebody's name. */
export function resourceId({ copy, redactor }: Pair, id: string): string {
  const [, kind = "", names = id, part = "", partName = ""] =
    /^(node\/|pod\/|volume\/|workload\/)(.*?)(?:(\/container\/|\/volume\/)([^/]+))?$/.exec(id) ?? [];
  const owner = `${kind}${redactor.name(names)}${part}`;
  const candidates = [owner + redactor.name(partName), owner + redactor.text(partName), redactor.text(id)];
  return candidates.find((each) => resourcesById(copy).has(each)) ?? candidates[0]!;
}
