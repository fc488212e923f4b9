import { DAY_US, HOUR_US, MINUTE_US, TimeForm } from "../../model/time.ts";
import { readIso, Stamp } from "../timestamps.ts";
import { inYear, yearOf } from "../timestamps-calendar.ts";
import type { ClockHint, RawEntry, RawStream } from "../types.ts";
import { distanceUs, isZoneApart, type LineTime } from "./line-time.ts";
import type { DateMarker } from "./markers.ts";

/** After its first few, a stream gives one hint of each kind an hour, which is enough to see a zone or a year change. */
const FIRST_HINTS = 4;
const MOST_HINTS = 48;
/** After so many of a stream's messages, only some are searched for dates. */
const SEARCHED_IN_FULL = 2000;
const SEARCH_STEP = 16;
const SEARCHED_LENGTH = 2000;
/** Retries back off by up to two minutes, and grace periods are seldom longer. */
const NEAR_US = 5 * MINUTE_US;
const DATE = /20\d\d[-/]\d\d[-/]\d\d[T ]\d\d:/g;

class Allowance {
  given = 0;
  private lastUs = 0;

  has(writtenUs: number): boolean {
    return this.given < FIRST_HINTS || (this.given < MOST_HINTS && Math.abs(writtenUs - this.lastUs) >= HOUR_US);
  }

  spend(writtenUs: number): void {
    this.given++;
    this.lastUs = writtenUs;
  }
}

/** What one stream has given so far. */
export class StreamHints {
  readonly headers = new Allowance();
  readonly zones = new Allowance();
  readonly years = new Allowance();
  messages = 0;
}

/** Collects a bounded amount of evidence for the year and zone of each stream. */
export class ClockHints {
  readonly hints: ClockHint[] = [];
  /** Waits for the next entry that lacks a year. */
  marker: DateMarker | undefined;
  private readonly byStream = new Map<RawStream, StreamHints>();
  private readonly stamp = new Stamp();

  of(stream: RawStream): StreamHints {
    let given = this.byStream.get(stream);
    if (!given) {
      given = new StreamHints();
      this.byStream.set(stream, given);
    }
    return given;
  }

  read(entry: RawEntry, time: LineTime, given: StreamHints): void {
    if (this.marker && time.outerForm === TimeForm.yearless) this.readMarker(entry, time, this.marker);
    if (time.otherForm !== TimeForm.none && given.headers.has(time.outerUs)) {
      given.headers.spend(time.outerUs);
      this.add(entry, time, time.otherUs, time.otherForm);
    }
    if (time.timeForm !== TimeForm.yearless && time.timeForm !== TimeForm.local) return;
    const isSearched = given.messages++ < SEARCHED_IN_FULL || given.messages % SEARCH_STEP === 0;
    if (isSearched && given.zones.has(time.outerUs)) this.readMessage(entry, time, given);
  }

  private readMessage(entry: RawEntry, time: LineTime, given: StreamHints): void {
    const { stamp } = this;
    const { outerUs, outerForm } = time;
    const text = entry.body.slice(0, SEARCHED_LENGTH);
    DATE.lastIndex = 0;
    for (let match = DATE.exec(text); match; match = DATE.exec(text)) {
      if (!readIso(text, match.index, stamp)) continue;
      const isInstant = stamp.timeForm === TimeForm.instant;
      const wallUs = stamp.writtenUs + (isInstant ? stamp.zoneUs : 0);
      const apartUs = distanceUs(outerUs, outerForm, wallUs);
      // In another zone, only a date that agrees to the second can be told from one that is just hours old.
      if (isInstant && (Math.abs(apartUs) <= NEAR_US || isZoneApart(apartUs))) {
        given.zones.spend(outerUs);
        this.add(entry, time, stamp.writtenUs, TimeForm.instant);
        return;
      }
      if (outerForm === TimeForm.yearless && Math.abs(apartUs) < DAY_US && given.years.has(outerUs)) {
        given.years.spend(outerUs);
        this.add(entry, time, nearestInYear(outerUs, wallUs), TimeForm.local);
      }
    }
  }

  private readMarker(entry: RawEntry, time: LineTime, { wallUs, zoneUs, entries }: DateMarker): void {
    let datedUs = nearestInYear(time.outerUs, wallUs);
    if (entries === "later" && datedUs < wallUs - DAY_US) datedUs = inYear(time.outerUs, yearOf(datedUs) + 1);
    if (entries === "earlier" && datedUs > wallUs + DAY_US) datedUs = inYear(time.outerUs, yearOf(datedUs) - 1);
    if (zoneUs === undefined) this.add(entry, time, datedUs, TimeForm.local);
    else this.add(entry, time, datedUs - zoneUs, TimeForm.instant);
    this.marker = undefined;
  }

  private add({ stream, line }: RawEntry, time: LineTime, otherUs: number, otherForm: TimeForm): void {
    this.hints.push({
      streamKey: stream.key,
      line,
      writtenUs: time.outerUs,
      timeForm: time.outerForm,
      otherUs,
      otherForm,
    });
  }
}

function nearestInYear(yearlessUs: number, datedUs: number): number {
  return inYear(yearlessUs, yearOf(datedUs - distanceUs(yearlessUs, TimeForm.yearless, datedUs)));
}
