import type { Cluster } from "@klogline/parser/kubernetes/cluster/cluster";
import type { FileReceipt } from "@klogline/parser/model/api/files";
import type { CaptureState } from "@klogline/parser/model/api/findings";
import type { Summary } from "@klogline/parser/model/api/incidents";
import type { FileId, Syntax } from "@klogline/parser/model/entry";
import type {
  CallGraph,
  ErrorCluster,
  Finding,
  Milestone,
  Pattern,
  Relation,
  Resource,
  ResourceIndex,
  SetAside,
  StateSpan,
} from "@klogline/parser/resolve/types";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { EntryExtra } from "@klogline/parser/scan/types";
import type { LinkSets } from "./link-sets.ts";
import type { StoredColumns } from "./stored-column.ts";

export type Positions = Uint16Array | Uint32Array;

/**
 * Parallel arrays, each indexed by EntryIndex: in the order of file id, then line, with copies included. Each
 * is loaded when it is first used, so a loop over all entries takes its columns out of here before it starts.
 */
export interface IndexColumns {
  count: number;
  timeUs: Float64Array;
  wholeSecond: Uint8Array;
  /** LevelCode */
  level: Uint8Array;
  /** StreamIndex */
  stream: Positions;
  /** ShapeIndex */
  shape: Positions;
  /** PatternIndex */
  pattern: Positions;
  /** ClusterIndex, or -1 */
  cluster: Int32Array;
  line: Uint32Array;
  lastLine: Uint32Array;
}

/** One entry's values in these columns. */
export type EntryGroups = Record<"level" | "pattern" | "cluster", number>;

/** What the lanes need of every resource, whatever the filters. */
export interface LaneForest {
  /** By ResourceIndex: a ResourceIndex, or NO_PARENT. */
  parents: Int32Array;
  /** By ResourceIndex: a LaneClass. */
  laneClass: Uint8Array;
  /** Nodes, then pods, then volumes, each by name. */
  byName: Uint32Array;
  /** Three numbers for each state that is trouble: its resource, its start and its end. */
  troubles: Float64Array;
  /** The other relations that a lane could nest by, the one to prefer last. */
  nestings: Relation[];
}

export interface IndexedStream {
  fileId: FileId;
  component: string;
  /** ResourceIndex, or -1. */
  node: number;
  /** Set where the stream is what a container printed. */
  logOf?: { pod: ResourceIndex; container: string | null; previous: boolean } | undefined;
}

export interface IndexedFile {
  receipt: FileReceipt;
  /** The file's rows are `firstEntry` up to, not including, `firstEntry + receipt.entries`. */
  firstEntry: EntryIndex;
}

export interface Body {
  syntax: Syntax;
  site: string;
  /** Still encoded. */
  text: string;
}

export type TextTest = { kind: "substring"; text: string } | { kind: "regex"; regex: RegExp };

/** A finished incident file, opened for reading. Each part is loaded when it is first used, and never changes. */
export interface IncidentIndex {
  readonly summary: Summary;
  /** In order of id, skipped files included. */
  readonly files: IndexedFile[];
  readonly columns: IndexColumns;
  /** For single entries, without loading whole columns. */
  readonly cells: StoredColumns;
  /** The EntryIndex of each entry to show, in order of time. */
  readonly order: Uint32Array;
  /** What each entry names or came from. */
  readonly linkSets: LinkSets;
  /** By ShapeIndex: 1 where its entries differ in nothing but their tokens with a digit. */
  readonly shapeIsWhole: Uint8Array;
  /** By StreamIndex. */
  readonly streams: IndexedStream[];
  readonly extras: Map<EntryIndex, EntryExtra>;
  /** The Kubernetes objects, at the moment of capture. */
  readonly cluster: Cluster;
  /** Reads them all. For some, use `resourceAt`. */
  readonly resources: Resource[];
  readonly resourceCount: number;
  readonly laneForest: LaneForest;
  readonly relations: Relation[];
  readonly milestones: Milestone[];
  readonly patterns: Pattern[];
  readonly clusters: ErrorCluster[];
  readonly capture: CaptureState | null;
  readonly findings: Finding[];
  readonly setAside: SetAside[];
  readonly calls: CallGraph;
  resourceAt(resource: ResourceIndex): Resource;
  /** All that have this UID or container id, and perhaps a few others. */
  candidatesForId(opaqueId: string): ResourceIndex[];
  /** Loads none of the three columns. */
  groupsOf(entry: EntryIndex): EntryGroups;
  /** In order of their start. */
  statesOf(resource: ResourceIndex): StateSpan[];
  /** Without loading `files`, which takes long where there are thousands. */
  fileName(id: FileId): string;
  bodyOf(entry: EntryIndex): Body;
  /** Up to `count` lines from `firstLine` on, without their line ends. Reading on from the last call is cheap. */
  linesOf(fileId: FileId, firstLine: number, count: number): string[];
  /** A file's whole text in pieces that end at line ends. */
  textOf(fileId: FileId): Iterable<string>;
  /**
   * By EntryIndex, 1 where the entry matches. A substring is sought, ignoring case, in the entry's original lines and
   * in its decoded message; a regular expression is tried on each original line.
   */
  search(test: TextTest): Promise<Uint8Array>;
  /** Loads ahead what the first search would. */
  prepareSearch(): Promise<void>;
  close(): void;
}
