import type { Cluster } from "../kubernetes/cluster/cluster.ts";
import type { CallEdge, CallNode } from "../model/api/calls.ts";
import type { Correction, Guess } from "../model/api/files.ts";
import type { CaptureState, FindingStatus, NextStep, Severity } from "../model/api/findings.ts";
import type { FileId } from "../model/entry.ts";
import type { MilestoneKind, RelationKind, ResourceName, State } from "../model/resource.ts";
import type { CitedLine, RootCause } from "../model/root-cause.ts";
import type { Lists } from "../scan/lists.ts";
import type { Signal } from "../scan/signals.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { KeptColumns } from "./columns.ts";

export type ResourceIndex = number;
export type PatternIndex = number;
export type ClusterIndex = number;

export interface ResolveInput<Columns = KeptColumns> {
  table: Columns;
  /** What users have set. Of two that set the same thing for a stream, the later wins. */
  corrections: Correction[];
  /** When the incident was made: the last resort for a year. */
  nowUs: number;
}

export interface Clock {
  /** What was assumed to read the stream's times, or set by the user, each with its evidence. */
  guesses: Guess[];
  /** The moment from which its ages are counted back, if they were given a date. */
  captureUs: number | undefined;
}

export interface Times {
  /** By EntryIndex: the place on the time axis (model/time.ts). A whole-second time is already raised for sorting. */
  timeUs: Float64Array;
  /** By StreamIndex. */
  clocks: Clock[];
}

export interface Ordering {
  /** The entries to show, by time, then file, then line. An entry that several files hold stands here once. */
  order: Uint32Array;
  /** For each file with copies: how many of its entries are shown from which other file. */
  copies: Map<FileId, Map<FileId, number>>;
}

export interface Pastes {
  /** The rows of each table of Events that was pasted without its object. */
  pastedRows: EntryIndex[][];
}

export interface Objects {
  /** The Kubernetes objects, at the moment of capture. */
  cluster: Cluster;
}

export interface Signals {
  /** Each distinct match of a wording. */
  signals: Signal[];
  /** By EntryIndex: positions in `signals`. */
  signalLists: Lists;
}

export interface Lifetime {
  uid: string;
  fromUs: number;
  toUs: number;
}

export interface Resource extends ResourceName {
  /** Unique and stable: its ref, or for what belongs to a pod, `POD-ID/volume/NAME` and `POD-ID/container/NAME`. */
  id: string;
  /** The latest UID. */
  uid: string | null;
  /** Every other spelling, UIDs and container ids included. */
  aliases: string[];
  lifetimes: Lifetime[];
  /** The pod of a container or of a pod-local volume. */
  owner: ResourceIndex | null;
}

export interface Relation {
  kind: RelationKind;
  subject: ResourceIndex;
  object: ResourceIndex;
  /** The first and last entry that show it. */
  fromUs: number;
  toUs: number;
}

export interface Identity {
  resources: Resource[];
  /** By subject, then in order of their start. */
  relations: Relation[];
  /** By EntryIndex: the distinct resources that the entry names or came from. */
  links: Lists;
  /** By StreamIndex: where the stream came from, or -1. */
  streamNode: Int32Array;
  streamPod: Int32Array;
  /** The workload of that pod, or the one that a file or command names when its pod is unknown. */
  streamWorkload: Int32Array;
}

export interface StateEdge {
  timeUs: number;
  /** The entry that says so or, for an inferred edge, the one that suggests it. */
  entry: EntryIndex | null;
  inferred: boolean;
}

export interface StateSpan {
  resource: ResourceIndex;
  state: State;
  /** For a volume, the node that the state holds on. */
  node: ResourceIndex | null;
  from: StateEdge;
  /** Null where nothing ends the state. */
  to: StateEdge | null;
}

export interface Milestone {
  kind: MilestoneKind;
  resource: ResourceIndex;
  entry: EntryIndex;
  timeUs: number;
  /** Such as "kubelet restarted". */
  label: string;
}

export interface Lifecycle {
  /** The spans of one resource are in order of their start. */
  states: StateSpan[];
  milestones: Milestone[];
}

export interface Pattern {
  /** Made from the template and site, so it outlives a re-index. Unique. */
  id: string;
  /** Readable, with "<*>" for what varies. Unique. */
  template: string;
  site: string;
}

export interface Patterns {
  patterns: Pattern[];
  /** By ShapeIndex: a PatternIndex. */
  patternOfShape: Uint32Array;
}

export interface ErrorCluster {
  /** Made from the cause, so it outlives a re-index. Unique. */
  id: string;
  cause: string;
}

export interface Clusters {
  clusters: ErrorCluster[];
  /** By ShapeIndex: a ClusterIndex, or -1 for a shape that reports no failure. */
  clusterOfShape: Int32Array;
}

export interface Evidence {
  entry: EntryIndex;
  /** What the entry shows, in a few words. */
  caption: string;
  inferred: boolean;
}

export interface Finding {
  /** Made from the kind and what it hit, so it outlives a re-index. Unique. */
  id: string;
  /** The ids that its parts would have as findings of their own. A link with one of them leads here. */
  aliases: string[];
  kind: string;
  /** One sentence, with names and the specific reason. It holds no time of day, which depends on the display zone. */
  title: string;
  /** How it ended, as "Recovered by a forced detach", to which a reader adds the time `toUs`; or null. */
  outcome: string | null;
  severity: Severity;
  status: FindingStatus;
  /** It belongs under "Broken now", and not under "Earlier". */
  current: boolean;
  fromUs: number;
  toUs: number;
  attempts: number;
  /** The most affected first. */
  resources: ResourceIndex[];
  /** In order of time. */
  evidence: Evidence[];
  /** The fields that show a failure which no log line reports. */
  objectEvidence: CitedLine[];
  rootCause: RootCause | null;
  /** The link of a team's own rule. */
  runbook?: string;
  /** The last entries of the run that ended. */
  lastLines: EntryIndex[];
  /** Ids of findings. */
  causes: string[];
  effects: string[];
  /** What the logs do not show. */
  unknowns: string[];
  nextSteps: NextStep[];
}

/** Entries that look like a failure and are harmless here. */
export interface SetAside {
  id: string;
  title: string;
  reason: string;
  entries: number;
  fromUs: number;
  toUs: number;
  example: EntryIndex;
}

export type StoredCallEdge = Pick<CallEdge, "id" | "from" | "to" | "isConfigured" | "reason" | "finding">;

/** Who calls whom. */
export interface CallGraph {
  nodes: CallNode[];
  edges: StoredCallEdge[];
  /** By EntryIndex: 2n + 1 for an answered call along edge n, 2n + 2 for a failed one, and 0 for any other entry. */
  callOf: Uint32Array;
}

export interface Diagnosis {
  calls: CallGraph;
  capture: CaptureState | null;
  /** Ranked. */
  findings: Finding[];
  setAside: SetAside[];
}

export type Resolution = Signals &
  Times &
  Ordering &
  Pastes &
  Objects &
  Identity &
  Lifecycle &
  Patterns &
  Clusters &
  Diagnosis;
