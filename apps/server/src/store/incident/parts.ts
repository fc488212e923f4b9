import type { ObjectTable, StoredRevision } from "@klogline/parser/kubernetes/cluster/revision";
import type { StoredSummary } from "@klogline/parser/kubernetes/cluster/summary";
import type { CaptureState } from "@klogline/parser/model/api/findings";
import type { Summary } from "@klogline/parser/model/api/incidents";
import type { Syntax } from "@klogline/parser/model/entry";
import { RELATION_KINDS, STATES } from "@klogline/parser/model/resource";
import type {
  CallGraph,
  ErrorCluster,
  Finding,
  Milestone,
  Pattern,
  Relation,
  Resource,
  SetAside,
  StateEdge,
  StateSpan,
} from "@klogline/parser/resolve/types";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { EntryExtra } from "@klogline/parser/scan/types";
import { bytes, type Codec, floats, offsets, positions, rising, signed, unsigned } from "./column-codecs.ts";
import { bufferOf } from "./compression.ts";
import type { IndexedFile, IndexedStream } from "./incident-index.ts";
import { ResourceRecords, recordLines } from "./resource-records.ts";

function json<T>(): Codec<T> {
  return {
    encode: (value) => [Buffer.from(JSON.stringify(value))],
    decode: (bytes) => JSON.parse(bufferOf(bytes).toString()) as T,
  };
}

const PIECE_LENGTH = 1 << 17;

/** The bytes that `json` gives. The text of a whole list would take three times the list's memory. */
function jsonList<T>(): Codec<Iterable<T>, T[]> {
  return {
    *encode(items) {
      let [text, separator] = ["[", ""];
      for (const item of items) {
        text += separator + JSON.stringify(item);
        separator = ",";
        if (text.length < PIECE_LENGTH) continue;
        yield Buffer.from(text);
        text = "";
      }
      yield Buffer.from(`${text}]`);
    },
    decode: json<T[]>().decode,
  };
}

const resourceLines: Codec<Resource[], ResourceRecords> = {
  encode: recordLines,
  decode: (bytes) => new ResourceRecords(bufferOf(bytes)),
};

/** Each with its length before it. */
const blobs: Codec<Uint8Array[]> = {
  encode: (all) => all.map((blob) => Buffer.concat([bufferOf(Uint32Array.of(blob.length)), blob])),
  decode(bytes) {
    const all: Uint8Array[] = [];
    for (let at = 0; at < bytes.length; at += 4 + all.at(-1)!.length) {
      all.push(bytes.subarray(at + 4, at + 4 + bufferOf(bytes).readUInt32LE(at)));
    }
    return all;
  },
};

/** Where a block starts: its file and first line, or for bodies its first entry. */
export interface BlockStarts {
  fileIds: number[];
  firstLines: number[];
  firstEntries: number[];
}

export const PARTS = {
  summary: json<Summary>(),
  files: jsonList<IndexedFile>(),
  streams: json<IndexedStream[]>(),
  extras: jsonList<[EntryIndex, EntryExtra]>(),
  resources: resourceLines,
  /** See opaque-id-keys.ts. */
  opaqueIdKeys: floats,
  milestones: json<Milestone[]>(),
  patterns: json<Pattern[]>(),
  clusters: json<ErrorCluster[]>(),
  capture: json<CaptureState | null>(),
  findings: json<Finding[]>(),
  setAside: json<SetAside[]>(),
  calls: json<Omit<CallGraph, "callOf">>(),
  /** These four are the ObjectTable. */
  revisions: jsonList<StoredRevision>(),
  listings: json<ObjectTable["listings"]>(),
  scalings: json<ObjectTable["scalings"]>(),
  revisionBlocks: blobs,
  objectSummaries: jsonList<StoredSummary>(),
  blockStarts: json<BlockStarts>(),
  textFilters: bytes,
  bodyFilters: bytes,
  /** By ShapeIndex. */
  shapeHeaders: json<[syntax: Syntax, site: string][]>(),
  shapeLevels: bytes,
  shapePatterns: unsigned,
  shapeClusters: signed,
  /** 1 where Differences.respells. */
  shapeRespells: bytes,
  shapeIsWhole: bytes,
  /** Of all shapes. */
  movedWords: json<string[]>(),
  /** By EntryIndex. */
  timeUs: floats,
  wholeSecond: bytes,
  stream: positions,
  shape: positions,
  line: rising,
  lastLine: rising,
  bodyStart: offsets,
  callOf: unsigned,
  linkSet: unsigned,
  /** With `linkSet`, these are the LinkSets. */
  linkOffsets: rising,
  linkItems: unsigned,
  order: rising,
  /** Records of numbers, as packed below. */
  relations: floats,
  states: floats,
  /** By ResourceIndex: its first record in `states`. */
  stateOffsets: rising,
  /** These five are the LaneForest. */
  laneParents: signed,
  laneClasses: bytes,
  lanesByName: unsigned,
  laneTroubles: floats,
  laneNestings: floats,
};

export type PartName = keyof typeof PARTS;
export type Part<N extends PartName> = ReturnType<(typeof PARTS)[N]["decode"]>;
/** As they are given to be stored. */
export type Parts = { [N in PartName]: Parameters<(typeof PARTS)[N]["encode"]>[0] };

export function codecOf<N extends PartName>(name: N): Codec<Parts[N], Part<N>> {
  return PARTS[name] as Codec<Parts[N], Part<N>>;
}

const RELATION_SIZE = 5;

export function packRelations(relations: Relation[]): Float64Array {
  const records = new Float64Array(relations.length * RELATION_SIZE);
  relations.forEach(({ kind, subject, object, fromUs, toUs }, position) => {
    records.set([RELATION_KINDS.indexOf(kind), subject, object, fromUs, toUs], position * RELATION_SIZE);
  });
  return records;
}

export function unpackRelations(records: Float64Array): Relation[] {
  const relations: Relation[] = [];
  for (let at = 0; at < records.length; at += RELATION_SIZE) {
    relations.push({
      kind: RELATION_KINDS[records[at]!]!,
      subject: records[at + 1]! | 0,
      object: records[at + 2]! | 0,
      fromUs: records[at + 3]!,
      toUs: records[at + 4]!,
    });
  }
  return relations;
}

/** State and node, then time, entry and "inferred" for each edge. NaN stands for null. */
const STATE_SIZE = 8;

function packEdge(records: Float64Array, at: number, edge: StateEdge | null): void {
  records[at] = edge?.timeUs ?? Number.NaN;
  records[at + 1] = edge?.entry ?? Number.NaN;
  records[at + 2] = edge?.inferred ? 1 : 0;
}

function indexOrNull(value: number): number | null {
  return Number.isNaN(value) ? null : value | 0;
}

function unpackEdge(records: Float64Array, at: number): StateEdge {
  return { timeUs: records[at]!, entry: indexOrNull(records[at + 1]!), inferred: records[at + 2] === 1 };
}

export function packStates(spans: StateSpan[], resourceCount: number): Pick<Parts, "states" | "stateOffsets"> {
  const stateOffsets = new Uint32Array(resourceCount + 1);
  for (const { resource } of spans) stateOffsets[resource + 1]!++;
  for (let at = 1; at <= resourceCount; at++) stateOffsets[at]! += stateOffsets[at - 1]!;
  const nextRecord = stateOffsets.slice();
  const states = new Float64Array(spans.length * STATE_SIZE);
  for (const span of spans) {
    const at = nextRecord[span.resource]!++ * STATE_SIZE;
    states[at] = STATES.indexOf(span.state);
    states[at + 1] = span.node ?? Number.NaN;
    packEdge(states, at + 2, span.from);
    packEdge(states, at + 5, span.to);
  }
  return { states, stateOffsets };
}

export function unpackStates(states: Float64Array, offsets: Uint32Array, resource: number): StateSpan[] {
  const spans: StateSpan[] = [];
  for (let at = offsets[resource]! * STATE_SIZE; at < offsets[resource + 1]! * STATE_SIZE; at += STATE_SIZE) {
    spans.push({
      resource,
      state: STATES[states[at]!]!,
      node: indexOrNull(states[at + 1]!),
      from: unpackEdge(states, at + 2),
      to: Number.isNaN(states[at + 5]) ? null : unpackEdge(states, at + 5),
    });
  }
  return spans;
}
