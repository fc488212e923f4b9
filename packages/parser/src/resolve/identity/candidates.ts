import { partId, type ResourceKind } from "../../model/resource.ts";
import type { Resource, ResourceIndex } from "../types.ts";

type PartKind = "container" | "volume";

/** A resource while its spellings are gathered. */
export interface Candidate {
  kind: ResourceKind;
  name: string;
  namespace: string | null;
  id: string;
  owner: Candidate | undefined;
  /** A pod's containers and local volumes, by name. */
  containers: Map<string, Candidate> | undefined;
  volumes: Map<string, Candidate> | undefined;
  /** May repeat. */
  aliases: string[];
  /** Known once all candidates are sorted. */
  index: ResourceIndex;
}

/** The kinds that mentions name, in the order of an entry's links. objects.ts gathers all others. */
export const MENTIONED_KINDS = [
  "pod",
  "container",
  "volume",
  "node",
  "workload",
  "namespace",
] as const satisfies ResourceKind[];

/** For each kind, by mention: the resource that it names. */
export type Named = Record<(typeof MENTIONED_KINDS)[number], (Candidate | undefined)[]>;

/** Null marks a key that several resources share, and that so names none. */
export type Lookup = Map<string, Candidate | null>;

export function offer(lookup: Lookup, key: string, candidate: Candidate): void {
  const known = lookup.get(key);
  if (known === undefined) lookup.set(key, candidate);
  else if (known !== candidate) lookup.set(key, null);
}

/** Gives an id to a resource. If two claim it, their own ids decide, so that the order of files does not. */
export function assign(lookup: Map<string, Candidate>, key: string | undefined, candidate: Candidate): void {
  if (key === undefined) return;
  const known = lookup.get(key);
  if (known === undefined || (known !== candidate && candidate.id < known.id)) lookup.set(key, candidate);
}

function createCandidate(
  id: string,
  kind: ResourceKind,
  name: string,
  namespace: string | null,
  owner?: Candidate,
): Candidate {
  return { kind, name, namespace, id, owner, containers: undefined, volumes: undefined, aliases: [], index: -1 };
}

/** A container, or a volume that lives and dies with its pod, made on first use. */
export function partOf(pod: Candidate, kind: PartKind, name: string): Candidate {
  if (kind === "container") pod.containers ??= new Map();
  else pod.volumes ??= new Map();
  const parts = kind === "container" ? pod.containers! : pod.volumes!;
  let part = parts.get(name);
  if (!part) {
    part = createCandidate(partId(pod.id, kind, name), kind, name, pod.namespace, pod);
    parts.set(name, part);
  }
  return part;
}

function toResource({ kind, name, namespace, id, owner, aliases }: Candidate): Resource {
  const distinct = aliases.length > 1 ? [...new Set(aliases)] : aliases;
  // `toSorted` gives an array with no spare capacity, which counts with a million resources.
  const others = distinct.filter((alias) => alias !== name).toSorted();
  return { kind, name, namespace, id, uid: null, aliases: others, lifetimes: [], owner: owner?.index ?? null };
}

/** The resources that belong to no pod. */
export class Candidates {
  private readonly byId = new Map<string, Candidate>();

  find(id: string): Candidate | undefined {
    return this.byId.get(id);
  }

  /** The one candidate with this id, made on first use. */
  get(id: string, kind: ResourceKind, name: string, namespace: string | null): Candidate {
    let candidate = this.byId.get(id);
    if (!candidate) {
      candidate = createCandidate(id, kind, name, namespace);
      this.byId.set(id, candidate);
    }
    return candidate;
  }

  /** Numbers the candidates by id, each pod followed by its parts, so that no order of files changes the numbers. */
  finish(): Resource[] {
    const resources: Resource[] = [];
    const add = (candidates: Map<string, Candidate>): void => {
      for (const key of [...candidates.keys()].sort()) {
        const candidate = candidates.get(key)!;
        candidate.index = resources.push(toResource(candidate)) - 1;
        if (candidate.containers) add(candidate.containers);
        if (candidate.volumes) add(candidate.volumes);
      }
    };
    add(this.byId);
    return resources;
  }
}
