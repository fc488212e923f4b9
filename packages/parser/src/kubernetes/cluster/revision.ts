import type { FileId } from "../../model/entry.ts";

/** A position in `ObjectTable.revisions`. */
export type RevisionIndex = number;

/** `object` is a live object in JSON or YAML. A `manifest` says what is wanted, and may never have been applied. */
export type RevisionSource = "manifest" | "audit" | "table" | "describe" | "object";

export interface ObjectName {
  /** Such as "Deployment". An audit record with no body gives only the plural, for a kind that is not well known. */
  kind: string;
  /** The API group: "" for the core group, and undefined where the source does not say. */
  group?: string | undefined;
  /** Null for an object that has none, and where the source does not say. */
  namespace: string | null;
  /** "" for a fragment that names no object. */
  name: string;
}

/** An audited request that wrote an object, or tried to. */
export interface WriteRequest {
  auditId?: string | undefined;
  verb: "create" | "update" | "patch" | "delete";
  user?: string | undefined;
  /** The user that `user` impersonated. */
  as?: string | undefined;
  sourceAddress?: string | undefined;
  userAgent?: string | undefined;
  fieldManager?: string | undefined;
  /** Such as "status", "scale", "binding" or "eviction". */
  subresource?: string | undefined;
  code?: number | undefined;
  /** Why it was refused. */
  error?: string | undefined;
  dryRun: boolean;
  /** The audit level includes what was sent. */
  hasBody: boolean;
  /** Audit records leave out the content type, so a merge patch and a strategic one cannot be told apart. */
  patchType?: "json" | "apply" | "merge" | undefined;
}

/** What memory holds of one object as one source showed it at one time. Its fields are packed: see packing.ts. */
export interface RevisionHeader extends ObjectName {
  uid?: string | undefined;
  resourceVersion?: number | undefined;
  source: RevisionSource;
  /** Of a `whole` object, a missing field is not set. Of a `part`, it is unknown. */
  shows: "whole" | "part" | "nothing";
  line: number;
  lastLine: number;
  /** The latest time that the object mentions. It was captured no earlier. */
  latestUs?: number | undefined;
  request?: WriteRequest | undefined;
}

export interface PackedRevision extends RevisionHeader {
  /** A position in `blocks`, and a record's position in that block. */
  block: number;
  slot: number;
}

/** A list of all objects of one kind. */
export interface Listing {
  kind: string;
  /** ALL_NAMESPACES, a namespace, or null where the list does not say which it is of. */
  namespace: string | null;
  /** `shown` where the command or the list's own kind proves that nothing was filtered out. */
  certainty: "shown" | "likely";
  line: number;
}

export const ALL_NAMESPACES = "*";

/**
 * What resolving needs of every snapshot, made while its fields are at hand so that they need not be unpacked and parsed
 * again. It is not stored. Both parts are JSON, which is quicker than objects to pass between threads.
 */
export interface Digest {
  /** The PlainSummary of an object that only this revision shows. */
  summary: string;
  /** The Status of each of its rows, by the row's path. */
  statuses: string;
}

/** The objects in one range of a file. Its lines count from the start of the range. */
export interface ScannedObjects {
  revisions: PackedRevision[];
  listings: Listing[];
  blocks: Uint8Array[];
  /** By RevisionIndex. An audited write has none. */
  digests: (Digest | undefined)[];
}

export interface StoredRevision extends PackedRevision {
  fileId: FileId;
  /** When an audited request ended, once the clocks are resolved. */
  timeUs?: number | undefined;
  /** The audit log holds only a patch, and the fields were worked out from it. */
  replayed?: true;
}

/** What a ScalingReplicaSet Event says. It is about the ReplicaSet's owner. */
export interface Scaling extends ObjectName {
  replicaSet: string;
  isUp: boolean;
  from: number | undefined;
  to: number;
}

export interface StoredScaling extends Scaling {
  fileId: FileId;
  line: number;
  timeUs: number;
}

/** The objects of an incident, in the order of file id, then line. */
export interface ObjectTable {
  revisions: StoredRevision[];
  listings: (Listing & { fileId: FileId })[];
  /** Empty until the clocks are resolved. */
  scalings: StoredScaling[];
  blocks: Uint8Array[];
  /** As in ScannedObjects. Empty for a stored incident. */
  digests: (Digest | undefined)[];
}

/** The revision that an entry was made from, and the path of the field that the entry is about, or "". */
export interface FieldLink {
  revision: RevisionIndex;
  path: string;
}
