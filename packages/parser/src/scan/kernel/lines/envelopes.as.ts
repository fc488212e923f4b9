// Remembers recent envelopes, and reads a line that has one of them but for its minutes, seconds and fraction.
import { Learned, LineHeader } from "../shared";
import {
  at,
  expect,
  fail,
  failed,
  isDigitAt,
  moveTo,
  NO_FRACTION,
  readFractionUs,
  readMinutesAndSeconds,
  twoDigits,
} from "./cursor.as";
import { readRecord } from "./records.as";

const ENVELOPE_COUNT = 16;
const MAX_ENVELOPE_BYTES: usize = 480;
const ENVELOPE_SIZE = 512;

/** Its text follows it. */
@unmanaged
class Envelope {
  /** Offsets in the text. Without a clock, all three are its length. */
  clockStart: usize;
  clockEnd: usize;
  length: usize;
  /** A bit for each that may follow. */
  syntaxes: u32;
  hasFraction: bool;
}

const envelopes = memory.data(ENVELOPE_COUNT * ENVELOPE_SIZE + 16, 16);
let learned = 0;
let latest = 0;

function envelopeAt(position: i32): Envelope {
  return changetype<Envelope>(envelopes + position * ENVELOPE_SIZE);
}

function textOf(envelope: Envelope): usize {
  return changetype<usize>(envelope) + offsetof<Envelope>();
}

function acceptSame(text: usize, bytes: usize): bool {
  for (let done: usize = 0; done < bytes; done += 16) {
    const same = i8x16.bitmask(i8x16.eq(v128.load(at + done), v128.load(text + done)));
    if (<usize>ctz(~same) < min<usize>(16, bytes - done)) return false;
  }
  moveTo(at + bytes);
  return true;
}

function readEnvelope(envelope: Envelope, start: usize, header: LineHeader): bool {
  // Envelopes mostly differ just after the clock, where the host stands.
  const hasFixedHost = !envelope.hasFraction && envelope.clockEnd + 16 <= envelope.length;
  moveTo(start + envelope.clockEnd);
  if (hasFixedHost && !acceptSame(textOf(envelope) + envelope.clockEnd, 16)) return false;
  moveTo(start);
  if (!acceptSame(textOf(envelope), envelope.clockStart)) return false;
  header.outerSeconds = header.outerFractionUs = NO_FRACTION;
  if (envelope.clockStart < envelope.length) {
    header.outerSeconds = readMinutesAndSeconds();
    header.outerFractionUs = readFractionUs();
    if ((header.outerFractionUs !== NO_FRACTION) !== envelope.hasFraction) fail();
  }
  return !failed && acceptSame(textOf(envelope) + envelope.clockEnd, envelope.length - envelope.clockEnd);
}

function readHeader(start: usize, header: LineHeader): bool {
  const count = min(learned, ENVELOPE_COUNT);
  for (let tried = 0, position = latest; tried < count; tried++, position = (position === 0 ? count : position) - 1) {
    if (!readEnvelope(envelopeAt(position), start, header) || !readRecord(header, start)) continue;
    header.envelope = latest = position;
    return true;
  }
  return false;
}

/** Such a line may end in markup, or have been cut by a pager. */
function endsOddly(end: usize): bool {
  let last = end - 1;
  while (load<u8>(last) === 0x20 || load<u8>(last) === 0x09) last--;
  return load<u8>(last) === 0x3e || load<u8>(last) === 0x60;
}

function headerAt(headers: usize, line: u32): LineHeader {
  return changetype<LineHeader>(headers + <usize>line * offsetof<LineHeader>());
}

/** Reads from the line `first` on, and gives the first line that it does not know. `lines` is as findLines wrote it. */
export function readHeaders(text: usize, lines: usize, headers: usize, first: u32, count: u32): u32 {
  let line = first;
  for (; line < count; line++) {
    const mark = load<u32>(lines + 4 * line);
    const start = line === 0 ? text : text + (load<u32>(lines + 4 * line - 4) >> 1) + 1;
    const header = headerAt(headers, line);
    if (mark & 1 || !readHeader(start, header) || !(envelopeAt(latest).syntaxes & (1 << header.syntax))) break;
    const end = text + (mark >> 1) - <usize>(load<u8>(text + (mark >> 1) - 1) === 0x0d);
    if (endsOddly(end)) break;
    header.bodyEnd = end - start;
  }
  for (let later = line, envelopesToCome = 0; later > first; later--) {
    const header = headerAt(headers, later - 1);
    header.isWhole = (envelopesToCome >> header.envelope) & 1;
    envelopesToCome |= 1 << header.envelope;
  }
  return line;
}

export function allowSyntax(header: LineHeader): void {
  envelopeAt(header.envelope).syntaxes |= 1 << header.syntax;
}

/** Where the minutes of the next `10:11:12` start, or `end`. */
function findMinutes(start: usize, end: usize): usize {
  for (let hours = start; hours + 8 < end; hours++) {
    moveTo(hours);
    twoDigits(0, 23);
    expect(0x3a);
    readMinutesAndSeconds();
    if (!failed && !isDigitAt(at)) return hours + 3;
  }
  return end;
}

/** Takes a line's first bytes as an envelope, in place of the oldest, if they are new and a record follows. */
export function learnEnvelope(start: usize, length: usize, header: LineHeader): i32 {
  if (readHeader(start, header)) return <usize>header.contentStart === length ? Learned.known : Learned.failed;
  moveTo(start + length);
  if (length > MAX_ENVELOPE_BYTES || !readRecord(header, start)) return Learned.failed;
  const minutes = findMinutes(start, start + length);
  // Of two clocks, it cannot tell which the layers read.
  if (findMinutes(minutes, start + length) < start + length) return Learned.failed;
  moveTo(minutes);
  const hasClock = minutes < start + length;
  if (hasClock) readMinutesAndSeconds();
  const hasFraction = hasClock && readFractionUs() !== NO_FRACTION;
  if (failed || at > start + length || (hasClock && load<u8>(at) === 0x2c)) return Learned.failed;
  latest = learned++ % ENVELOPE_COUNT;
  const envelope = envelopeAt(latest);
  envelope.clockStart = minutes - start;
  envelope.clockEnd = at - start;
  envelope.length = length;
  envelope.syntaxes = 0;
  envelope.hasFraction = hasFraction;
  memory.copy(textOf(envelope), start, length);
  return readHeader(start, header) ? Learned.added : Learned.failed;
}

export function forgetEnvelopes(): void {
  learned = latest = 0;
}
