import type { RevisionPacker } from "../../kubernetes/cluster/packing.ts";
import type { DateMarker } from "../lines/markers.ts";
import type { Origin, RawEntry, RawStream } from "../types.ts";

/** What a program wrote, read from one piece of text with its envelopes and header taken off. */
export type Payload = Pick<
  RawEntry,
  "writtenUs" | "timeForm" | "wholeSecond" | "level" | "site" | "syntax" | "body"
> & {
  /** What envelopes inside the text said. */
  origin: Origin;
  /** Envelopes and format, such as "cri + klog". */
  format: string;
  /** The text states its level. */
  hasLevel: boolean;
};

/** What the line reader lends to a document. */
export interface DocumentHost {
  /** What the file's path, and the heading or prompt above the document, say. */
  origin: Origin;
  /** That heading, or the command at that prompt, or "". */
  section: string;
  /** Takes the Kubernetes objects that the document shows. */
  objects: RevisionPacker;
  /** The one object for this writer in the current section. `clock` names a collector whose times it shares. */
  stream(component: string, origin: Origin, clock?: string): RawStream;
  /** Reads a log line that a document carries, as exports from a log service do. */
  readPayload(text: string): Payload;
  notice(line: number | null, text: string): void;
}

export interface DocumentResult {
  /** Such as "events (YAML)". */
  format: string;
  /** In the order of their first lines. The document's lines that none of them covers are other lines. */
  entries: RawEntry[];
  /** A program may have printed the like, so in the middle of a log it is no document. */
  mayBePrinted?: boolean;
  /** Dates the lines under the document, if they have no year. */
  date?: DateMarker | undefined;
}

/** Reads something that is more than a run of log lines: JSON, YAML, CSV, a table, `kubectl describe`. */
export interface DocumentReader {
  /** Takes the next line, without its line end. False if the document ended before it. */
  take(text: string): boolean;
  /** `close` is sure to give a result, whatever follows. */
  readonly isRecognised?: boolean;
  /** Undefined if the lines turned out to be no such document: the line reader then reads them as ordinary lines. */
  close(): DocumentResult | undefined;
}

export interface DocumentKind {
  /** Asked about each line with no log header. Gives a reader, which has taken this line, if the line opens one. */
  open(text: string, line: number, host: DocumentHost): DocumentReader | undefined;
}

/** A line that starts or ends a section: a bundle's heading, or a shell prompt with its command. */
export interface Heading {
  /** "" for a line that ends a section. */
  section: string;
  origin: Origin;
}
