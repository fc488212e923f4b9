import type { Mention } from "../../scan/mentions/mention.ts";
import { assign, type Draft, type Drafts, type Lookup, offer, partOf } from "./drafts.ts";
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

/** A controller names its pods bare and itself in full. Null for a workload's name that several namespaces have. */
function namespacesOfWorkloads(mentions: Mention[]): Map<string | undefined, string | null> {
  const namespaces = new Map<string | undefined, string | null>();
  for (const { workload, namespace } of mentions) {
    if (workload === undefined || namespace === undefined) continue;
    namespaces.set(workload, namespaces.has(workload) && namespaces.get(workload) !== namespace ? null : namespace);
  }
  return namespaces;
}

class PodIndex implements Pods {
  readonly podOf: (Draft | undefined)[];
  readonly containerOf: (Draft | undefined)[];
  readonly byName: Lookup = new Map();
  readonly byUid = new Map<string, Draft>();
  readonly byRuntimeId = new Map<string, Draft>();
  /** The mentions that have no pod yet. */
  private open: number[];

  constructor(
    private readonly drafts: Drafts,
    private readonly mentions: Mention[],
  ) {
    this.podOf = new Array(mentions.length).fill(undefined);
    this.containerOf = new Array(mentions.length).fill(undefined);
    this.open = [...mentions.keys()];
  }

  /** Looks all open mentions up before it learns from any, so that their order does not matter. */
  settle(find: (mention: Mention) => Draft | undefined): void {
    const { open, mentions, podOf } = this;
    for (const at of open) podOf[at] = find(mentions[at]!);
    this.open = [];
    for (const at of open) {
      const pod = podOf[at];
      if (pod) this.learn(at, pod);
      else this.open.push(at);
    }
  }

  private learn(at: number, pod: Draft): void {
    const { podUid, container, containerId, sandboxId } = this.mentions[at]!;
    if (pod.namespace === null && !this.byName.has(pod.name)) this.byName.set(pod.name, pod);
    if (podUid !== undefined) assign(this.byUid, podUid, pod);
    if (sandboxId !== undefined) assign(this.byRuntimeId, sandboxId, pod);
    if (container !== undefined) this.containerOf[at] = partOf(pod, "container", container);
    if (containerId === undefined) return;
    const holder = this.containerOf[at] ?? pod;
    const known = this.byRuntimeId.get(containerId);
    if (known === undefined || isBetterHolder(holder, known)) this.byRuntimeId.set(containerId, holder);
  }

  inNamespace(name: string, namespace: string): Draft {
    const known = this.byName.get(name);
    if (known?.namespace === namespace) return known;
    const pod = this.drafts.get(`pod/${namespace}/${name}`, "pod", name, namespace);
    offer(this.byName, name, pod);
    return pod;
  }

  withoutNamespace(name: string): Draft {
    return this.drafts.get(`pod/${name}`, "pod", name, null);
  }

  /** A name that fits several pods names none of them, unless a UID shows that it is yet another. */
  byBareName(name: string, mention: Mention): Draft | undefined {
    const known = this.byId(mention);
    if (known?.name === name) return known;
    const fitting = this.byName.get(name);
    if (fitting === null && mention.podUid === undefined) return undefined;
    return fitting ?? this.withoutNamespace(name);
  }

  byId({ podUid, containerId, sandboxId }: Mention): Draft | undefined {
    const byUid = podUid === undefined ? undefined : this.byUid.get(podUid);
    const found = byUid ?? this.byRuntimeId.get(sandboxId ?? containerId ?? "");
    return found?.owner ?? found;
  }
}

function isBetterHolder(draft: Draft, known: Draft): boolean {
  return draft !== known && (draft.kind === known.kind ? draft.id < known.id : draft.kind === "container");
}

/**
 * Takes the spellings from the surest to the least sure, each over all mentions, so that what one file teaches applies
 * to all. A pod's name decides its identity: a shared id never merges two named pods.
 */
export function gatherPods(drafts: Drafts, mentions: Mention[]): Pods {
  const pods = new PodIndex(drafts, mentions);
  const cutNames = findCutNames(mentions);
  const isWhole = (name: string | undefined): name is string => name !== undefined && !cutNames.has(name);
  pods.settle(({ pod, namespace }) => (namespace && isWhole(pod) ? pods.inNamespace(pod, namespace) : undefined));
  const namespaces = namespacesOfWorkloads(mentions);
  pods.settle(({ pod, workload }) => {
    const namespace = namespaces.get(workload);
    return namespace && isWhole(pod) ? pods.inNamespace(pod, namespace) : undefined;
  });
  pods.settle((mention) => (isWhole(mention.pod) ? pods.byBareName(mention.pod, mention) : undefined));
  pods.settle((mention) => pods.byId(mention));
  pods.settle(({ podUid }) => (podUid ? (pods.byUid.get(podUid) ?? pods.withoutNamespace(podUid)) : undefined));
  pods.settle((mention) => pods.byId(mention));

  mentions.forEach(({ containerId }, at) => {
    if (containerId === undefined || pods.containerOf[at]) return;
    const holder = pods.byRuntimeId.get(containerId);
    if (holder?.owner) pods.containerOf[at] = holder;
  });
  for (const [uid, pod] of pods.byUid) pod.aliases.push(uid);
  for (const [id, holder] of pods.byRuntimeId) holder.aliases.push(id);
  return pods;
}
