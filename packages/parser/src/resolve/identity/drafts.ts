import type { ResourceKind } from "../../model/resource.ts";
import type { Resource, ResourceIndex } from "../types.ts";

/** A resource while its spellings are gathered. */
export interface Draft {
  kind: ResourceKind;
  name: string;
  namespace: string | null;
  id: string;
  owner: Draft | undefined;
  /** May repeat. */
  aliases: string[];
  /** Known once all drafts are sorted. */
  index: ResourceIndex;
}

/** The resources that one mention names. */
export interface Named {
  pod: Draft | undefined;
  container: Draft | undefined;
  volume: Draft | undefined;
  node: Draft | undefined;
  workload: Draft | undefined;
}

/** Null marks a key that several resources share, and that so names none. */
export type Lookup = Map<string, Draft | null>;

export function offer(lookup: Lookup, key: string, draft: Draft): void {
  const known = lookup.get(key);
  if (known === undefined) lookup.set(key, draft);
  else if (known !== draft) lookup.set(key, null);
}

/** Gives an id to a resource. If two claim it, their own ids decide, so that the order of files does not. */
export function assign(lookup: Map<string, Draft>, key: string, draft: Draft): void {
  const known = lookup.get(key);
  if (known === undefined || (known !== draft && draft.id < known.id)) lookup.set(key, draft);
}

export class Drafts {
  private readonly byId = new Map<string, Draft>();

  find(id: string): Draft | undefined {
    return this.byId.get(id);
  }

  /** The one draft with this id, made on first use. */
  get(id: string, kind: ResourceKind, name: string, namespace: string | null, owner?: Draft): Draft {
    let draft = this.byId.get(id);
    if (!draft) {
      draft = { kind, name, namespace, id, owner, aliases: [], index: -1 };
      this.byId.set(id, draft);
    }
    return draft;
  }

  /** A container, or a volume that lives and dies with its pod. */
  partOf(pod: Draft, kind: "container" | "volume", name: string): Draft {
    return this.get(`${pod.id}/${kind}/${name}`, kind, name, pod.namespace, pod);
  }

  /** Numbers the drafts in the order of their ids, which no order of files changes. */
  finish(): Resource[] {
    const drafts = [...this.byId.keys()].sort().map((id) => this.byId.get(id)!);
    drafts.forEach((draft, index) => {
      draft.index = index;
    });
    return drafts.map(({ kind, name, namespace, id, owner, aliases }) => ({
      kind,
      name,
      namespace,
      id,
      uid: null,
      aliases: aliases.length === 0 ? aliases : [...new Set(aliases)].filter((alias) => alias !== name).sort(),
      lifetimes: [],
      owner: owner?.index ?? null,
    }));
  }
}
