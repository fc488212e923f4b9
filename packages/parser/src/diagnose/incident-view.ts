import type { SourceLine } from "../kubernetes/cluster/revision-store.ts";
import type { Subject } from "../kubernetes/failures/failure-kind.ts";
import { type FileId, LevelCode } from "../model/entry.ts";
import type { ResourceKind } from "../model/resource.ts";
import { CAPTURE_ORIGIN_US, isSameTimeBase, type TimeBase, timeBaseOf, UPTIME_ORIGIN_US } from "../model/time.ts";
import { append, groupBy } from "../resolve/group-by.ts";
import { isEventShape } from "../resolve/pasted-rows.ts";
import type { Diagnosis, Relation, Resolution, ResolveInput, ResourceIndex } from "../resolve/types.ts";
import { listAt } from "../scan/lists.ts";
import type { EntryIndex } from "../scan/table.ts";
import { firstWhere } from "./first-where.ts";
import type { IncidentText } from "./incident-text.ts";
import { ObjectLinks } from "./object-links.ts";
import { findPastedTables, type PastedTable } from "./pasted-rows.ts";
import { type KindSignal, readSignals } from "./signals.ts";
import { Snapshot } from "./snapshot.ts";

export type DiagnoseInput = ResolveInput & IncidentText & Omit<Resolution, keyof Diagnosis>;

/**
 * What a failure is about: a ResourceIndex or, past the resources, a stand-in where the entry names none. That is its
 * section (one host's part of a file, or of a section of a file) or its stream.
 */
export type SubjectKey = number;

const EXCERPT = { entries: 300, lines: 2000 };
const DATA_FILE = /\.(?:json|ya?ml|html?)$/i;
/** A JSON record without a message is decoded to its pairs alone. */
const ONLY_PAIRS = /^[^\s"=]+=/;

const TIME_BASES: Record<TimeBase, number> = { wall: 0, uptime: 1, age: 2, untimed: 3 };
const TIME_BASE_COUNT = 4;

/** Zero where the two times have different time bases, and so cannot be compared. */
export function elapsedUs(fromUs: number, toUs: number): number {
  return isSameTimeBase(fromUs, toUs) ? toUs - fromUs : 0;
}

function extend(endsUs: Float64Array, log: number, atUs: number): void {
  const at = log * TIME_BASE_COUNT + (atUs < UPTIME_ORIGIN_US ? 0 : TIME_BASES[timeBaseOf(atUs)]);
  if (atUs > endsUs[at]!) endsUs[at] = atUs;
}

/** Lookups for diagnosis: what an entry is about, which resources belong together, and when a log ends. */
export class IncidentView {
  readonly keyCount: number;
  /** By position in `input.signals`. */
  readonly signals: KindSignal[];
  readonly objects: ObjectLinks;
  readonly snapshot: Snapshot;
  /** It is short enough to be a paste, whose lines someone chose because they show the trouble. */
  readonly isExcerpt: boolean;
  /** By file id. */
  private readonly dataFiles: Set<FileId>;
  private readonly kinds: (ResourceKind | undefined)[];
  private readonly eventShapes: Uint8Array;
  private readonly snapshots: Uint8Array;
  private readonly pastedTables: Map<EntryIndex, PastedTable>;
  private readonly sectionOfStream: Uint32Array;
  private readonly sectionCount: number;
  /** A stream's section or, one past the sections, the cluster: Events, snapshots and pods' logs are taken together. */
  private readonly logOfStream: Uint32Array;
  /** By log, then time base. */
  private readonly endsUs: Float64Array;
  /** By pod: the persistent volumes that it uses. */
  private readonly volumes = new Map<ResourceIndex, ResourceIndex[]>();
  /** By workload. */
  private pods: Map<ResourceIndex | undefined, ResourceIndex[]> | undefined;

  constructor(readonly input: DiagnoseInput) {
    const { table, resources, relations } = input;
    const sections = new Map<string, number>();
    this.sectionOfStream = Uint32Array.from(table.streams, ({ fileId, section }, stream) => {
      const key = `${fileId}\n${section}\n${input.streamNode[stream]}`;
      if (!sections.has(key)) sections.set(key, sections.size);
      return sections.get(key)!;
    });
    this.sectionCount = sections.size;
    this.logOfStream = this.sectionOfStream.map((section, stream) => {
      const isContainer = input.streamPod[stream] !== -1 || table.streams[stream]!.origin.containerId !== undefined;
      return isContainer ? sections.size : section;
    });
    this.keyCount = resources.length + sections.size + table.streams.length;
    this.kinds = Array.from({ length: this.keyCount }, (_, key) => resources[key]?.kind);
    this.eventShapes = Uint8Array.from(table.shapes, (shape) => Number(isEventShape(shape)));
    this.snapshots = new Uint8Array(table.count);
    for (const [entry, { snapshot }] of table.extras) if (snapshot) this.snapshots[entry] = 1;
    this.objects = new ObjectLinks(input);
    this.signals = readSignals(input.signals, table.catalogue);
    this.pastedTables = findPastedTables(input.pastedRows, (row) =>
      this.linksOf(row).filter((link) => this.kinds[link] === "pod"),
    );
    this.endsUs = this.findEnds();
    this.snapshot = new Snapshot(this);
    const lines = table.files.reduce((sum, file) => sum + file.lines, 0);
    this.isExcerpt = table.count <= EXCERPT.entries && lines <= EXCERPT.lines;
    this.dataFiles = new Set(table.files.filter(({ name }) => DATA_FILE.test(name)).map(({ id }) => id));
    for (const { kind, subject, object } of relations) {
      if (kind === "used-by" && resources[subject]!.owner === null) append(this.volumes, object, subject);
    }
  }

  isEvent(entry: EntryIndex): boolean {
    return this.eventShapes[this.input.table.shape[entry]!] === 1;
  }

  isFatal(entry: EntryIndex): boolean {
    const { shapes, shape } = this.input.table;
    return shapes[shape[entry]!]!.level === LevelCode.fatal;
  }

  isSnapshot(entry: EntryIndex): boolean {
    return this.snapshots[entry] === 1;
  }

  /** Whether the entry is a document, such as a dump of alerting rules. It may name failures, and reports none. */
  isConfiguration(entry: EntryIndex): boolean {
    const { table, timeUs } = this.input;
    if (timeBaseOf(timeUs[entry]!) !== "untimed" || this.isEvent(entry) || this.isSnapshot(entry)) return false;
    const { syntax, text, level } = table.shapes[table.shape[entry]!]!;
    if (level >= LevelCode.error) return false;
    return syntax === "json" ? ONLY_PAIRS.test(text) : this.dataFiles.has(this.lineOf(entry).fileId);
  }

  /** Whether the entry is a container's `lastState`, which describes an earlier run. */
  isLastState(entry: EntryIndex): boolean {
    return this.input.table.extras.get(entry)?.field?.path.endsWith(".lastState") === true;
  }

  kindOf(key: SubjectKey): ResourceKind | undefined {
    return this.kinds[key];
  }

  sectionOf(entry: EntryIndex): SubjectKey {
    const first = this.pastedTableOf(entry)?.first ?? entry;
    return this.input.resources.length + this.sectionOfStream[this.input.table.stream[first]!]!;
  }

  /** The pod that wrote the entry, or else its stream. A message in a pod's status was written by that pod. */
  writerOf(entry: EntryIndex): SubjectKey {
    const stream = this.input.table.stream[entry]!;
    const pod = this.isSnapshot(entry)
      ? (this.firstOf(this.linksOf(entry), "pod") ?? -1)
      : this.input.streamPod[stream]!;
    return pod === -1 ? this.input.resources.length + this.sectionCount + stream : pod;
  }

  /** The pod that wrote the entry, or else the workload that its log is named after, or else its stream. */
  ownerOf(entry: EntryIndex): SubjectKey {
    const writer = this.writerOf(entry);
    const workload = this.input.streamWorkload[this.input.table.stream[entry]!]!;
    return this.kindOf(writer) || workload === -1 ? writer : workload;
  }

  signalsOf(entry: EntryIndex): KindSignal[] {
    return Array.from(listAt(this.input.signalLists, entry), (signal) => this.signals[signal]!);
  }

  /** The resources that an entry is about. For a row of a pasted table, that includes the table's pod. */
  namedBy(entry: EntryIndex): ResourceIndex[] {
    const named = this.linksOf(entry);
    const pod = this.pastedTableOf(entry)?.pod;
    return pod === undefined || named.includes(pod) ? named : [pod, ...named];
  }

  subjectOf(subjects: Subject[], entry: EntryIndex, named: ResourceIndex[]): SubjectKey {
    for (const subject of subjects) {
      if (subject === "writer") return this.writerOf(entry);
      for (const key of named) if (this.kinds[key] === subject) return key;
      const found = subject === "node" ? this.nodeBehind(entry, named) : undefined;
      if (found !== undefined) return found;
    }
    return this.sectionOf(entry);
  }

  firstOf(keys: Iterable<SubjectKey>, kind: ResourceKind): ResourceIndex | undefined {
    for (const key of keys) if (this.kindOf(key) === kind) return key;
    return undefined;
  }

  pastedTableOf(entry: EntryIndex): PastedTable | undefined {
    return this.isEvent(entry) ? this.pastedTables.get(entry) : undefined;
  }

  /** A pasted Event row whose object no row of its table names. */
  isOfUnnamedObject(entry: EntryIndex): boolean {
    const pasted = this.pastedTableOf(entry);
    return pasted !== undefined && pasted.pod === undefined;
  }

  /** For an entry of a file that gives ages: the moment from which they were counted back. */
  agesFromUs(entry: EntryIndex): number | undefined {
    return this.input.clocks[this.input.table.stream[entry]!]!.captureUs;
  }

  /** The time of the last entry in the log that holds this one. */
  lastLoggedUs(entry: EntryIndex): number {
    // An Event that was 5s old at capture is recent, even if ages were counted back from too early a time.
    const agesFromUs = this.isEvent(entry) ? this.agesFromUs(entry) : undefined;
    if (agesFromUs !== undefined && timeBaseOf(this.input.timeUs[entry]!) === "wall") return agesFromUs;
    const fromApi = this.isEvent(entry) || this.isSnapshot(entry);
    const log = fromApi ? this.sectionCount : this.logOfStream[this.input.table.stream[entry]!]!;
    return this.endsUs[log * TIME_BASE_COUNT + TIME_BASES[timeBaseOf(this.input.timeUs[entry]!)]]!;
  }

  /** When the objects were captured: the last time in any Event, snapshot or pod's log, if one has a date. */
  get captureUs(): number {
    return this.endsUs[this.sectionCount * TIME_BASE_COUNT + TIME_BASES.wall] || CAPTURE_ORIGIN_US;
  }

  /** Where an entry stands in its file. */
  lineOf(entry: EntryIndex): SourceLine {
    const { streams, stream, line } = this.input.table;
    return { fileId: streams[stream[entry]!]!.fileId, line: line[entry]! };
  }

  /** Up to when the entry's log was written. Ages are counted back from that moment. */
  endUs(entry: EntryIndex): number {
    return timeBaseOf(this.input.timeUs[entry]!) === "age" ? CAPTURE_ORIGIN_US : this.lastLoggedUs(entry);
  }

  /** A pod's node or workload, or a volume's pod: the latest one before the time, or else the first. */
  related(resource: ResourceIndex | undefined, kind: ResourceKind, timeUs: number): ResourceIndex | undefined {
    if (resource === undefined) return undefined;
    const { relations } = this.input;
    let found: Relation | undefined;
    for (
      let at = firstWhere(relations, ({ subject }) => subject >= resource);
      relations[at]?.subject === resource;
      at++
    ) {
      const relation = relations[at]!;
      if (relation.kind === "of-pod" || relation.kind === "attached-to" || this.kindOf(relation.object) !== kind)
        continue;
      if (found === undefined || (relation.fromUs <= timeUs && relation.fromUs > found.fromUs)) found = relation;
    }
    return found?.object;
  }

  podsOf(workload: ResourceIndex): ResourceIndex[] {
    this.pods ??= groupBy(
      [...this.input.resources.keys()].filter((resource) => this.kinds[resource] === "pod"),
      (pod) => this.related(pod, "workload", 0),
    );
    return this.pods.get(workload) ?? [];
  }

  /** The persistent volumes that a pod uses. */
  volumesOf(pod: ResourceIndex): ResourceIndex[] {
    return this.volumes.get(pod) ?? [];
  }

  /** Leaves out the pod and node that only wrote the entry, and the pods that its wording calls bystanders. */
  private linksOf(entry: EntryIndex): ResourceIndex[] {
    const { links, streamPod, streamNode, table, resources } = this.input;
    const stream = table.stream[entry]!;
    const writer = streamPod[stream] === -1 || this.isEvent(entry) || this.isSnapshot(entry) ? -1 : streamPod[stream]!;
    const named: ResourceIndex[] = [];
    for (let at = links.offsets[entry]!; at < links.offsets[entry + 1]!; at++) {
      const link = links.items[at]!;
      const isOrigin = writer !== -1 && (link === writer || link === streamNode[stream]);
      if (isOrigin || this.kinds[link] === "container") continue;
      if (this.kinds[link] !== "pod" || !this.isBystander(entry, resources[link]!.name)) named.push(link);
    }
    return named;
  }

  private isBystander(entry: EntryIndex, pod: string): boolean {
    const { offsets, items } = this.input.signalLists;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const { wording, values } = this.signals[items[at]!]!;
      if (wording.bystanders?.(values).includes(pod)) return true;
    }
    return false;
  }

  private nodeBehind(entry: EntryIndex, named: ResourceIndex[]): ResourceIndex | undefined {
    const ofPod = this.related(this.firstOf(named, "pod"), "node", this.input.timeUs[entry]!);
    const ofStream = this.input.streamNode[this.input.table.stream[entry]!]!;
    return ofPod ?? (ofStream === -1 ? undefined : ofStream);
  }

  private findEnds(): Float64Array {
    const { table, timeUs } = this.input;
    const { shape, stream } = table;
    const { eventShapes, snapshots, logOfStream, sectionCount } = this;
    const endsUs = new Float64Array((sectionCount + 1) * TIME_BASE_COUNT);
    for (let entry = 0, { length } = shape; entry < length; entry++) {
      extend(endsUs, eventShapes[shape[entry]!] === 1 ? sectionCount : logOfStream[stream[entry]!]!, timeUs[entry]!);
      // A systemd unit's status is a snapshot too, but on its host's clock.
      if (snapshots[entry] === 1 && table.extras.get(entry)!.field) extend(endsUs, sectionCount, timeUs[entry]!);
    }
    return endsUs;
  }
}
