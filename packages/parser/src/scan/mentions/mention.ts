import type { Capture } from "../table.ts";

const LABEL = "[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?";
const SUBDOMAIN = "[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?";
const HOST = "[A-Za-z0-9](?:[A-Za-z0-9.-]{0,251}[A-Za-z0-9])?";
/** systemd's slices write a UID with "_". */
const UUID = "[0-9a-f]{8}[-_][0-9a-f]{4}[-_][0-9a-f]{4}[-_][0-9a-f]{4}[-_][0-9a-f]{12}";
const RUNTIME_ID = "[0-9a-f]{64}";

/** What a mention can say, and how each value is written. */
export const FIELD_SYNTAX = {
  /** Of the pod, the claim and the workload alike: none of them refers across namespaces. */
  namespace: LABEL,
  /** Of an object of any kind. */
  objectNamespace: LABEL,
  pod: SUBDOMAIN,
  /** The kubelet knows a static pod by a hash of its manifest. */
  podUid: `${UUID}|[0-9a-f]{32}`,
  container: LABEL,
  containerId: RUNTIME_ID,
  sandboxId: RUNTIME_ID,
  node: HOST,
  nodeUid: UUID,
  hostname: HOST,
  address: "[0-9a-f.:]{3,45}",
  /** A volume as the kubelet calls it: by its name in the pod, or by its PersistentVolume's. */
  volume: SUBDOMAIN,
  /** Surely a PersistentVolume. */
  pv: SUBDOMAIN,
  plugin: "[a-z][a-z-]{1,30}",
  /** The storage system's id for a volume. */
  handle: '[^\\s"]{1,400}',
  claim: SUBDOMAIN,
  claimUid: UUID,
  /** As a kind, or as a log line's key, which controllers write in more than one case. */
  workloadKind:
    "[Dd]eployment|[Rr]eplica[Ss]et|[Ss]tateful[Ss]et|[Dd]aemon[Ss]et|[Rr]eplicationController|[Jj]ob|[Cc]ron[Jj]ob",
  workload: SUBDOMAIN,
  /** Captures nothing, and takes part only at the end of a message, where a pager may have cut the name before it. */
  atEnd: "$",
} as const;

export type Field = keyof typeof FIELD_SYNTAX;
export const FIELDS = Object.keys(FIELD_SYNTAX) as Field[];

/** A mention while it is read: its values by position in FIELDS. */
export type Values = (string | undefined)[];

/** The same names give the same captures whatever their wording, which keeps the distinct mentions few. */
export function capturesOf(values: Values): Capture[] {
  const captures: Capture[] = [];
  for (let tag = 0; tag < values.length; tag++) {
    const value = values[tag];
    if (value !== undefined) captures.push({ tag, value });
  }
  return captures;
}
