import type { Catalogue } from "../kubernetes/catalogue.ts";
import type { ObjectTable } from "../kubernetes/cluster/revision.ts";
import type { FileId, LevelCode, Syntax } from "../model/entry.ts";
import type { Lists } from "./lists.ts";
import type { Differences } from "./segments/searchable.ts";
import type { PackedTokens } from "./tokens.ts";
import type { EntryExtra, RawStream, ReadReceipt } from "./types.ts";

/** A row of the entry table. Rows are in the order of file id, then line. */
export type EntryIndex = number;
export type StreamIndex = number;
export type ShapeIndex = number;

/**
 * Stands in a shape's text for each variable token: a run of letters, digits, "_", "." and "-" that has a digit in it,
 * or ends as a generated name does.
 */
export const SLOT = "<*>";

/** What the entries that differ only in their variable tokens have in common. */
export interface Shape {
  level: LevelCode;
  site: string;
  syntax: Syntax;
  /** The decoded message with SLOT for each variable token, cut to a few thousand characters. */
  text: string;
  differences?: Differences | undefined;
}

export interface Stream extends RawStream {
  fileId: FileId;
}

export interface ScannedFile extends ReadReceipt {
  id: FileId;
  name: string;
  /** When the file was last written, if the upload says. */
  modifiedUs: number | null;
  /** The file's rows are `firstEntry` up to, not including, `firstEntry + entries`. */
  firstEntry: EntryIndex;
  entries: number;
}

/** Parallel arrays, each indexed by EntryIndex. */
export interface EntryColumns {
  count: number;
  line: Uint32Array;
  lastLine: Uint32Array;
  writtenUs: Float64Array;
  /** TimeForm */
  timeForm: Uint8Array;
  /** 1 where the time was written without a fraction. */
  wholeSecond: Uint8Array;
  /** StreamIndex */
  stream: Uint32Array;
  /** ShapeIndex. The shape has the entry's level and call site. */
  shape: Uint32Array;
  /** Equal for equal bodies. */
  bodyHash: Uint32Array;
  /** As RawEntry.bodyStart. */
  bodyStart: Int32Array;
  /** Positions in `tokens`: the entry's variable tokens that are no number, address or timestamp, and so could be names. */
  tokenLists: Lists;
  /** Positions in `mentions`. */
  mentionLists: Lists;
  /** Positions in `signals`. */
  signalLists: Lists;
  extras: Map<EntryIndex, EntryExtra>;
}

/** All that scanning found in an incident, and all that resolving reads. Equal however the work was divided. */
export interface EntryTable extends EntryColumns {
  /** In order of id. */
  files: ScannedFile[];
  streams: Stream[];
  shapes: Shape[];
  objects: ObjectTable;
  /** Segment by segment; `eachToken` gives them by position. A token may stand at several positions. */
  tokens: PackedTokens[];
  tokenCount: number;
  /** The distinct values of all captures. */
  values: string[];
  /** A row for each distinct mention. Its captures stand as pairs: a tag, and a position in `values`. */
  mentions: Lists;
  /** Likewise for signals. */
  signals: Lists;
  /** The wordings that the signals refer to, and the kinds of failure that they serve. */
  catalogue: Catalogue;
}

/** Part of a mention or a signal. What the tag means is up to the reader that made it. */
export interface Capture {
  tag: number;
  value: string;
}

/** Reads the real values out of the decoded messages of one shape. */
export interface MessageReader {
  /** The captures of each mention or signal. They depend on the message alone. */
  read(message: string): Capture[][];
  tellsDigitsApart: boolean;
}
