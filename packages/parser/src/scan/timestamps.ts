import { HOUR_US, MINUTE_US, SECOND_US, TimeForm } from "../model/time.ts";
import {
  COLON,
  COMMA,
  codeAt,
  DASH,
  DOT,
  endOfMatch,
  hasAt,
  isDigit,
  LETTER_T,
  LETTER_Z,
  matchAt,
  PLUS,
  SLASH,
  SPACE,
  ZERO,
} from "./lines/chars.ts";
import { dayUs, isDate, monthOf, yearlessDayUs, zoneHoursOf } from "./timestamps-calendar.ts";

export interface WrittenTime {
  writtenUs: number;
  timeForm: TimeForm;
  wholeSecond: boolean;
}

/** Receives a timestamp. The readers below fill one in place, since they run on every line. */
export class Stamp implements WrittenTime {
  writtenUs = Number.NaN;
  timeForm: TimeForm = TimeForm.none;
  wholeSecond = true;
  /** The offset that was written, in an instant. */
  zoneUs = Number.NaN;
  /** Where the timestamp ends in its text. */
  end = 0;
}

/** Later dates would fall among the times that have no wall clock. */
const LAST_YEAR = 2199;
const LAST_US = Date.UTC(LAST_YEAR + 1, 0) * 1000;

/** The number that two digits make, or -1. */
export function twoDigits(text: string, at: number): number {
  if (at + 1 >= text.length) return -1;
  const tens = text.charCodeAt(at) - ZERO;
  const ones = text.charCodeAt(at + 1) - ZERO;
  return tens >>> 0 <= 9 && ones >>> 0 <= 9 ? tens * 10 + ones : -1;
}

/** `15:04:05`, with any fraction, counted from `startUs`. */
export function readClock(text: string, at: number, startUs: number, stamp: Stamp): boolean {
  const hours = twoDigits(text, at);
  const minutes = twoDigits(text, at + 3);
  const seconds = twoDigits(text, at + 6);
  if ((hours | minutes | seconds) < 0 || hours > 23 || minutes > 59 || seconds > 60) return false;
  if (text.charCodeAt(at + 2) !== COLON || text.charCodeAt(at + 5) !== COLON) return false;
  stamp.writtenUs = startUs + ((hours * 60 + minutes) * 60 + seconds) * SECOND_US + readFractionUs(text, at + 8, stamp);
  return true;
}

/** What the last of so many decimals is worth. Digits below a microsecond are dropped. */
const DECIMAL_US = [0, 100_000, 10_000, 1000, 100, 10, 1];

function readFractionUs(text: string, at: number, stamp: Stamp): number {
  const mark = codeAt(text, at);
  let decimals = 0;
  let fraction = 0;
  if (mark === DOT || mark === COMMA) {
    for (let code = codeAt(text, at + 1); isDigit(code); code = codeAt(text, at + 1 + decimals)) {
      if (++decimals <= 6) fraction = fraction * 10 + code - ZERO;
    }
  }
  stamp.wholeSecond = decimals === 0;
  stamp.end = decimals === 0 ? at : at + 1 + decimals;
  return fraction * DECIMAL_US[Math.min(decimals, 6)]!;
}

const ZONE_NAME = / ([A-Z]{3,4})(?![\w=-])/y;

/** Makes a local time an instant if `Z`, `+08:00`, ` +0800 CST` or ` UTC` follows it. */
function readZone(text: string, stamp: Stamp): void {
  const at = stamp.end;
  const next = codeAt(text, at);
  stamp.timeForm = TimeForm.local;
  if (next === LETTER_Z) setZone(stamp, 0, at + 1);
  else if (next !== SPACE) readOffset(text, at, true, stamp);
  else {
    // Zones with no abbreviation are named like "+03", which after a space must also end a word.
    const hasOffset = readOffset(text, at + 1, codeAt(text, at + 4) === SPACE, stamp);
    ZONE_NAME.lastIndex = stamp.end;
    const hours = zoneHoursOf(ZONE_NAME.exec(text)?.[1] ?? "");
    if (hours === undefined) return;
    if (hasOffset || Number.isNaN(hours)) stamp.end = ZONE_NAME.lastIndex;
    else setZone(stamp, hours * HOUR_US, ZONE_NAME.lastIndex);
  }
}

function readOffset(text: string, at: number, mayOmitMinutes: boolean, stamp: Stamp): boolean {
  const sign = codeAt(text, at);
  if (sign !== PLUS && sign !== DASH) return false;
  const hours = twoDigits(text, at + 1);
  const minutesAt = codeAt(text, at + 3) === COLON ? at + 4 : at + 3;
  const minutes = twoDigits(text, minutesAt);
  if (hours < 0 || hours > 14 || minutes > 59 || (minutes < 0 && !mayOmitMinutes)) return false;
  const zoneUs = hours * HOUR_US + Math.max(minutes, 0) * MINUTE_US;
  setZone(stamp, sign === PLUS ? zoneUs : -zoneUs, minutes < 0 ? at + 3 : minutesAt + 2);
  return true;
}

function setZone(stamp: Stamp, zoneUs: number, end: number): void {
  stamp.writtenUs -= zoneUs;
  stamp.zoneUs = zoneUs;
  stamp.timeForm = TimeForm.instant;
  stamp.end = end;
}

/** The clock and zone at `at`, on the given day. */
export function readTimeOfDate(
  text: string,
  at: number,
  year: number,
  month: number,
  day: number,
  stamp: Stamp,
): boolean {
  if (year < 1970 || year > LAST_YEAR || !isDate(month, day)) return false;
  if (!readClock(text, at, dayUs(year, month, day), stamp)) return false;
  readZone(text, stamp);
  return true;
}

/** `2024-03-05T10:11:12.5Z`, also with a space for the T, slashes or dots in the date, and no zone. */
export function readIso(text: string, at: number, stamp: Stamp): boolean {
  const separator = codeAt(text, at + 4);
  if ((separator !== DASH && separator !== SLASH && separator !== DOT) || codeAt(text, at + 7) !== separator) {
    return false;
  }
  const century = twoDigits(text, at);
  const year = twoDigits(text, at + 2);
  const middle = codeAt(text, at + 10);
  if (year < 0 || (middle !== LETTER_T && middle !== SPACE && middle !== DASH)) return false;
  // Gin writes "2024/03/05 - 10:11:12".
  const clockAt = codeAt(text, at + 11) === DASH ? at + 13 : at + 11;
  return readTimeOfDate(text, clockAt, century * 100 + year, twoDigits(text, at + 5), twoDigits(text, at + 8), stamp);
}

const MONTH_WORD = /(?:\p{L}{3,9}\.?|\d{1,2}[月월]|\p{L}月)(?= {1,2}\d{1,2} {1,2}\d\d:)/uy;
let lastMonthWord = "Jan ";
let lastMonth = 1;

/** `Mar  5 10:11:12`, in any language, with no year. */
export function readMonthDay(text: string, at: number, stamp: Stamp): boolean {
  if (!hasAt(text, at, lastMonthWord)) {
    MONTH_WORD.lastIndex = at;
    const word = MONTH_WORD.exec(text)?.[0];
    const month = word === undefined ? 0 : monthOf(word);
    if (month === 0) return false;
    lastMonthWord = `${word} `;
    lastMonth = month;
  }
  let next = at + lastMonthWord.length;
  if (codeAt(text, next) === SPACE) next++;
  let day = twoDigits(text, next);
  if (day < 0) day = codeAt(text, next) - ZERO;
  else next++;
  if (codeAt(text, next + 1) !== SPACE || !isDate(lastMonth, day)) return false;
  next += codeAt(text, next + 2) === SPACE ? 3 : 2;
  stamp.timeForm = TimeForm.yearless;
  return readClock(text, next, yearlessDayUs(lastMonth, day), stamp);
}

const WEEKDAY = /(?:\p{L}{1,3}\.?,? )?/u.source;
/** `Tue, 05 Mar 2024 ` (RFC 1123), `05/Mar/2024:` (access logs), `05-Mar-2024 ` (Tomcat), `05 Mar 2024 ` (Redis). */
const DAY_FIRST = new RegExp(`${WEEKDAY}(\\d{1,2})[ /-](\\p{L}{3,9}\\.?)[ /-](\\d{4})[ :]`, "uy");
/** `Mar 05, 2024 9:11:12 PM` (java.util.logging), `Tue, Mar 5 2024 9:11:12 pm` (Rancher), `Mar 5, 2024 @ ` (Kibana). */
const MONTH_FIRST =
  /(?:\p{L}{3}, )?(\p{L}{3,9}) (\d{1,2}),? (\d{4})(?:,| @)? (\d{1,2})(:\d\d:\d\d(?:\.\d{1,9})?)(?: ([APap])[Mm]\b)?/uy;
/** `Tue Mar  5 10:11:12 UTC 2024` (`date`, `dmesg -T`, Apache). */
const YEAR_LAST = new RegExp(`${WEEKDAY}(\\S{2,9}) {1,2}(\\d{1,2}) ([\\d:.]{8,18}(?: [A-Z]{3,4})?) (\\d{4})\\b`, "uy");
/** `05.03.2024 `: with dots, the day comes first everywhere. */
const DOTTED = /(\d\d)\.(\d\d)\.(\d{4}),? /y;
/** `Tue ` before an ISO date (`journalctl -o short-full`). */
const WEEKDAY_FIRST = /\p{L}{1,3}\.? (?=\d{4}-)/uy;

/** What all of these have, and most text lacks. */
const YEAR_NEARBY = /.{0,60}?\d{4}/sy;

/** The dates that have a year, but do not start with it. */
export function readSpelledDate(text: string, at: number, stamp: Stamp): boolean {
  if (endOfMatch(YEAR_NEARBY, text, at) < 0) return false;
  let match = matchAt(DAY_FIRST, text, at);
  if (match) return readTimeOfDate(text, DAY_FIRST.lastIndex, +match[3]!, monthOf(match[2]!), +match[1]!, stamp);
  match = matchAt(DOTTED, text, at);
  if (match) return readTimeOfDate(text, DOTTED.lastIndex, +match[3]!, +match[2]!, +match[1]!, stamp);
  if (matchAt(WEEKDAY_FIRST, text, at)) return readIso(text, WEEKDAY_FIRST.lastIndex, stamp);
  match = matchAt(YEAR_LAST, text, at);
  if (match && readTimeOfDate(match[3]!, 0, +match[4]!, monthOf(match[1]!), +match[2]!, stamp)) {
    stamp.end = YEAR_LAST.lastIndex;
    return true;
  }
  match = matchAt(MONTH_FIRST, text, at);
  if (!match) return false;
  const hours = match[6] ? (+match[4]! % 12) + (match[6].toUpperCase() === "P" ? 12 : 0) : +match[4]!;
  const clock = String(hours).padStart(2, "0") + match[5];
  if (!readTimeOfDate(clock, 0, +match[3]!, monthOf(match[1]!), +match[2]!, stamp)) return false;
  stamp.end = MONTH_FIRST.lastIndex;
  return true;
}

/** From 2001 to 2286. */
const SECOND_DIGITS = 10;
const EPOCH = /(\d{10,19})(?:\.(\d{1,18}))?(?![\de.])|(\d)\.(\d{1,18})e\+?(0?9|1[0-8])(?!\d)/y;

/**
 * Seconds, milliseconds, microseconds or nanoseconds since the epoch, told apart by magnitude. The digits are moved
 * as text, since nanoseconds are no safe integers.
 */
export function readEpoch(text: string, at: number, stamp: Stamp): boolean {
  const match = matchAt(EPOCH, text, at);
  if (!match) return false;
  const digits = match[1] ? match[1] + (match[2] ?? "") : match[3]! + match[4];
  const wholeDigits = match[1]?.length ?? Number(match[5]) + 1;
  if (wholeDigits % 3 !== SECOND_DIGITS % 3) return false;
  stamp.writtenUs = Number(digits.slice(0, SECOND_DIGITS + 6).padEnd(SECOND_DIGITS + 6, "0"));
  stamp.timeForm = TimeForm.instant;
  stamp.wholeSecond = digits.length <= SECOND_DIGITS;
  stamp.zoneUs = 0;
  stamp.end = EPOCH.lastIndex;
  return stamp.writtenUs < LAST_US;
}

/** Any date with a time of day that starts at `at`. */
export function readDate(text: string, at: number, stamp: Stamp): boolean {
  return readIso(text, at, stamp) || readSpelledDate(text, at, stamp) || readMonthDay(text, at, stamp);
}

/** A text that starts with a timestamp: ISO 8601, Go's, RFC 1123, `date`'s, syslog's, or a bare number since the epoch. */
export function parseTimestamp(text: string): WrittenTime | undefined {
  const trimmed = text.trim();
  const stamp = new Stamp();
  if (!readDate(trimmed, 0, stamp) && !(readEpoch(trimmed, 0, stamp) && stamp.end === trimmed.length)) return undefined;
  return { writtenUs: stamp.writtenUs, timeForm: stamp.timeForm, wholeSecond: stamp.wholeSecond };
}
