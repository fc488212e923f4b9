import { hasPairs, LevelCode } from "../../model/entry.ts";
import { SECOND_US, TimeForm } from "../../model/time.ts";
import type { Heading } from "../documents/types.ts";
import { startsTrace, traceStateAfter } from "../formats/stack-trace.ts";
import type { EntryExtra, EntrySink, RawEntry, RawStream, ReadContext } from "../types.ts";
import { detached } from "./chars.ts";
import { ClockHints } from "./clock-hints.ts";
import { EntryQueue, REACH } from "./entry-queue.ts";
import { Header, type Layers, type Piece } from "./header.ts";
import type { LineTime } from "./line-time.ts";
import { Notices } from "./notices.ts";
import { PendingEntry, type Place } from "./pending-entry.ts";
import { readHeader } from "./read-header.ts";
import { type ReaderState, stateAtFileStart } from "./reader-state.ts";
import { Streams } from "./streams.ts";
import { NO_WRITER, type Writer } from "./writer.ts";

/** Bounds the memory that one entry takes, and holds back behind it. Its further lines start another. */
const MOST_LINES = 20_000;
const MOST_WRITERS = 10_000;

/** A writer's place in the current section. */
interface Slot {
  stream: RawStream;
  last: PendingEntry | undefined;
}

/** A line whose last piece has not come yet. */
interface SplitLine {
  pending: PendingEntry;
  /** The pieces so far, if the line is its entry's first: its header may reach into any of them. */
  text: string | undefined;
}

/** An entry of one line, which no line can continue. It needs no PendingEntry. */
export interface WholeEntry extends RawEntry {
  writer: Writer;
  time: LineTime;
  layers: Layers;
  /** One that stays as it is. */
  copy(): RawEntry;
}

/** Makes entries of lines whose headers have been read. */
export class Assembler {
  readonly queue: EntryQueue;
  readonly streams: Streams;
  readonly clockHints: ClockHints;
  readonly notices = new Notices();
  /** The entry that the last line went to, which a line with no envelope may continue. */
  current: PendingEntry | undefined;
  /** A boot marker stands before the next entry. */
  afterBoot = false;
  private readonly slots = new Map<string, Slot>();
  private readonly splitLines = new Map<string, SplitLine>();
  private readonly joined = new Header();
  private lastWriter: Writer | undefined;
  private lastSlot: Slot | undefined;
  readonly state: ReaderState;

  constructor({ fileName, linesBefore, state }: ReadContext, sink: EntrySink) {
    this.state = state ? structuredClone(state) : stateAtFileStart();
    this.clockHints = new ClockHints(linesBefore, this.state);
    this.queue = new EntryQueue((entry) => {
      this.clockHints.readMessage(entry);
      sink(entry);
    });
    this.streams = new Streams(fileName);
    if (state?.heading) this.streams.enter(state.heading);
  }

  enterSection(heading: Heading): void {
    this.queue.flush();
    this.streams.enter(heading);
    this.state.heading = heading;
    this.slots.clear();
    this.current = this.lastWriter = this.lastSlot = this.state.dateMarker = undefined;
  }

  /** Takes a line that has a time or an envelope. */
  take(header: Header, place: Place): void {
    const { piece } = header;
    if (piece && this.splitLines.size > 0 && this.joinPiece(piece, header, place)) return;
    const slot = this.slotOf(header.writer);
    const open = slot.last;
    if (header.wrapped && open && isOpen(open, place) && open.takesWrapped(header)) {
      open.addWrapped(header, place);
      this.current = open;
    } else {
      this.start(header, place, slot);
    }
    if (piece && !piece.isLast) {
      const text = this.current === open ? undefined : piece.text;
      this.splitLines.set(piece.writer.key, { pending: this.current!, text });
    }
  }

  /** Starts an entry on a line with no time and no envelope, in the stream of the entry that it follows. */
  startBare(header: Header, place: Place): void {
    this.start(header, place, this.current && this.lastSlot ? this.lastSlot : this.slotOf(NO_WRITER));
  }

  /** The current entry, if it has room for the line. */
  currentFor(place: Place): PendingEntry | undefined {
    return this.current && place.line - this.current.entry.line < MOST_LINES ? this.current : undefined;
  }

  /** No piece of a line and no boot marker waits for the next line. */
  get isSettled(): boolean {
    return this.splitLines.size === 0 && !this.afterBoot;
  }

  /** True if the caller is to hand the entry on. Otherwise it waits its turn behind another writer's. */
  takeWhole(entry: WholeEntry): boolean {
    const { stream, last } = this.slotOf(entry.writer);
    if (last) last.closed = true;
    entry.stream = stream;
    const isNext = this.queue.drain();
    this.watchTime(entry, entry.time);
    if (isNext) {
      this.clockHints.readMessage(entry);
      this.queue.count(entry.layers);
    } else this.queue.push({ entry: entry.copy(), layers: entry.layers, closed: true });
    return isNext;
  }

  private slotOf(writer: Writer): Slot {
    if (writer === this.lastWriter) return this.lastSlot!;
    let slot = this.slots.get(writer.key);
    if (!slot) {
      if (this.slots.size >= MOST_WRITERS) this.slots.clear();
      const stream = this.streams.ofWriter(writer.origin, writer.clock);
      slot = { stream, last: undefined };
      this.slots.set(writer.key, slot);
    }
    this.lastWriter = writer;
    this.lastSlot = slot;
    return slot;
  }

  private start(header: Header, place: Place, slot: Slot): void {
    const body = header.text.slice(header.at);
    const isTrace = header.syntax === "plain" && !header.opensRecord && startsTrace(body);
    if (isTrace) header.guessLevel(LevelCode.error);
    // A line with no time, such as a panic, happened just after its writer's last entry, if that is near.
    const { time } = header;
    const before = slot.last?.entry;
    if (time.timeForm === TimeForm.none && before && place.line - before.lastLine <= REACH) time.borrow(before);
    const entry: RawEntry = {
      stream: slot.stream,
      line: place.line,
      lastLine: place.line,
      writtenUs: time.writtenUs,
      timeForm: time.timeForm,
      wholeSecond: time.wholeSecond,
      level: header.level ?? LevelCode.info,
      site: header.site,
      syntax: header.syntax,
      body,
      bodyStart: header.text === place.raw || place.raw.endsWith(body) ? place.raw.length - body.length : -1,
      extra: this.extraOf(header),
    };
    const pending = new PendingEntry(entry, header, place.raw);
    if (!hasPairs(header.syntax)) pending.trace = traceStateAfter("none", body);
    if (slot.last) slot.last.closed = true;
    slot.last = this.current = pending;
    this.queue.push(pending);
    if (header.notice !== "") this.notices.add(place.line, header.notice);
    if (time.outerForm === TimeForm.none) return;
    this.watchTime(entry, time);
    this.notices.watchEnd(header, place.line);
  }

  private watchTime(entry: RawEntry, time: LineTime): void {
    this.clockHints.readHeader(entry, time);
    this.notices.watchTime(time);
  }

  private extraOf({ bootId, writer, levelInferred }: Header): EntryExtra | undefined {
    const lastBootId = bootId === "" ? bootId : this.state.bootIds.get(writer.origin.node);
    if (bootId !== lastBootId) {
      this.afterBoot ||= lastBootId !== undefined;
      this.state.bootIds.set(writer.origin.node, detached(bootId));
    }
    if (!this.afterBoot) return levelInferred ? { levelInferred } : undefined;
    this.afterBoot = false;
    return levelInferred ? { afterBoot: true, levelInferred } : { afterBoot: true };
  }

  private joinPiece({ writer, text, isLast }: Piece, header: Header, place: Place): boolean {
    const split = this.splitLines.get(writer.key);
    if (!split) return false;
    const { pending } = split;
    // A piece with a klog header of its own shows that the line before only lost its line end.
    // So does one of Docker's that comes much later, since Docker cuts only what was written at once.
    const joins =
      isOpen(pending, place) && header.syntax !== "klog" && (!header.decoded || pending.isRecent(header, SECOND_US));
    if (isLast || !joins) this.splitLines.delete(writer.key);
    if (!joins) return false;
    pending.addPiece(text, place);
    this.current = pending;
    if (split.text === undefined) return true;
    split.text += text;
    if (isLast) this.readAgain(pending, split.text);
    return true;
  }

  private readAgain({ entry }: PendingEntry, text: string): void {
    const { joined } = this;
    readHeader(joined, text);
    entry.level = joined.level ?? LevelCode.info;
    entry.site = joined.site;
    entry.syntax = joined.syntax;
    entry.body = joined.text.slice(joined.at);
  }
}

function isOpen({ closed, entry }: PendingEntry, { line }: Place): boolean {
  return !closed && line - entry.lastLine <= REACH && line - entry.line < MOST_LINES;
}
