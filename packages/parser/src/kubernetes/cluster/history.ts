// Sorts an incident's revisions into objects, and each object's revisions into the order in which they held.
import { knownKind } from "../objects/index.ts";
import type { ObjectName, RevisionIndex, RevisionSource, StoredRevision } from "./revision.ts";

/** One object's revisions, oldest first. */
export interface History extends ObjectName {
  revisions: RevisionIndex[];
}

/** Snapshots are taken after the logs that come with them. Of those, the one that shows most counts as the last. */
const ORDER: Record<RevisionSource, number> = { manifest: 0, audit: 1, table: 2, describe: 3, object: 4 };

export function pushTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function pluralOf(kind: string): string {
  return kind
    .toLowerCase()
    .replace(/(?<![aeiou])y$/, "ie")
    .replace(/(?<=s|x|ch|sh)$/, "e")
    .concat("s");
}

/**
 * Gives each revision's kind one spelling. Audit records and tables may name a custom kind only by its plural or in
 * lower case. A name that two API groups use gets the group added, as in "Service.serving.knative.dev".
 */
function kindSpeller(revisions: StoredRevision[]): (name: ObjectName) => string {
  const spellings = new Map<string, string>();
  const groups = new Map<string, Set<string>>();
  for (const { kind, group } of revisions) {
    if (!/^[A-Z]/.test(kind)) continue;
    if (!groups.has(kind)) {
      groups.set(kind, new Set());
      spellings.set(kind.toLowerCase(), kind).set(pluralOf(kind), kind);
    }
    if (group !== undefined) groups.get(kind)!.add(group);
  }
  return ({ kind: written, group }) => {
    const kind = spellings.get(written) ?? written;
    const isShared = knownKind(kind) ? !knownKind(kind, group) : (groups.get(kind)?.size ?? 0) > 1;
    return isShared && group ? `${kind}.${group}` : kind;
  };
}

/** A controller's answer to a write may be logged before that write. Where writes have versions, those decide. */
function inVersionOrder(all: StoredRevision[], byTime: RevisionIndex[]): RevisionIndex[] {
  const versionOf = (index: RevisionIndex): number => (all[index]!.request && all[index]!.resourceVersion) || 0;
  const byVersion = byTime.filter(versionOf).sort((one, other) => versionOf(one) - versionOf(other));
  let next = 0;
  return byTime.map((index) => (versionOf(index) ? byVersion[next++]! : index));
}

function sortRevisions(all: StoredRevision[], indexes: RevisionIndex[]): RevisionIndex[] {
  const byTime = indexes.sort((one, other) => {
    const [a, b] = [all[one]!, all[other]!];
    if (a.source !== b.source) return ORDER[a.source] - ORDER[b.source];
    if (a.source === "audit") return (a.timeUs ?? 0) - (b.timeUs ?? 0);
    return (a.resourceVersion ?? 0) - (b.resourceVersion ?? 0) || (a.latestUs ?? 0) - (b.latestUs ?? 0);
  });
  const sorted = inVersionOrder(all, byTime);
  // A snapshot was taken before any write that gave the object a higher version.
  const early = new Map<RevisionIndex, RevisionIndex[]>();
  const writes = sorted.filter((index) => all[index]!.request && !all[index]!.request.dryRun);
  const rest = sorted.filter((index) => {
    const { source, resourceVersion = Number.POSITIVE_INFINITY } = all[index]!;
    const later =
      source === "object" ? writes.find((at) => (all[at]!.resourceVersion ?? 0) > resourceVersion) : undefined;
    if (later !== undefined) pushTo(early, later, index);
    return later === undefined;
  });
  return rest.flatMap((index) => [...(early.get(index) ?? []), index]);
}

/** A manifest or a table that states no namespace is of the object with its name, if there is only one. */
function splitByNamespace(all: StoredRevision[], kind: string, indexes: RevisionIndex[]): History[] {
  const { name, group, namespace: first } = all[indexes[0]!]!;
  if (indexes.length === 1) return [{ kind, group, namespace: first, name, revisions: indexes }];
  const byNamespace = new Map<string | null, RevisionIndex[]>();
  const stated = new Set(indexes.flatMap((index) => all[index]!.namespace ?? []));
  const [only = null] = stated.size === 1 ? stated : [];
  for (const index of indexes) pushTo(byNamespace, all[index]!.namespace ?? only, index);
  return Array.from(byNamespace, ([namespace, own]) => ({
    kind,
    group,
    namespace,
    name,
    revisions: sortRevisions(all, own),
  }));
}

/** In the order in which the objects first appear. */
export function historiesOf(all: StoredRevision[]): History[] {
  const kindOf = kindSpeller(all);
  const byName = new Map<string, RevisionIndex[]>();
  const auditIds = new Set<string>();
  all.forEach((revision, index) => {
    // Two files may hold the same audit record.
    const auditId = revision.request?.auditId;
    if (auditId !== undefined && auditIds.has(auditId)) return;
    if (auditId !== undefined) auditIds.add(auditId);
    pushTo(byName, revision.name === "" ? String(index) : `${kindOf(revision)}/${revision.name}`, index);
  });
  return [...byName.values()].flatMap((indexes) => splitByNamespace(all, kindOf(all[indexes[0]!]!), indexes));
}
