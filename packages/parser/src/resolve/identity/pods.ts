import { assign, type Candidate, type Candidates, type Lookup, offer, partOf } from "./candidates.ts";
import type { Mentions } from "./mentions.ts";
import { looksWhole } from "./pod-names.ts";

export interface Pods {
  /** By mention: its pod, and its container. */
  podOf: (Candidate | undefined)[];
  containerOf: (Candidate | undefined)[];
  byName: Lookup;
  byUid: Map<string, Candidate>;
  /** Container and sandbox ids: the container where its name is known, else the pod. */
  byRuntimeId: Map<string, Candidate>;
}

/** Names that stand only at the end of a line and begin another pod's name were cut by a pager. */
function findCutNames(mentions: Mentions): Set<string> {
  const { pod, atEnd, container, node } = mentions.read;
  const doubtful = new Set<string>();
  for (const at of mentions.having("atEnd")) if (pod(at) && !looksWhole(pod(at)!)) doubtful.add(pod(at)!);
  if (doubtful.size === 0) return doubtful;
  const names = new Set<string>();
  for (const at of mentions.having("pod")) {
    names.add(pod(at)!);
    if (atEnd(at) === undefined || container(at) !== undefined || node(at) !== undefined) doubtful.delete(pod(at)!);
  }
  const sorted = [...names].sort();
  return new Set(sorted.filter((name, at) => doubtful.has(name) && sorted[at + 1]?.startsWith(name)));
}

/**
 * A controller logs its workload with a namespace, and its pods without one. Null for a workload's name that several
 * namespaces have.
 */
function namespacesOfWorkloads(mentions: Mentions): Map<string | undefined, string | null> {
  const namespaces = new Map<string | undefined, string | null>();
  for (const at of mentions.having("workload")) {
    const [workload, namespace] = [mentions.read.workload(at), mentions.read.namespace(at)];
    if (namespace === undefined) continue;
    namespaces.set(workload, namespaces.has(workload) && namespaces.get(workload) !== namespace ? null : namespace);
  }
  return namespaces;
}

class PodIndex implements Pods {
  readonly podOf: (Candidate | undefined)[];
  readonly containerOf: (Candidate | undefined)[];
  readonly byName: Lookup = new Map();
  readonly byUid = new Map<string, Candidate>();
  readonly byRuntimeId = new Map<string, Candidate>();
  /** The mentions that have no pod yet. */
  private open: Uint32Array;

  constructor(
    private readonly candidates: Candidates,
    private readonly mentions: Mentions,
  ) {
    this.podOf = new Array(mentions.count).fill(undefined);
    this.containerOf = new Array(mentions.count).fill(undefined);
    this.open = new Uint32Array(mentions.count).map((_, at) => at);
  }

  /** Looks all open mentions up before it learns from any, so that their order does not matter. */
  settle(find: (mention: number) => Candidate | undefined): void {
    const { open, podOf } = this;
    const { length } = open;
    for (let at = 0; at < length; at++) podOf[open[at]!] = find(open[at]!);
    let left = 0;
    for (let at = 0; at < length; at++) if (!this.learn(open[at]!)) open[left++] = open[at]!;
    this.open = open.subarray(0, left);
  }

  /** False if the mention has no pod. */
  private learn(at: number): boolean {
    const pod = this.podOf[at];
    if (!pod) return false;
    const { podUid, container, containerId, sandboxId } = this.mentions.read;
    if (pod.namespace === null && !this.byName.has(pod.name)) this.byName.set(pod.name, pod);
    assign(this.byUid, podUid(at), pod);
    assign(this.byRuntimeId, sandboxId(at), pod);
    const name = container(at);
    if (name !== undefined) this.containerOf[at] = partOf(pod, "container", name);
    const id = containerId(at);
    if (id === undefined) return true;
    const holder = this.containerOf[at] ?? pod;
    const known = this.byRuntimeId.get(id);
    if (known === undefined || isBetterHolder(holder, known)) this.byRuntimeId.set(id, holder);
    return true;
  }

  inNamespace(name: string, namespace: string): Candidate {
    const known = this.byName.get(name);
    if (known?.namespace === namespace) return known;
    const pod = this.candidates.get(`pod/${namespace}/${name}`, "pod", name, namespace);
    offer(this.byName, name, pod);
    return pod;
  }

  withoutNamespace(name: string): Candidate {
    return this.candidates.get(`pod/${name}`, "pod", name, null);
  }

  /** A name that fits several pods links to none, unless its UID shows that it is a new pod. */
  byBareName(name: string, mention: number): Candidate | undefined {
    const known = this.byId(mention);
    if (known?.name === name) return known;
    const fitting = this.byName.get(name);
    if (fitting === null && this.mentions.read.podUid(mention) === undefined) return undefined;
    return fitting ?? this.withoutNamespace(name);
  }

  byId(mention: number): Candidate | undefined {
    const { podUid, containerId, sandboxId } = this.mentions.read;
    const found =
      this.byUid.get(podUid(mention) ?? "") ?? this.byRuntimeId.get(sandboxId(mention) ?? containerId(mention) ?? "");
    return found?.owner ?? found;
  }
}

function isBetterHolder(candidate: Candidate, known: Candidate): boolean {
  return (
    candidate !== known && (candidate.kind === known.kind ? candidate.id < known.id : candidate.kind === "container")
  );
}

/**
 * Takes the spellings from the surest to the least sure, each over all mentions, so that what one file teaches applies
 * to all. A pod's name decides its identity: a shared id never merges two named pods.
 */
export function gatherPods(candidates: Candidates, mentions: Mentions): Pods {
  const { pod, namespace, workload, podUid, containerId } = mentions.read;
  const pods = new PodIndex(candidates, mentions);
  const cutNames = findCutNames(mentions);
  const isWhole = (name: string | undefined): name is string => name !== undefined && !cutNames.has(name);
  const inNamespace = (name: string | undefined, space: string | null | undefined): Candidate | undefined =>
    space && isWhole(name) ? pods.inNamespace(name, space) : undefined;
  pods.settle((at) => inNamespace(pod(at), namespace(at)));
  const namespaces = namespacesOfWorkloads(mentions);
  pods.settle((at) => inNamespace(pod(at), namespaces.get(workload(at))));
  pods.settle((at) => (isWhole(pod(at)) ? pods.byBareName(pod(at)!, at) : undefined));
  pods.settle((at) => pods.byId(at));
  pods.settle((at) => (podUid(at) ? (pods.byUid.get(podUid(at)!) ?? pods.withoutNamespace(podUid(at)!)) : undefined));
  pods.settle((at) => pods.byId(at));

  for (const at of mentions.having("containerId")) {
    const holder = pods.containerOf[at] ?? pods.byRuntimeId.get(containerId(at)!);
    if (holder?.owner) pods.containerOf[at] = holder;
  }
  for (const lookup of [pods.byUid, pods.byRuntimeId])
    lookup.forEach((candidate, id) => void candidate.aliases.push(id));
  return pods;
}
