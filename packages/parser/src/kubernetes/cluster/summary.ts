import { healthOfConditions } from "../objects/conditions.ts";
import { type Health, type ObjectKind, readCommonFields } from "../objects/kind.ts";
import type { Labels } from "../objects/shape.ts";
import type { RevisionHeader, RevisionIndex } from "./revision.ts";

/** What an object is looked up and listed by. Unlike its fields, this stays in memory once it is read. */
export interface Summary {
  labels: Labels;
  owner: { kind: string; name: string } | undefined;
  addresses: string[];
  createdUs: number | null;
  health: Health | undefined;
  columns: ReadonlyMap<string, string>;
  /** "KIND/NAME" of each object that its fields name. */
  referenceKeys: string[];
}

/** `value` is merged from the sources. `definition` is undefined for a custom kind. */
export function summarise(
  value: unknown,
  definition: ObjectKind<unknown> | undefined,
  sources: readonly Pick<RevisionHeader, "source">[],
): Summary {
  const { metadata, status, printed } = readCommonFields(value);
  const fields = definition?.read(value);
  const createdMs = Date.parse(metadata.creationTimestamp ?? "");
  const hasHealth = sources.some(({ source }) => source !== "manifest");
  const references = definition?.references?.(fields).filter(({ name }) => name !== "") ?? [];
  const cells = Object.entries(definition?.columns ?? {}).map(([name, read]): [string, string] => {
    return [name, printed.columns.get(name.replace(" ", "")) ?? String(read(fields) ?? "")];
  });
  return {
    labels: metadata.labels,
    owner: metadata.ownerReferences.find(({ controller }) => controller) ?? metadata.ownerReferences[0],
    addresses: [...new Set(definition?.addresses?.(fields).filter((each): each is string => Boolean(each)))],
    createdUs: Number.isNaN(createdMs) ? null : createdMs * 1000,
    health: hasHealth ? (definition?.health?.(fields) ?? healthOfConditions(status.conditions)) : undefined,
    columns: definition && sources.length > 0 ? new Map(cells) : printed.columns,
    referenceKeys: [...new Set(references.map(({ kind, name }) => `${kind}/${name}`))],
  };
}

/** A Summary as JSON can hold it. */
export interface PlainSummary extends Omit<Summary, "labels" | "columns"> {
  labels: [string, string][];
  columns: [string, string][];
}

/** With these, an incident's objects are listed without unpacking any. */
export interface StoredSummary extends PlainSummary {
  /** The first of its object. */
  revision: RevisionIndex;
}

export function plainSummary(summary: Summary): PlainSummary {
  return { ...summary, labels: [...summary.labels], columns: [...summary.columns] };
}

export function restoredSummary(plain: PlainSummary): Summary {
  return { ...plain, labels: new Map(plain.labels), columns: new Map(plain.columns) };
}
