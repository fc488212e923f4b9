import type { Condition } from "../objects/conditions.ts";
import { type FieldsOf, knownKind } from "../objects/index.ts";
import { type Health, type ObjectKind, type Reference, readCommonFields } from "../objects/kind.ts";
import type { Labels } from "../objects/shape.ts";
import { mergeFields, traceIn } from "./merge.ts";
import { type FieldPath, formatPath, stepsOf, valueAt } from "./path.ts";
import type { RecentCache } from "./recent-cache.ts";
import type { ObjectName, RevisionIndex, RevisionSource } from "./revision.ts";
import type { Revision, SourceLine } from "./revision-store.ts";
import { type PlainSummary, restoredSummary, type Summary, summarise } from "./summary.ts";

/** A watch prints hundreds of rows for one object. Older ones add nothing. */
const MOST_SOURCES = 8;

/** A field, with the line that is evidence for it: its own or, if it is not set, that of what would hold it. */
export interface Field extends SourceLine {
  path: string;
  value: unknown;
  /** False if no source can show it. A value of undefined then means "unknown", and otherwise "not set". */
  known: boolean;
  source: RevisionSource;
}

/** The merged fields of the objects that were read last. */
export type FieldCache = RecentCache<object, { value: unknown; typed?: unknown }>;

/** The sources of an object's state, the best first: the last that shows it whole, and all that came after. */
function sourcesOf(revisions: readonly Revision[]): Revision[] {
  const shown = revisions.filter((each) => each.tookEffect && each.header.shows !== "nothing");
  const whole = shown.findLastIndex(({ header }) => header.shows === "whole");
  const parts = shown.slice(whole + 1).slice(-MOST_SOURCES);
  return [...(whole < 0 ? [] : [shown[whole]!]), ...parts].reverse();
}

function mergeSources(sources: readonly Revision[]): unknown {
  const [best, ...others] = sources.map((revision) => revision.value);
  // A table's cells would hide what a better source shows.
  return others.map((other): unknown => ({ ...(other as object), printed: undefined })).reduce(mergeFields, best);
}

/** One object at one time, merged from all the sources that show it. */
export class ClusterObject<Kind extends string = string> implements ObjectName {
  readonly kind: Kind;
  readonly namespace: string | null;
  readonly name: string;
  /** What the state is merged from, the best first. */
  readonly sources: readonly Revision[];
  private readonly definition: ObjectKind<unknown> | undefined;
  private summarised: Summary | undefined;

  constructor(
    { kind, namespace, name }: ObjectName,
    /** Up to this time, oldest first, with refused requests and dry runs. */
    readonly revisions: readonly Revision[],
    private readonly cache: FieldCache,
    /** Looks up the stored summary by the object's first revision. */
    private readonly storedSummaryOf?: (first: RevisionIndex) => PlainSummary | undefined,
  ) {
    this.kind = kind as Kind;
    this.namespace = namespace;
    this.name = name;
    this.sources = sourcesOf(revisions);
    this.definition = knownKind(kind);
  }

  /** "KIND/NAMESPACE/NAME", or "KIND/NAME" without a namespace. */
  get ref(): string {
    return this.namespace === null ? `${this.kind}/${this.name}` : `${this.kind}/${this.namespace}/${this.name}`;
  }

  is<Other extends string>(...kinds: Other[]): this is Other extends unknown ? ClusterObject<Other> : never {
    return (kinds as string[]).includes(this.kind);
  }

  /** False if only manifests show it. */
  get live(): boolean {
    return this.revisions.some((each) => each.source !== "manifest" && each.tookEffect);
  }

  /** A request has changed it since, and the audit log does not hold the result. */
  get isOutdated(): boolean {
    return this.revisions.findLast((each) => each.tookEffect)?.header.shows === "nothing";
  }

  /** The object as its manifest wants it, to compare with what is live. */
  get manifest(): ClusterObject<Kind> | undefined {
    const manifests = this.revisions.filter(({ source }) => source === "manifest");
    return manifests.length > 0 ? new ClusterObject(this, manifests, this.cache) : undefined;
  }

  /** The object as it was just after one of its revisions. */
  after(revision: Revision): ClusterObject<Kind> {
    return new ClusterObject(this, this.revisions.slice(0, this.revisions.indexOf(revision) + 1), this.cache);
  }

  /** All fields, as parsed. */
  get value(): unknown {
    return this.merged().value;
  }

  /** The fields that the kind's file lists, typed. To tell "not set" from "unknown", ask `knows`. */
  get fields(): FieldsOf<Kind> {
    const merged = this.merged();
    merged.typed ??= (this.definition?.read ?? readCommonFields)(merged.value);
    return merged.typed as FieldsOf<Kind>;
  }

  field(path: FieldPath): Field {
    const steps = stepsOf(path);
    const { value } = this;
    const traces = this.sources.map((revision) => ({ revision, ...traceIn(revision.value, value, steps) }));
    const shown = traces.find(({ revision: { header, source }, isShown }) => {
      return isShown || (header.shows === "whole" && (source !== "manifest" || steps[0] !== "status"));
    });
    const { revision, steps: own } = shown ?? traces[0] ?? { revision: this.revisions.at(-1)!, steps: [] };
    const { fileId, source } = revision;
    const place = { fileId, line: revision.lineOf(own), source };
    return { path: formatPath(steps), value: valueAt(value, steps) ?? undefined, known: shown !== undefined, ...place };
  }

  knows(path: FieldPath): boolean {
    return this.field(path).known;
  }

  get labels(): Labels {
    return this.summary.labels;
  }

  /** Its controller, or else its first owner. */
  get owner(): Summary["owner"] {
    return this.summary.owner;
  }

  /** The IP addresses at which it answers. */
  get addresses(): readonly string[] {
    return this.summary.addresses;
  }

  get createdUs(): number | null {
    return this.summary.createdUs;
  }

  /** Undefined where its status is not shown, or does not say. */
  get health(): Health | undefined {
    return this.summary.health;
  }

  get conditions(): Condition[] {
    return readCommonFields(this.value).status.conditions;
  }

  /** The objects that its fields name, whether or not they exist. */
  get references(): Reference[] {
    return this.definition?.references?.(this.fields).filter(({ name }) => name !== "") ?? [];
  }

  /** As `kubectl get` would show it, without NAME and AGE. A custom kind has the columns of its table, if any. */
  get columns(): ReadonlyMap<string, string> {
    return this.summary.columns;
  }

  private merged(): { value: unknown; typed?: unknown } {
    return this.cache.get(this, () => ({ value: mergeSources(this.sources) }));
  }

  /** Made once for every object, without filling the cache of fields. */
  get summary(): Summary {
    if (this.summarised) return this.summarised;
    const plain = this.storedSummaryOf?.(this.revisions[0]!.index) ?? this.digestedSummary();
    this.summarised = plain
      ? restoredSummary(plain)
      : summarise(mergeSources(this.sources), this.definition, this.sources);
    return this.summarised;
  }

  /** The summary that was made while scanning. It holds only if a single snapshot shows the object. */
  private digestedSummary(): PlainSummary | undefined {
    const [only, other] = this.sources;
    return only?.digest && !other && only.header.kind === this.kind ? JSON.parse(only.digest.summary) : undefined;
  }
}
