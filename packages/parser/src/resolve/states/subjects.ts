import type { ResourceKind } from "../../model/resource.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { StateColumns } from "../columns.ts";
import type { Attribution } from "../identity/index.ts";
import type { Identity, Ordering, Relation, ResolveInput, ResourceIndex, Signals, Times } from "../types.ts";
import { latestStarted } from "./latest-started.ts";

export type FoldInput = ResolveInput<StateColumns> & Times & Ordering & Identity & Signals & Attribution;

/** Tells which resources an entry's change of state is about. */
export class Subjects {
  private readonly placements = new Map<ResourceIndex, Relation[]>();
  private readonly kinds: ResourceKind[];

  constructor(private readonly input: FoldInput) {
    this.kinds = input.resources.map(({ kind }) => kind);
    for (const relation of input.relations) {
      if (relation.kind !== "on-node") continue;
      const known = this.placements.get(relation.subject);
      if (known) known.push(relation);
      else this.placements.set(relation.subject, [relation]);
    }
  }

  /** The first of its kind among the entry's links: one that it names, if any, else the one that it came from. */
  first(entry: EntryIndex, kind: ResourceKind): ResourceIndex | undefined {
    const { links } = this.input;
    for (let at = links.offsets[entry]!; at < links.offsets[entry + 1]!; at++) {
      if (this.kinds[links.items[at]!] === kind) return links.items[at];
    }
    return undefined;
  }

  /** The pod or node whose state the entry changes. A program's own pod is not what its lines are about. */
  about(entry: EntryIndex, kind: ResourceKind): ResourceIndex | undefined {
    const first = this.first(entry, kind);
    const isWriter = first === this.input.streamPod[this.input.table.stream[entry]!];
    return isWriter && !this.named(entry, kind).includes(first!) ? undefined : first;
  }

  /** Those that the entry's mentions name. */
  named(entry: EntryIndex, kind: ResourceKind): ResourceIndex[] {
    const { table, mentioned } = this.input;
    const found: ResourceIndex[] = [];
    for (let at = table.mentionLists.offsets[entry]!; at < table.mentionLists.offsets[entry + 1]!; at++) {
      const mention = table.mentionLists.items[at]!;
      for (let item = mentioned.offsets[mention]!; item < mentioned.offsets[mention + 1]!; item++) {
        if (this.kinds[mentioned.items[item]!] === kind) found.push(mentioned.items[item]!);
      }
    }
    return found;
  }

  /** The node whose own agent wrote the entry. */
  localNode(entry: EntryIndex): ResourceIndex | undefined {
    const node = this.input.streamNode[this.input.table.stream[entry]!]!;
    return node !== -1 && this.input.isLocal(entry) ? node : undefined;
  }

  /** The node that the pod came to last before the time, or else its first. */
  nodeOfPod(pod: ResourceIndex | undefined, timeUs: number): ResourceIndex | undefined {
    const placements = pod === undefined ? undefined : this.placements.get(pod);
    return placements && (latestStarted(placements, timeUs) ?? placements[0]!).object;
  }

  /** A StatefulSet's pod keeps its name when it moves, and its old node goes on logging the old pod's end. */
  hasLeftWriter(pod: ResourceIndex, entry: EntryIndex, timeUs: number): boolean {
    const placements = this.placements.get(pod);
    const writer = placements && placements.length > 1 ? this.localNode(entry) : undefined;
    if (writer === undefined) return false;
    const latest = latestStarted(placements!, timeUs);
    return latest !== undefined && timeUs <= latest.toUs && latest.object !== writer;
  }
}
