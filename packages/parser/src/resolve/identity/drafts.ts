import { partId, type ResourceKind } from "../../model/resource.ts";
import type { Resource, ResourceIndex } from "../types.ts";

type PartKind = "container" | "volume";

/** A resource while its spellings are gathered. */
export interface Draft {
  kind: ResourceKind;
  name: string;
  namespace: string | null;
  id: string;
  owner: Draft | undefined;
  /** A pod's containers and local volumes, by name. */
  containers: Map<string, Draft> | undefined;
  volumes: Map<string, Draft> | undefined;
  /** May repeat. */
  aliases: string[];
  /** Known once all drafts are sorted. */
  index: ResourceIndex;
}

/** For each kind, by mention: the resource that it names. */
export type Named = Record<ResourceKind, (Draft | undefined)[]>;

/** Null marks a key that several resources share, and that so names none. */
export type Lookup = Map<string, Draft | null>;

export function offer(lookup: Lookup, key: string, draft: Draft): void {
  const known = lookup.get(key);
  if (known === undefined) lookup.set(key, draft);
  else if (known !== draft) lookup.set(key, null);
}

/** Gives an id to a resource. If two claim it, their own ids decide, so that the order of files does not. */
export function assign(lookup: Map<string, Draft>, key: string | undefined, draft: Draft): void {
  if (key === undefined) return;
  const known = lookup.get(key);
  if (known === undefined || (known !== draft && draft.id < known.id)) lookup.set(key, draft);
}

function createDraft(id: string, kind: ResourceKind, name: string, namespace: string | null, owner?: Draft): Draft {
  return { kind, name, namespace, id, owner, containers: undefined, volumes: undefined, aliases: [], index: -1 };
}

/** A container, or a volume that lives and dies with its pod, made on first use. */
export function partOf(pod: Draft, kind: PartKind, name: string): Draft {
  if (kind === "container") pod.containers ??= new Map();
  else pod.volumes ??= new Map();
  const parts = kind === "container" ? pod.containers! : pod.volumes!;
  let part = parts.get(name);
  if (!part) {
    part = createDraft(partId(pod.id, kind, name), kind, name, pod.namespace, pod);
    parts.set(name, part);
  }
  return part;
}

function toResource({ kind, name, namespace, id, owner, aliases }: Draft): Resource {
  const distinct = aliases.length > 1 ? [...new Set(aliases)].sort() : aliases;
  const others = distinct.includes(name) ? distinct.filter((alias) => alias !== name) : distinct;
  return { kind, name, namespace, id, uid: null, aliases: others, lifetimes: [], owner: owner?.index ?? null };
}

/** The resources that belong to no pod. */
export class Drafts {
  private readonly byId = new Map<string, Draft>();

  find(id: string): Draft | undefined {
    return this.byId.get(id);
  }

  /** The one draft with this id, made on first use. */
  get(id: string, kind: ResourceKind, name: string, namespace: string | null): Draft {
    let draft = this.byId.get(id);
    if (!draft) {
      draft = createDraft(id, kind, name, namespace);
      this.byId.set(id, draft);
    }
    return draft;
  }

  /** Numbers the drafts by id, each pod followed by its parts, so that no order of files changes the numbers. */
  finish(): Resource[] {
    const resources: Resource[] = [];
    const add = (drafts: Map<string, Draft>): void => {
      for (const key of [...drafts.keys()].sort()) {
        const draft = drafts.get(key)!;
        draft.index = resources.push(toResource(draft)) - 1;
        if (draft.containers) add(draft.containers);
        if (draft.volumes) add(draft.volumes);
      }
    };
    add(this.byId);
    return resources;
  }
}
