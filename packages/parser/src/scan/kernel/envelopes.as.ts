// Remembers recent envelopes, and reads a line that has one of them but for its minutes, seconds and fraction.
import { at, fail, failed, moveTo, NO_FRACTION, readFractionUs, readMinutesAndSeconds } from "./cursor.as";
import { LineHeader, readRecord } from "./records.as";

const ENVELOPE_COUNT = 16;
const MAX_ENVELOPE_BYTES: usize = 480;
const ENVELOPE_SIZE = 512;
const UNKNOWN = -1;

/** Its text follows it. */
@unmanaged
class Envelope {
  /** Offsets in the text. Without a clock, all three are its length. */
  clockStart: usize;
  clockEnd: usize;
  length: usize;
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

/** Fills the header, and gives the position of the line's envelope, or UNKNOWN. */
export function readHeader(start: usize, header: LineHeader): i32 {
  const count = min(learned, ENVELOPE_COUNT);
  for (let tried = 0, position = latest; tried < count; tried++, position = position === 0 ? count - 1 : position - 1) {
    if (!readEnvelope(envelopeAt(position), start, header) || !readRecord(header, start)) continue;
    latest = position;
    return position;
  }
  return UNKNOWN;
}

function findMinutes(start: usize, end: usize): usize {
  for (let colon = start + 2; colon + 6 < end; colon++) {
    if (load<u8>(colon) === 0x3a && load<u8>(colon, 3) === 0x3a) return colon + 1;
  }
  return end;
}

/** Takes a line's first bytes as an envelope, in place of the oldest, if a record follows. Answers as readHeader. */
export function learnEnvelope(start: usize, length: usize, header: LineHeader): i32 {
  moveTo(start + length);
  if (length > MAX_ENVELOPE_BYTES || !readRecord(header, start)) return UNKNOWN;
  const minutes = findMinutes(start, start + length);
  moveTo(minutes);
  const hasClock = minutes < start + length;
  if (hasClock) readMinutesAndSeconds();
  const hasFraction = hasClock && readFractionUs() !== NO_FRACTION;
  if (failed || at > start + length) return UNKNOWN;
  latest = learned++ % ENVELOPE_COUNT;
  const envelope = envelopeAt(latest);
  envelope.clockStart = minutes - start;
  envelope.clockEnd = at - start;
  envelope.length = length;
  envelope.hasFraction = hasFraction;
  memory.copy(textOf(envelope), start, length);
  return readHeader(start, header);
}

export function forgetEnvelopes(): void {
  learned = latest = 0;
}
