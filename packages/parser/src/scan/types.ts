import type { FieldLink, Scaling } from "../kubernetes/cluster/revision.ts";
import type { LevelCode, Syntax } from "../model/entry.ts";
import type { TimeForm } from "../model/time.ts";
import type { ReaderState } from "./lines/reader-state.ts";

/** Who wrote a stream, as far as a path, a heading or an envelope says. */
export interface Origin {
  /** The host name as spelled. */
  node?: string;
  namespace?: string;
  pod?: string;
  podUid?: string;
  container?: string;
  containerId?: string;
  /** As in `kubectl logs deploy/cart`, which prints the log of one of its pods. */
  workload?: string;
  workloadKind?: string;
  /** A program's name, where the path or heading gives one ("kubelet" for kubelet.log). */
  component?: string;
  /** The log of a container's previous run. */
  previous?: boolean;
}

/** One writer's lines within a file. A reader passes the same object with each of the stream's entries. */
export interface RawStream {
  /** Unique within the file, made of content alone (section, host, component), so equal in every range. */
  key: string;
  /** The heading that the stream stands under, or "". */
  section: string;
  component: string;
  origin: Origin;
  /** Equal for the streams of a file whose times one program wrote, such as all lines of one journalctl call. */
  clockKey: string;
}

/** What few entries have. */
export interface EntryExtra {
  /** The entry stands for `count` occurrences, the first of them `spanUs` before its time. */
  repeat?: { count: number; spanUs: number };
  /** An Event's UID: of the entries that share one, only the one with the highest count is shown. */
  identity?: string;
  /** An Event's object, reason and message, which are the same however it is printed. */
  eventKey?: string;
  /** The entry gives an object's status at the moment of capture; its time says since when, if known. */
  snapshot?: true;
  /** Of a snapshot, and of an audited write. */
  field?: FieldLink;
  /** Of an Event that says that a ReplicaSet was scaled. */
  scaling?: Scaling;
  /** A boot marker stands before the entry. */
  afterBoot?: true;
  /** All of the entry's lines, where another stream's lines lie between them. */
  lines?: number[];
  /** The level is a guess. */
  levelInferred?: true;
}

/** An entry as written: nothing in it depends on another file. */
export interface RawEntry {
  stream: RawStream;
  /** First and last line, counted from 1 at the start of the text that the reader was given. */
  line: number;
  lastLine: number;
  writtenUs: number;
  timeForm: TimeForm;
  /** The time was written without a fraction. */
  wholeSecond: boolean;
  level: LevelCode;
  /** The call site, such as "kubelet.go:2029", or "". */
  site: string;
  syntax: Syntax;
  /** What follows the envelopes, the time and the level, still encoded. Lines are joined with "\n". */
  body: string;
  /**
   * Where `body` starts in its line, in UTF-16 units, if it is exactly the rest of that one line (less the line end).
   * Otherwise -1, and the body is stored a second time.
   */
  bodyStart: number;
  extra: EntryExtra | undefined;
}

/** A line that gives its time twice, the second time more fully: evidence for its stream's year and zone. */
export interface ClockHint {
  /**
   * Where the other time stands: in the line's header, in a tool's marker above it, or in its message. There it gives
   * the zone, or only the year, or it is ambiguous: it shows another hour, and may be another moment or another zone.
   */
  kind: "header" | "marker" | "zone" | "year" | "ambiguous";
  streamKey: string;
  line: number;
  /** The entry's own time. */
  writtenUs: number;
  timeForm: TimeForm;
  /** The same moment from the line's other timestamp. */
  otherUs: number;
  otherForm: TimeForm;
}

/** How a reader disposed of its lines. `lines` is the sum of the other three. */
export interface LineCounts {
  lines: number;
  /** Lines that start an entry. A document may start several on one line. */
  entryLines: number;
  continuationLines: number;
  otherLines: number;
}

export interface ReadReceipt extends LineCounts {
  /** Entries by envelope and format, such as "journald + klog". */
  formats: Map<string, number>;
  /** What the user should know: a broken document, newest-first order, lines that look cut. */
  notices: { line: number | null; text: string }[];
  clockHints: ClockHint[];
}

export interface ReadContext {
  /** The file's path within the upload, with "/" between its parts. */
  fileName: string;
  /** How many lines of the file come before the range. */
  linesBefore: number;
  /** As the range before this one left it. */
  state?: ReaderState;
  /** False for a range that stops before the end of its file. */
  atEnd: boolean;
}

/** Receives finished entries in the order of their first lines. */
export type EntrySink = (entry: RawEntry) => void;
