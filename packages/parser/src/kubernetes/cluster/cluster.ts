import { knownKind } from "../objects/index.ts";
import type { Reference } from "../objects/kind.ts";
import { asLabelSelector, type Selector, selects } from "../objects/selectors.ts";
import { ClusterObject, type FieldCache } from "./cluster-object.ts";
import { revisionsUpTo, survives } from "./existence.ts";
import { historiesOf, pushTo } from "./history.ts";
import { RecentCache } from "./recent-cache.ts";
import {
  ALL_NAMESPACES,
  type FieldLink,
  type ObjectTable,
  type RevisionIndex,
  type StoredScaling,
} from "./revision.ts";
import { type Revision, RevisionStore } from "./revision-store.ts";
import { plainSummary, type StoredSummary } from "./summary.ts";

const KEPT_OBJECTS = 2000;
const KEPT_TIMES = 8;
/** Owners may name each other in a circle. */
const DEEPEST_OWNER = 8;

export type FullList = ObjectTable["listings"][number];
type Namespace = string | null;

/** What the views of one incident at different times share. */
interface Capture {
  store: RevisionStore;
  /** By kind. */
  listings: Map<string, FullList[]>;
  scalings: StoredScaling[];
  /** Every object that any revision names, with all its revisions. */
  objects: ClusterObject[];
  /** By RevisionIndex. */
  objectOfRevision: (ClusterObject | undefined)[];
  cache: FieldCache;
  earlier: RecentCache<number, Cluster>;
}

function groupByKeys<T>(items: readonly T[], keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) for (const key of new Set(keysOf(item))) pushTo(groups, key, item);
  return groups;
}

/** A namespace that the source did not state may be any. */
function mayBeIn({ namespace }: { namespace: Namespace }, other: Namespace | undefined): boolean {
  return namespace === other || namespace === null || other === null || other === undefined;
}

/** A read-only view of the objects in an incident, at the moment of capture or at an earlier time. */
export class Cluster {
  private readonly indexes = new Map<string, Map<string, ClusterObject[]>>();
  private existing: ClusterObject[] | undefined;

  private constructor(
    private readonly capture: Capture,
    private readonly timeUs?: number,
  ) {}

  /** The cluster at the moment of capture. `readSummaries` is called when the first summary is needed. */
  static of(table: ObjectTable, readSummaries: () => StoredSummary[] = () => []): Cluster {
    let summaries: Map<RevisionIndex, StoredSummary> | undefined;
    const storedSummaryOf = (first: RevisionIndex): StoredSummary | undefined => {
      summaries ??= new Map(readSummaries().map((stored) => [stored.revision, stored]));
      const stored = summaries.get(first);
      // The object caches its summary, so this copy can be freed.
      summaries.delete(first);
      return stored;
    };
    const store = new RevisionStore(table);
    const cache: FieldCache = new RecentCache(KEPT_OBJECTS);
    const objectOfRevision = new Array<ClusterObject | undefined>(store.all.length);
    const objects = historiesOf(table.revisions).map((history) => {
      const object = new ClusterObject(
        history,
        history.revisions.map((index) => store.all[index]!),
        cache,
        storedSummaryOf,
      );
      for (const index of history.revisions) objectOfRevision[index] = object;
      return object;
    });
    const listings = groupByKeys(table.listings, ({ kind }) => [kind]);
    const earlier: Capture["earlier"] = new RecentCache(KEPT_TIMES);
    return new Cluster({ store, listings, scalings: table.scalings, objects, objectOfRevision, cache, earlier });
  }

  /** The cluster at a time on the wall clock. */
  at(timeUs: number): Cluster {
    return this.capture.earlier.get(timeUs, () => new Cluster(this.capture, timeUs));
  }

  /** The objects that exist. One that only a manifest shows is among them, unless a full list lacks it. */
  get objects(): readonly ClusterObject[] {
    this.existing ??= this.capture.objects.flatMap((object) => this.stateOf(object) ?? []);
    return this.existing;
  }

  /** Every object that the incident names, with all its revisions: also those that were deleted or never made. */
  get everSeen(): readonly ClusterObject[] {
    return this.capture.objects;
  }

  /** Every Event that says that a ReplicaSet was scaled. */
  get scalings(): readonly StoredScaling[] {
    return this.capture.scalings;
  }

  /** To keep beside the table, and give to `of` with it. */
  *summaries(): Generator<StoredSummary> {
    for (const { summary, revisions } of this.everSeen)
      yield { revision: revisions[0]!.index, ...plainSummary(summary) };
  }

  /** In all namespaces, if none is given. */
  list<Kind extends string>(kind: Kind, namespace?: Namespace): ClusterObject<Kind>[] {
    const all = this.lookUp<Kind>(
      "kind",
      kind,
      () => this.objects,
      (each) => [each.kind],
    );
    return all.filter((each) => mayBeIn(each, namespace));
  }

  /** With a null namespace, the only object of that name. */
  get<Kind extends string>(kind: Kind, namespace: Namespace, name: string): ClusterObject<Kind> | undefined {
    const named = this.lookUp<Kind>(
      `name ${kind}`,
      name,
      () => this.list(kind),
      (each) => [each.name],
    );
    const possible = named.filter((each) => mayBeIn(each, namespace));
    return named.find((each) => each.namespace === namespace) ?? (possible.length === 1 ? possible[0] : undefined);
  }

  /** The objects whose labels the selector selects. */
  select<Kind extends string>(kind: Kind, namespace: Namespace | undefined, selector: Selector): ClusterObject<Kind>[] {
    const [first] = asLabelSelector(selector).matchLabels;
    const pairsOf = ({ labels }: ClusterObject): string[] => Array.from(labels, (pair) => pair.join("="));
    const some = first
      ? this.lookUp<Kind>(`label ${kind}`, first.join("="), () => this.list(kind), pairsOf)
      : this.list(kind);
    return some.filter((each) => mayBeIn(each, namespace) && selects(selector, each.labels));
  }

  /** The list that holds all objects of a kind in a namespace at the moment of capture, if the incident has one. */
  fullList(kind: string, namespace: Namespace): FullList | undefined {
    const lists = (this.capture.listings.get(kind) ?? []).filter(
      (each) => each.namespace === ALL_NAMESPACES || each.namespace === namespace,
    );
    return lists.find(({ certainty }) => certainty === "shown") ?? lists[0];
  }

  /** The full list that an object is missing from. Undefined if it exists, and if that cannot be known. */
  lacks(kind: string, namespace: Namespace, name: string): FullList | undefined {
    return this.get(kind, namespace, name)?.live ? undefined : this.fullList(kind, namespace);
  }

  /** The object that a reference names. */
  follow(from: ClusterObject, { kind, namespace, name }: Reference): ClusterObject | undefined {
    return this.get(kind, knownKind(kind)?.clusterScoped ? null : (namespace ?? from.namespace), name);
  }

  /** The objects whose fields name this one. */
  referrersOf(object: ClusterObject): ClusterObject[] {
    const key = `${object.kind}/${object.name}`;
    const keysOf = ({ summary }: ClusterObject): string[] => summary.referenceKeys;
    return this.lookUp("reference", key, () => this.objects, keysOf).filter(
      (each) => object.namespace === null || each.references.some((to) => this.follow(each, to) === object),
    );
  }

  ownerOf({ owner, namespace }: ClusterObject): ClusterObject | undefined {
    return owner && this.get(owner.kind, namespace, owner.name);
  }

  /** Its owner, that one's owner and so on, as far as the incident holds them. */
  ownersOf(object: ClusterObject): ClusterObject[] {
    const owners: ClusterObject[] = [];
    for (let owner = this.ownerOf(object); owner && owners.length < DEEPEST_OWNER; owner = this.ownerOf(owner)) {
      owners.push(owner);
    }
    return owners;
  }

  ownedBy(object: ClusterObject): ClusterObject[] {
    const keysOf = ({ owner }: ClusterObject): string[] => (owner ? [`${owner.kind}/${owner.name}`] : []);
    const owned = this.lookUp("owner", `${object.kind}/${object.name}`, () => this.objects, keysOf);
    return owned.filter((each) => mayBeIn(each, object.namespace));
  }

  /** The Services, nodes and pods that have this IP address. Pods on the host's network share their node's. */
  atAddress(address: string): ClusterObject[] {
    const answering = (): ClusterObject[] => this.objects.filter(({ kind }) => knownKind(kind)?.addresses);
    return this.lookUp("address", address, answering, (each) => each.addresses);
  }

  /** The revision and field that a snapshot's or an audited write's entry was made from: see `EntryExtra.field`. */
  sourceOf({ revision, path }: FieldLink): { object: ClusterObject; revision: Revision; path: string } | undefined {
    const object = this.capture.objectOfRevision[revision];
    return object && { object, revision: this.capture.store.all[revision]!, path };
  }

  private stateOf(object: ClusterObject): ClusterObject | undefined {
    const { timeUs } = this;
    const revisions = timeUs === undefined ? object.revisions : revisionsUpTo(object.revisions, timeUs);
    if (!survives(revisions)) return undefined;
    const isSame = revisions.length === object.revisions.length;
    const state = isSame ? object : new ClusterObject(object, revisions, this.capture.cache);
    if (timeUs !== undefined && (state.createdUs ?? 0) > timeUs) return undefined;
    return (timeUs === undefined || !object.live) && this.isUnlisted(object) ? undefined : state;
  }

  /** No snapshot shows it, though one lists all of its kind. */
  private isUnlisted({ kind, namespace, revisions }: ClusterObject): boolean {
    if (revisions.some(({ source }) => source !== "manifest" && source !== "audit")) return false;
    const list = namespace === null ? this.capture.listings.get(kind)?.[0] : this.fullList(kind, namespace);
    if (list?.certainty !== "shown") return false;
    // An audit log may go on past the list.
    const listedUs = this.capture.store.latestUs.get(list.fileId) ?? Number.POSITIVE_INFINITY;
    return revisions.every(({ timeUs }) => (timeUs ?? 0) <= listedUs);
  }

  /** Builds an index when it is first asked. */
  private lookUp<Kind extends string = string>(
    index: string,
    key: string,
    objects: () => readonly ClusterObject[],
    keysOf: (object: ClusterObject) => Iterable<string>,
  ): ClusterObject<Kind>[] {
    if (!this.indexes.has(index)) this.indexes.set(index, groupByKeys(objects(), keysOf));
    return [...(this.indexes.get(index)!.get(key) ?? [])] as ClusterObject<Kind>[];
  }
}
