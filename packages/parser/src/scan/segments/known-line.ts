/*
 * Most lines have the envelope of a recent line, a few seconds later, and then the header of klog, logrus or zap.
 * The kernel reads those. All that the envelope means is copied from the earlier line, which the layers read.
 */
import { hasPairs, type LevelCode, type Syntax } from "../../model/entry.ts";
import { MINUTE_US, SECOND_US, TimeForm } from "../../model/time.ts";
import { HEADER, type LineKernel } from "../kernel/lines/kernel.ts";
import { KnownSyntax, Learned } from "../kernel/shared.ts";
import type { WholeEntry } from "../lines/assembler.ts";
import type { Header, Layers } from "../lines/header.ts";
import { levelOfInitial } from "../lines/levels.ts";
import { LineTime, ZONE_STEP_US } from "../lines/line-time.ts";
import { NO_WRITER, type Writer } from "../lines/writer.ts";
import { Stamp } from "../timestamps.ts";
import { dayUs, yearlessDayUs } from "../timestamps-calendar.ts";
import type { RawEntry, RawStream } from "../types.ts";
import type { Window } from "./window.ts";

interface Envelope {
  writer: Writer;
  /** The start of its clock's hour. */
  hourUs: number;
  timeForm: TimeForm;
  /** By KnownSyntax. Each is learned separately, since some envelopes are recognised only by what follows them. */
  layers: Layers[];
}

function outerClockUs(fields: Int32Array, at: number): number {
  return fields[at + HEADER.outerSeconds]! * SECOND_US + Math.max(0, fields[at + HEADER.outerFractionUs]!);
}

function readInnerTime(fields: Int32Array, at: number, stamp: Stamp): void {
  const year = fields[at + HEADER.year]!;
  const month = fields[at + HEADER.month]!;
  const day = fields[at + HEADER.day]!;
  const fractionUs = fields[at + HEADER.fractionUs]!;
  const startUs =
    year === 0 ? yearlessDayUs(month, day) : dayUs(year, month, day) - fields[at + HEADER.zoneMinutes]! * MINUTE_US;
  stamp.writtenUs = startUs + fields[at + HEADER.seconds]! * SECOND_US + Math.max(0, fractionUs);
  stamp.timeForm = year === 0 ? TimeForm.yearless : TimeForm.instant;
  stamp.wholeSecond = fractionUs < 0;
}

/** Whether the kernel can give the same result as the layers for later lines with this envelope. */
function isRepeatable({ pad, piece, syntax, wrapped }: Header): boolean {
  // With no envelope, JSON may be a document.
  return hasPairs(syntax) && (wrapped || syntax !== "json") && pad === "" && piece?.isLast !== false;
}

/** The entry of one known line after another. Its texts are made only if something asks for them. */
export class KnownLine implements WholeEntry {
  stream!: RawStream;
  line = 0;
  lastLine = 0;
  writtenUs = Number.NaN;
  timeForm: TimeForm = TimeForm.none;
  wholeSecond = false;
  level = 0 as LevelCode;
  syntax: Syntax = "klog";
  bodyStart = 0;
  readonly extra = undefined;
  writer = NO_WRITER;
  layers!: Layers;
  readonly time = new LineTime();
  private windowLine = 0;
  private readonly envelopes: Envelope[] = [];
  private readonly stamp = new Stamp();

  constructor(
    private readonly kernel: LineKernel,
    private readonly window: Window,
  ) {}

  get site(): string {
    return this.text(HEADER.siteStart, HEADER.siteEnd);
  }

  get body(): string {
    return this.text(HEADER.bodyStart, HEADER.bodyEnd);
  }

  copy(): RawEntry {
    const { stream, line, lastLine, writtenUs, timeForm, wholeSecond, level, site, syntax, body, bodyStart, extra } =
      this;
    return { stream, line, lastLine, writtenUs, timeForm, wholeSecond, level, site, syntax, body, bodyStart, extra };
  }

  /** For a line of the window whose header the kernel has read. */
  moveTo(line: number): void {
    const { stamp, time } = this;
    const fields = this.kernel.headers();
    const at = line * HEADER.size;
    const envelope = this.envelopes[fields[at + HEADER.envelope]!]!;
    time.clear();
    if (envelope.timeForm !== TimeForm.none) {
      stamp.writtenUs = envelope.hourUs + outerClockUs(fields, at);
      stamp.timeForm = envelope.timeForm;
      stamp.wholeSecond = fields[at + HEADER.outerFractionUs]! < 0;
      time.add(stamp);
    }
    readInnerTime(fields, at, stamp);
    time.add(stamp);
    this.windowLine = line;
    this.writtenUs = time.writtenUs;
    this.timeForm = time.timeForm;
    this.wholeSecond = time.wholeSecond;
    this.level = levelOfInitial(fields[at + HEADER.levelInitial]!)!;
    this.syntax = KnownSyntax[fields[at + HEADER.syntax]!] as keyof typeof KnownSyntax;
    this.bodyStart = fields[at + HEADER.bodyStart]!;
    this.writer = envelope.writer;
    this.layers = envelope.layers[fields[at + HEADER.syntax]!]!;
  }

  /** From a plain line of the window, and the header that the layers found in it. */
  learn(line: number, header: Header): void {
    if (!isRepeatable(header)) return;
    const { kernel, envelopes } = this;
    const { time, writer, layers, contentAt } = header;
    const learned = kernel.learnEnvelope(line, this.window.startOf(line), contentAt);
    if (learned === Learned.failed) return;
    const fields = kernel.headers();
    const at = line * HEADER.size;
    const position = fields[at + HEADER.envelope]!;
    const hasClock = fields[at + HEADER.outerSeconds]! >= 0;
    if (learned === Learned.added) {
      const hourUs = hasClock ? time.outerUs - outerClockUs(fields, at) : Number.NaN;
      envelopes[position] = { writer, hourUs, timeForm: hasClock ? time.outerForm : TimeForm.none, layers: [] };
    }
    const envelope = envelopes[position]!;
    const isItsClock = hasClock ? time.count === 2 && envelope.hourUs % ZONE_STEP_US === 0 : time.count === 1;
    if (!isItsClock || envelope.writer.key !== writer.key) return;
    envelope.layers[fields[at + HEADER.syntax]!] = layers;
    kernel.allowSyntax(line);
  }

  private text(startField: number, endField: number): string {
    const fields = this.kernel.headers();
    const at = this.windowLine * HEADER.size;
    return this.window.textOf(this.windowLine).slice(fields[at + startField], fields[at + endField]);
  }
}
