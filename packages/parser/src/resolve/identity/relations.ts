import type { RelationKind } from "../../model/resource.ts";
import { isSameTimeBase } from "../../model/time.ts";
import { rowCount } from "../../scan/lists.ts";
import type { IdentityColumns } from "../columns.ts";
import { sortedByKey } from "../group-by.ts";
import type { Relation } from "../types.ts";
import type { Candidate, Named } from "./candidates.ts";
import { widen } from "./sightings.ts";
import type { Writers } from "./writers.ts";

export class Relations {
  private readonly all: Relation[] = [];
  /** By subject. Most subjects have one relation, so only the further ones go in the map. */
  private readonly firsts: (Relation | undefined)[];
  private readonly further = new Map<number, Relation>();
  /** By pod: its node, or null for several. */
  private readonly onlyNodes = new Map<Candidate, Candidate | null>();

  constructor(resourceCount: number) {
    this.firsts = new Array(resourceCount).fill(undefined);
  }

  add(
    subject: Candidate | undefined,
    kind: RelationKind,
    object: Candidate | undefined,
    fromUs: number,
    toUs: number,
  ): void {
    if (!subject || !object || !Number.isFinite(fromUs)) return;
    // Two kinds of resource have one kind of relation, so the pair is key enough.
    const key = subject.index * this.firsts.length + object.index;
    const first = this.firsts[subject.index];
    const known = !first || first.object === object.index ? first : this.further.get(key);
    if (known) {
      widen(known, fromUs, toUs);
      return;
    }
    const relation = { kind, subject: subject.index, object: object.index, fromUs, toUs };
    this.all.push(relation);
    if (first) this.further.set(key, relation);
    else this.firsts[subject.index] = relation;
    if (kind === "on-node") this.onlyNodes.set(subject, this.onlyNodes.has(subject) ? null : object);
  }

  /** What is named together belongs together. */
  addWithin(named: Named, mention: number, fromUs: number, toUs: number): void {
    const container = named.container[mention];
    const volume = named.volume[mention];
    this.add(container, "of-pod", container?.owner, fromUs, toUs);
    this.add(volume, "used-by", volume?.owner ?? named.pod[mention], fromUs, toUs);
    this.addOnNode(named, mention, named.node[mention], fromUs, toUs);
  }

  addOnNode(named: Named, mention: number, node: Candidate | undefined, fromUs: number, toUs: number): void {
    const volume = named.volume[mention];
    this.add(named.pod[mention], "on-node", node, fromUs, toUs);
    if (!volume?.owner) this.add(volume, "attached-to", node, fromUs, toUs);
  }

  /** The only node that a pod is known on. */
  onlyNodeOf(pod: Candidate): Candidate | undefined {
    return this.onlyNodes.get(pod) ?? undefined;
  }

  /** By subject, then in order of their start. */
  finish(): Relation[] {
    const bySubject = sortedByKey(this.all, this.firsts.length, ({ subject }) => subject);
    return bySubject.sort((a, b) => a.subject - b.subject || a.fromUs - b.fromUs || a.object - b.object);
  }
}

export interface LocalEvidence {
  table: IdentityColumns;
  order: Uint32Array;
  timeUs: Float64Array;
  named: Named;
  writers: Writers;
  nodeOfStream: (Candidate | undefined)[];
}

/** What a node's own agents name is on that node. A mention's run on one node is added once, not for each entry. */
export function addLocalRelations(relations: Relations, evidence: LocalEvidence): void {
  const { table, order, timeUs, named, writers, nodeOfStream } = evidence;
  const { offsets, items } = table.mentionLists;
  const nodes = new Array<Candidate | undefined>(rowCount(table.mentions)).fill(undefined);
  const fromUs = new Float64Array(nodes.length);
  const toUs = new Float64Array(nodes.length);
  const flush = (mention: number): void => {
    if (nodes[mention] && !named.node[mention])
      relations.addOnNode(named, mention, nodes[mention], fromUs[mention]!, toUs[mention]!);
  };
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    if (offsets[entry] === offsets[entry + 1]) continue;
    const node = nodeOfStream[table.stream[entry]!];
    if (!node || !writers.isLocal(entry)) continue;
    const nowUs = timeUs[entry]!;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const mention = items[at]!;
      if (nodes[mention] !== node || !isSameTimeBase(nowUs, toUs[mention]!)) {
        flush(mention);
        nodes[mention] = node;
        fromUs[mention] = nowUs;
      }
      toUs[mention] = nowUs;
    }
  }
  for (let mention = 0; mention < nodes.length; mention++) flush(mention);
}
