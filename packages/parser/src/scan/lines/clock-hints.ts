import { DAY_US, HOUR_US, MINUTE_US, TimeForm } from "../../model/time.ts";
import { readIso, Stamp } from "../timestamps.ts";
import { inYear, yearOf } from "../timestamps-calendar.ts";
import type { ClockHint, RawEntry, RawStream } from "../types.ts";
import { distanceUs, isZoneApart, type LineTime } from "./line-time.ts";
import type { DateMarker } from "./markers.ts";

/** After its first few, a stream gives one hint of each kind an hour, which is enough to see a zone or a year change. */
const FIRST_HINTS = 4;
const MOST_HINTS = 48;
/** After so many of a stream's messages at the start of its file, only some are searched for dates. */
const SEARCHED_IN_FULL = 2000;
const SEARCH_STEP = 16;
/** Past a file's first range, which is megabytes long. */
const LATER_SEARCH_STEP = 128;
const SEARCHED_LENGTH = 2000;
/** Retries back off by up to two minutes, and grace periods are seldom longer. */
const NEAR_US = 5 * MINUTE_US;
const DATE = /20\d\d[-/]\d\d[-/]\d\d[T ]\d\d:/g;

class Allowance {
  private given = 0;
  private lastUs = 0;

  has(writtenUs: number): boolean {
    return this.given < FIRST_HINTS || (this.given < MOST_HINTS && Math.abs(writtenUs - this.lastUs) >= HOUR_US);
  }

  take(writtenUs: number): boolean {
    if (!this.has(writtenUs)) return false;
    this.given++;
    this.lastUs = writtenUs;
    return true;
  }
}

/** What one stream has given so far. */
class StreamHints {
  readonly headers = new Allowance();
  readonly zones = new Allowance();
  readonly years = new Allowance();
  messages = 0;

  constructor(readonly stream: RawStream) {}
}

/** Collects a bounded amount of evidence for the year and zone of each stream. */
export class ClockHints {
  readonly hints: ClockHint[] = [];
  /** Waits for the next entry that lacks a year. */
  marker: DateMarker | undefined;
  private readonly byStream = new Map<RawStream, StreamHints>();
  private last: StreamHints | undefined;
  private readonly stamp = new Stamp();

  constructor(private readonly atStart: boolean) {}

  private of(stream: RawStream): StreamHints {
    if (this.last?.stream === stream) return this.last;
    let given = this.byStream.get(stream);
    if (!given) {
      given = new StreamHints(stream);
      this.byStream.set(stream, given);
    }
    this.last = given;
    return given;
  }

  /** Looks at the header of an entry's first line. */
  readHeader(entry: RawEntry, time: LineTime): void {
    const { outerUs: writtenUs, outerForm: timeForm, otherUs, otherForm } = time;
    if (this.marker && timeForm === TimeForm.yearless) this.readMarker(entry, writtenUs, this.marker);
    if (otherForm === TimeForm.none || !this.of(entry.stream).headers.take(writtenUs)) return;
    this.add(entry, writtenUs, timeForm, otherUs, otherForm);
  }

  /** Looks for dates in a finished entry. */
  readMessage(entry: RawEntry): void {
    if (entry.timeForm !== TimeForm.yearless && entry.timeForm !== TimeForm.local) return;
    const given = this.of(entry.stream);
    const step = this.atStart ? (given.messages < SEARCHED_IN_FULL ? 1 : SEARCH_STEP) : LATER_SEARCH_STEP;
    if (given.messages++ % step === 0 && given.zones.has(entry.writtenUs)) this.searchDates(entry, given);
  }

  /** Of a message's dates, one that shows the line's own time of day is the best evidence for its zone. */
  private searchDates(entry: RawEntry, given: StreamHints): void {
    const { stamp } = this;
    const { writtenUs, timeForm, stream, line } = entry;
    const text = entry.body.slice(0, SEARCHED_LENGTH);
    let ambiguousUs: number | undefined;
    DATE.lastIndex = 0;
    for (let match = DATE.exec(text); match; match = DATE.exec(text)) {
      if (!readIso(text, match.index, stamp)) continue;
      const isInstant = stamp.timeForm === TimeForm.instant;
      const wallUs = stamp.writtenUs + (isInstant ? stamp.zoneUs : 0);
      const apartUs = distanceUs(writtenUs, timeForm, wallUs);
      if (isInstant && Math.abs(apartUs) <= NEAR_US && given.zones.take(writtenUs)) {
        this.add(entry, writtenUs, timeForm, stamp.writtenUs, TimeForm.instant);
        return;
      }
      // In another zone, only a date that agrees to the second can be told from one that is just hours old.
      if (isInstant && isZoneApart(apartUs)) ambiguousUs ??= stamp.writtenUs;
      else if (timeForm === TimeForm.yearless && Math.abs(apartUs) < DAY_US && given.years.take(writtenUs)) {
        this.add(entry, writtenUs, timeForm, nearestInYear(writtenUs, wallUs), TimeForm.local);
      }
    }
    if (ambiguousUs === undefined || !given.zones.take(writtenUs)) return;
    const hint = { streamKey: stream.key, line, writtenUs, timeForm };
    this.hints.push({ ...hint, otherUs: ambiguousUs, otherForm: TimeForm.instant, ambiguous: true });
  }

  private readMarker(entry: RawEntry, writtenUs: number, { wallUs, zoneUs, entries }: DateMarker): void {
    let datedUs = nearestInYear(writtenUs, wallUs);
    if (entries === "later" && datedUs < wallUs - DAY_US) datedUs = inYear(writtenUs, yearOf(datedUs) + 1);
    if (entries === "earlier" && datedUs > wallUs + DAY_US) datedUs = inYear(writtenUs, yearOf(datedUs) - 1);
    const otherForm = zoneUs === undefined ? TimeForm.local : TimeForm.instant;
    this.add(entry, writtenUs, TimeForm.yearless, datedUs - (zoneUs ?? 0), otherForm);
    this.marker = undefined;
  }

  private add(
    { stream, line }: RawEntry,
    writtenUs: number,
    timeForm: TimeForm,
    otherUs: number,
    otherForm: TimeForm,
  ): void {
    this.hints.push({ streamKey: stream.key, line, writtenUs, timeForm, otherUs, otherForm });
  }
}

function nearestInYear(yearlessUs: number, datedUs: number): number {
  return inYear(yearlessUs, yearOf(datedUs - distanceUs(yearlessUs, TimeForm.yearless, datedUs)));
}
