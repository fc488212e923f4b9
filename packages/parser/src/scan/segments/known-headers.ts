/*
 * Most lines have the envelope of a recent line, a few seconds later, and then the header of klog, logrus or zap.
 * The kernel reads those. All that the envelope means is copied from the earlier line, which the layers read.
 */
import type { Syntax } from "../../model/entry.ts";
import { MINUTE_US, SECOND_US, TimeForm } from "../../model/time.ts";
import { HEADER, type Kernel } from "../kernel/kernel.ts";
import type { Header, Layers } from "../lines/header.ts";
import { levelOfInitial } from "../lines/levels.ts";
import { type HeaderReader, readHeader } from "../lines/read-header.ts";
import type { Writer } from "../lines/writer.ts";
import { Stamp } from "../timestamps.ts";
import { dayUs, yearlessDayUs } from "../timestamps-calendar.ts";
import type { Window } from "./window.ts";

/** By the kernel's numbers. */
const SYNTAXES: Syntax[] = ["klog", "logfmt", "json"];

interface Envelope {
  writer: Writer;
  wrapped: boolean;
  hasPiece: boolean;
  /** The start of its clock's hour. */
  hourUs: number;
  timeForm: TimeForm;
  /** For each syntax that has stood in it. Some envelopes are told from text only by what they hold. */
  layers: (Layers | undefined)[];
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

/** Whether all that the layers found follows from the envelope and the kernel's fields. */
function isRepeatable({ decoded, pad, piece, text, contentAt, syntax }: Header): boolean {
  const isWhole = !piece || (piece.isLast && piece.text.length === text.length - contentAt);
  return syntax !== "plain" && !decoded && pad === "" && isWhole;
}

export class KnownHeaders implements HeaderReader {
  private readonly envelopes: (Envelope | undefined)[] = [];
  private readonly stamp = new Stamp();

  constructor(
    private readonly kernel: Kernel,
    private readonly window: Window,
  ) {}

  read(header: Header, text: string): void {
    const { kernel, window } = this;
    const { line } = window;
    if (text !== window.plainText) {
      readHeader(header, text);
      return;
    }
    const position = kernel.readHeader(line, window.startOf(line));
    const envelope = position < 0 ? undefined : this.envelopes[position];
    const layers = envelope?.layers[kernel.headers()[line * HEADER.size + HEADER.syntax]!];
    if (layers) {
      this.fill(header, text, envelope!, layers);
      window.markKnown();
      return;
    }
    readHeader(header, text);
    if (isRepeatable(header)) this.learn(header, position);
  }

  private fill(header: Header, text: string, envelope: Envelope, layers: Layers): void {
    const { stamp } = this;
    const fields = this.kernel.headers();
    const at = this.window.line * HEADER.size;
    header.reset(text);
    if (envelope.timeForm !== TimeForm.none) {
      stamp.writtenUs = envelope.hourUs + outerClockUs(fields, at);
      stamp.timeForm = envelope.timeForm;
      stamp.wholeSecond = fields[at + HEADER.outerFractionUs]! < 0;
      header.time.add(stamp);
    }
    readInnerTime(fields, at, stamp);
    header.time.add(stamp);
    header.writer = envelope.writer;
    header.wrapped = envelope.wrapped;
    header.contentAt = fields[at + HEADER.contentStart]!;
    if (envelope.hasPiece) header.piece = { writer: envelope.writer, text: header.content, isLast: true };
    header.layers = layers;
    header.syntax = SYNTAXES[fields[at + HEADER.syntax]!]!;
    header.site = text.slice(fields[at + HEADER.siteStart], fields[at + HEADER.siteEnd]);
    header.open(fields[at + HEADER.bodyStart]!, levelOfInitial(fields[at + HEADER.levelInitial]!));
  }

  /** `known` is the position of the line's envelope, if the kernel has it. */
  private learn({ contentAt, time, writer, wrapped, piece, layers }: Header, known: number): void {
    const { kernel, window, envelopes } = this;
    const position = known >= 0 ? known : kernel.learnEnvelope(window.line, window.startOf(window.line), contentAt);
    if (position < 0) return;
    const fields = kernel.headers();
    const at = window.line * HEADER.size;
    const hasClock = fields[at + HEADER.outerSeconds]! >= 0;
    if (known < 0) {
      const hourUs = hasClock ? time.outerUs - outerClockUs(fields, at) : Number.NaN;
      const timeForm = hasClock ? time.outerForm : TimeForm.none;
      envelopes[position] = { writer, wrapped, hasPiece: piece !== undefined, hourUs, timeForm, layers: [] };
    }
    const agrees = time.count === (hasClock ? 2 : 1) && fields[at + HEADER.contentStart] === contentAt;
    if (agrees && envelopes[position]!.writer.key === writer.key)
      envelopes[position]!.layers[fields[at + HEADER.syntax]!] = layers;
  }
}
