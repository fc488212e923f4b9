import type { Mention } from "../../scan/mentions/mention.ts";
import { assign, type Draft, type Drafts, type Lookup, offer } from "./drafts.ts";
import { looksWhole } from "./pod-names.ts";

export interface Pods {
  /** By mention: its pod, and its container. */
  podOf: (Draft | undefined)[];
  containerOf: (Draft | undefined)[];
  byName: Lookup;
  byUid: Map<string, Draft>;
  /** Container and sandbox ids: the container where its name is known, else the pod. */
  byRuntimeId: Map<string, Draft>;
}

/** Names that stand only at the end of a line and begin another pod's name were cut by a pager. */
function findCutNames(mentions: Mention[]): Set<string> {
  const doubtful = new Set<string>();
  for (const { pod, atEnd } of mentions) if (atEnd !== undefined && pod && !looksWhole(pod)) doubtful.add(pod);
  if (doubtful.size === 0) return doubtful;
  const names = new Set<string>();
  for (const { pod, atEnd, container, node } of mentions) {
    if (pod === undefined) continue;
    names.add(pod);
    if (atEnd === undefined || container !== undefined || node !== undefined) doubtful.delete(pod);
  }
  const sorted = [...names].sort();
  return new Set(sorted.filter((name, at) => doubtful.has(name) && sorted[at + 1]?.startsWith(name)));
}

/**
 * Takes the spellings from the surest to the least sure, each over all mentions, so that what one file teaches applies
 * to all. A pod's name decides its identity: a shared id never merges two named pods.
 */
export function gatherPods(drafts: Drafts, mentions: Mention[]): Pods {
  const podOf = new Array<Draft | undefined>(mentions.length).fill(undefined);
  const byName: Lookup = new Map();
  const byUid = new Map<string, Draft>();
  const byRuntimeId = new Map<string, Draft>();
  const cutNames = findCutNames(mentions);
  let open = [...mentions.keys()];

  const step = (find: (mention: Mention) => Draft | null | undefined): void => {
    const found = open.map((at) => find(mentions[at]!));
    open = open.filter((at, position) => {
      const pod = found[position];
      if (!pod) return true;
      const { podUid, containerId, sandboxId } = mentions[at]!;
      podOf[at] = pod;
      if (podUid !== undefined) assign(byUid, podUid, pod);
      if (containerId !== undefined) assign(byRuntimeId, containerId, pod);
      if (sandboxId !== undefined) assign(byRuntimeId, sandboxId, pod);
      return false;
    });
  };
  const named = (name: string, namespace: string | null): Draft | undefined => {
    if (cutNames.size > 0 && cutNames.has(name)) return undefined;
    const pod = drafts.get(namespace === null ? `pod/${name}` : `pod/${namespace}/${name}`, "pod", name, namespace);
    offer(byName, name, pod);
    return pod;
  };
  const byId = ({ podUid, containerId, sandboxId }: Mention): Draft | undefined =>
    byUid.get(podUid ?? "") ?? byRuntimeId.get(sandboxId ?? "") ?? byRuntimeId.get(containerId ?? "");

  step(({ pod, namespace }) => (pod !== undefined && namespace !== undefined ? named(pod, namespace) : undefined));
  step((mention) => {
    const { pod, podUid } = mention;
    if (pod === undefined || cutNames.has(pod)) return undefined;
    const known = byId(mention);
    if (known?.name === pod) return known;
    const fitting = byName.get(pod);
    return (
      fitting ?? (fitting === undefined || podUid !== undefined ? drafts.get(`pod/${pod}`, "pod", pod, null) : null)
    );
  });
  step(byId);
  step(({ podUid }) => (podUid === undefined ? undefined : (byUid.get(podUid) ?? named(podUid, null))));
  step(byId);
  for (const pod of podOf) if (pod?.namespace === null && !byName.has(pod.name)) byName.set(pod.name, pod);

  const containerOf = gatherContainers(drafts, mentions, podOf, byRuntimeId);
  for (const [uid, pod] of byUid) pod.aliases.push(uid);
  for (const [id, resource] of byRuntimeId) resource.aliases.push(id);
  return { podOf, containerOf, byName, byUid, byRuntimeId };
}

function gatherContainers(
  drafts: Drafts,
  mentions: Mention[],
  podOf: (Draft | undefined)[],
  byRuntimeId: Map<string, Draft>,
): (Draft | undefined)[] {
  const named = mentions.map(({ container, containerId }, at) => {
    const pod = podOf[at];
    if (container === undefined || !pod) return undefined;
    const draft = drafts.partOf(pod, "container", container);
    if (containerId !== undefined) {
      if (byRuntimeId.get(containerId) === pod) byRuntimeId.set(containerId, draft);
      else assign(byRuntimeId, containerId, draft);
    }
    return draft;
  });
  return mentions.map(({ containerId }, at) => {
    const known = named[at] ?? (containerId === undefined ? undefined : byRuntimeId.get(containerId));
    return known?.kind === "container" ? known : undefined;
  });
}
