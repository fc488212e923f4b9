import type { Health } from "../objects/kind.ts";
import type { Labels } from "../objects/shape.ts";
import type { RevisionIndex } from "./revision.ts";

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

/** A Summary as JSON. With these, an incident's objects are listed without unpacking any. */
export interface StoredSummary extends Omit<Summary, "labels" | "columns"> {
  /** The first of its object. */
  revision: RevisionIndex;
  labels: [string, string][];
  columns: [string, string][];
}

export function storedSummary(summary: Summary, revision: RevisionIndex): StoredSummary {
  return { ...summary, revision, labels: [...summary.labels], columns: [...summary.columns] };
}

export function restoredSummary(stored: StoredSummary): Summary {
  return { ...stored, labels: new Map(stored.labels), columns: new Map(stored.columns) };
}
