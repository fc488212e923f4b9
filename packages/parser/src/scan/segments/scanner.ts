import { Kernel, Need, type Rows } from "../kernel/kernel.ts";
import { TextReader } from "../reader.ts";
import type { EntryColumns, Shape } from "../table.ts";
import type { EntryExtra, RawEntry, RawStream, ReadContext, ReadReceipt } from "../types.ts";
import { BodyReader } from "./bodies.ts";
import { HeaderColumns } from "./header-columns.ts";
import { KnownHeaders } from "./known-headers.ts";
import { Window } from "./window.ts";

/** The entries of one range of a file. Its rows, lines and positions all count from the start of the range. */
export interface Segment extends EntryColumns, Rows {
  receipt: ReadReceipt;
  streams: RawStream[];
  /** The `shape` column counts through the `newShapes` of all the segments that one scanner has made. */
  newShapes: Shape[];
}

/** Receives the bodies that are not simply the rest of their line, and so must be stored. */
export type BodySink = (row: number, body: string) => void;

/** What saves time, and changes no result. */
export interface Shortcuts {
  /** How many shapes, and how many forms, are remembered. */
  capacity: number;
  knownHeaders: boolean;
}

/** What a shape has besides its call site and its text. */
function kindOf({ level, syntax }: RawEntry): number {
  return level * 256 + syntax.charCodeAt(0);
}

/** Turns ranges of text into segments, one after another. */
export class Scanner {
  private readonly kernel = new Kernel();
  private readonly window = new Window(this.kernel);
  private readonly headers: KnownHeaders | undefined;
  private readonly bodies: BodyReader;
  private readonly columns = new HeaderColumns();
  private extras = new Map<number, EntryExtra>();
  private storeBody: BodySink = () => {};

  constructor(private readonly shortcuts: Shortcuts = { capacity: 100_000, knownHeaders: true }) {
    this.bodies = new BodyReader(this.kernel, shortcuts.capacity);
    this.headers = shortcuts.knownHeaders ? new KnownHeaders(this.kernel, this.window) : undefined;
  }

  /** Takes whole lines of UTF-8. */
  scan(context: ReadContext, bytes: Uint8Array, storeBody: BodySink): Segment {
    const reader = new TextReader(context, this.add, this.headers);
    this.kernel.exports.startSegment(this.shortcuts.capacity);
    this.columns.clear();
    this.extras = new Map();
    this.storeBody = storeBody;
    this.window.feed(bytes, reader);
    const receipt = reader.end();
    const newShapes = this.bodies.takeNewShapes();
    return { ...this.columns.take(), ...this.kernel.takeRows(), extras: this.extras, receipt, newShapes };
  }

  private readonly add = (entry: RawEntry): void => {
    const row = this.columns.add(entry);
    if (entry.bodyStart < 0) this.storeBody(row, entry.body);
    if (entry.extra !== undefined) this.extras.set(row, entry.extra);
    const need = this.addRow(entry);
    if (need !== Need.nothing) this.bodies.supply(entry, need);
  };

  /** Most bodies are in the kernel already, as the end of one of the window's lines. */
  private addRow(entry: RawEntry): Need {
    const { window, kernel } = this;
    const { body, bodyStart } = entry;
    const line = entry.line - window.linesBefore - 1;
    const isHeld = bodyStart >= 0 && window.isPlain(line);
    if (isHeld && window.isKnown(line))
      return kernel.addKnownRow(line, window.startOf(line), body.length, kindOf(entry));
    const header = kernel.hashHeader(kindOf(entry), entry.site);
    return isHeld
      ? kernel.addRowInWindow(window.startOf(line) + bodyStart, body.length, header)
      : kernel.addRow(body, header);
  }
}
