import { decodeMessage } from "../decode.ts";
import { ListsBuilder, Uint32List } from "../lists.ts";
import { createReader } from "../reader.ts";
import type { EntryColumns, MessageReader, Shape } from "../table.ts";
import type { EntryExtra, RawEntry, RawStream, ReadContext, ReadReceipt } from "../types.ts";
import { BodyBytes, MAX_BODY_BYTES, TokenDictionary } from "./body-bytes.ts";
import { ABSENT, HashIndex } from "./hash-index.ts";
import { ShapeCache } from "./shapes.ts";

/** The entries of one range of a file. Its rows, lines and positions all count from the start of the range. */
export interface Segment extends EntryColumns {
  receipt: ReadReceipt;
  streams: RawStream[];
  /** The `shape` column counts through the `newShapes` of all the segments that one scanner has made. */
  newShapes: Shape[];
  /** ASCII, with a newline after each. */
  tokens: Uint8Array;
  tokenCount: number;
  mentions: string[];
  signals: string[];
}

/** Receives the bodies that are not simply the rest of their line, and so must be stored. */
export type BodySink = (row: number, body: string) => void;

/** Distinct strings, and for each row the positions of its own. */
class StringLists {
  readonly lists = new ListsBuilder();
  readonly positions = new Map<string, number>();

  addRow(read: MessageReader | undefined, message: string): void {
    if (read !== undefined) {
      for (const text of read(message)) {
        let position = this.positions.get(text);
        if (position === undefined) {
          position = this.positions.size;
          this.positions.set(text, position);
        }
        this.lists.items.push(position);
      }
    }
    this.lists.endRow();
  }
}

function hashHeader({ level, site, syntax }: RawEntry): number {
  let hash = level * 256 + syntax.charCodeAt(0);
  for (let at = 0; at < site.length; at++) hash = Math.imul(hash, 0x01000193) ^ site.charCodeAt(at);
  return Math.imul(hash, 0x9e3779b1);
}

class SegmentBuilder {
  private readonly line = new Uint32List();
  private readonly lastLine = new Uint32List();
  private readonly writtenUs: number[] = [];
  private readonly timeForm = new Uint32List();
  private readonly wholeSecond = new Uint32List();
  private readonly stream = new Uint32List();
  private readonly shape = new Uint32List();
  private readonly bodyHash = new Uint32List();
  private readonly bodyStart = new Uint32List();
  private readonly tokenLists = new ListsBuilder();
  private readonly mentions = new StringLists();
  private readonly signals = new StringLists();
  private readonly extras = new Map<number, EntryExtra>();
  private readonly streams = new Map<RawStream, number>();

  constructor(
    private readonly scanner: Scanner,
    private readonly storeBody: BodySink,
  ) {}

  add(entry: RawEntry): void {
    const row = this.line.length;
    this.line.push(entry.line);
    this.lastLine.push(entry.lastLine);
    this.writtenUs.push(entry.writtenUs);
    this.timeForm.push(entry.timeForm);
    this.wholeSecond.push(entry.wholeSecond ? 1 : 0);
    this.bodyStart.push(entry.bodyStart);
    this.stream.push(this.streams.get(entry.stream) ?? this.streams.set(entry.stream, this.streams.size).size - 1);
    if (entry.bodyStart < 0) this.storeBody(row, entry.body);
    if (entry.extra !== undefined) this.extras.set(row, entry.extra);
    this.addBody(entry, row);
  }

  /** About half of all bodies repeat an earlier one, whose row is then copied. */
  private addBody(entry: RawEntry, row: number): void {
    const { bytes, rowOfBody, shapes, tokens } = this.scanner;
    const body = entry.body.length > MAX_BODY_BYTES ? entry.body.slice(0, MAX_BODY_BYTES) : entry.body;
    const header = hashHeader(entry);
    bytes.load(body);
    this.bodyHash.push(bytes.low);
    const twin = rowOfBody.get(bytes.high ^ header, bytes.low);
    if (twin !== ABSENT) {
      this.shape.push(this.shape.values[twin]!);
      this.tokenLists.repeatRow(twin);
      this.mentions.lists.repeatRow(twin);
      this.signals.lists.repeatRow(twin);
      return;
    }
    rowOfBody.add(bytes.high ^ header, bytes.low, row);
    bytes.hashShape(tokens, this.tokenLists.items);
    this.tokenLists.endRow();
    const { number, readMentions, readSignals } = shapes.find(entry, bytes, header);
    this.shape.push(number);
    const message = readMentions || readSignals ? decodeMessage(entry.syntax, body) : "";
    this.mentions.addRow(readMentions, message);
    this.signals.addRow(readSignals, message);
  }

  finish(receipt: ReadReceipt): Segment {
    const { shapes, tokens, rowOfBody } = this.scanner;
    rowOfBody.clear();
    return {
      count: this.line.length,
      line: this.line.toArray(),
      lastLine: this.lastLine.toArray(),
      writtenUs: Float64Array.from(this.writtenUs),
      timeForm: new Uint8Array(this.timeForm.toArray()),
      wholeSecond: new Uint8Array(this.wholeSecond.toArray()),
      stream: this.stream.toArray(),
      shape: this.shape.toArray(),
      bodyHash: this.bodyHash.toArray(),
      bodyStart: new Int32Array(this.bodyStart.toArray()),
      tokenLists: this.tokenLists.finish(),
      mentionLists: this.mentions.lists.finish(),
      signalLists: this.signals.lists.finish(),
      extras: this.extras,
      receipt,
      streams: [...this.streams.keys()],
      newShapes: shapes.takeNew(),
      tokenCount: tokens.count,
      tokens: tokens.take(),
      mentions: [...this.mentions.positions.keys()],
      signals: [...this.signals.positions.keys()],
    };
  }
}

/** Turns ranges of text into segments, one after another. What it remembers between them only saves time. */
export class Scanner {
  readonly bytes = new BodyBytes();
  readonly tokens = new TokenDictionary();
  readonly rowOfBody = new HashIndex();
  readonly shapes: ShapeCache;

  constructor(shapeCapacity = 100_000) {
    this.shapes = new ShapeCache(shapeCapacity);
  }

  scan(context: ReadContext, pieces: Iterable<string>, storeBody: BodySink): Segment {
    const builder = new SegmentBuilder(this, storeBody);
    const reader = createReader(context, (entry) => builder.add(entry));
    for (const piece of pieces) reader.write(piece);
    return builder.finish(reader.end());
  }
}
