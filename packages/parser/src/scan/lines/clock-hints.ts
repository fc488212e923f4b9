import { DAY_US, MINUTE_US, TimeForm } from "../../model/time.ts";
import { readIso, Stamp } from "../timestamps.ts";
import { inYear, yearOf } from "../timestamps-calendar.ts";
import type { ClockHint, RawEntry } from "../types.ts";
import { HintLimit } from "./hint-limit.ts";
import { distanceUs, isZoneApart, type LineTime } from "./line-time.ts";
import type { DateMarker } from "./markers.ts";
import type { ReaderState } from "./reader-state.ts";

/** Outside a section, only one message in SEARCH_STEP is searched for dates after a file's first lines. */
const FULLY_SEARCHED_LINES = 20_000;
const SEARCH_STEP = 61;
const SEARCHED_LENGTH = 2000;
/** Retries back off by up to two minutes, and grace periods are seldom longer. */
const NEAR_US = 5 * MINUTE_US;
const DATE = /20\d\d[-/]\d\d[-/]\d\d[T ]\d\d:/g;

/** Collects a bounded amount of evidence for the year and zone of each stream. */
export class ClockHints {
  readonly hints: ClockHint[] = [];
  private readonly limit = new HintLimit();
  private readonly stamp = new Stamp();

  constructor(
    private readonly linesBefore: number,
    private readonly state: ReaderState,
  ) {}

  /** Looks at the header of an entry's first line. */
  readHeader(entry: RawEntry, time: LineTime): void {
    const { outerUs: writtenUs, outerForm: timeForm, otherUs, otherForm } = time;
    const { dateMarker } = this.state;
    if (dateMarker && timeForm === TimeForm.yearless) this.readMarker(entry, writtenUs, dateMarker);
    if (otherForm !== TimeForm.none) this.add("header", entry, writtenUs, timeForm, otherUs, otherForm);
  }

  /** Looks for dates in a finished entry. */
  readMessage(entry: RawEntry): void {
    if (entry.timeForm !== TimeForm.yearless && entry.timeForm !== TimeForm.local) return;
    const line = this.linesBefore + entry.line;
    if (line <= FULLY_SEARCHED_LINES || line % SEARCH_STEP === 0 || entry.stream.section !== "")
      this.searchDates(entry);
  }

  /** Of a message's dates, one that shows the line's own time of day is the best evidence for its zone. */
  private searchDates(entry: RawEntry): void {
    const { stamp } = this;
    const { writtenUs, timeForm } = entry;
    const text = entry.body.slice(0, SEARCHED_LENGTH);
    let ambiguousUs: number | undefined;
    DATE.lastIndex = 0;
    for (let match = DATE.exec(text); match; match = DATE.exec(text)) {
      if (!readIso(text, match.index, stamp)) continue;
      const isInstant = stamp.timeForm === TimeForm.instant;
      const wallUs = stamp.writtenUs + (isInstant ? stamp.zoneUs : 0);
      const apartUs = distanceUs(writtenUs, timeForm, wallUs);
      if (isInstant && Math.abs(apartUs) <= NEAR_US) {
        this.add("zone", entry, writtenUs, timeForm, stamp.writtenUs, TimeForm.instant);
        return;
      }
      // In another zone, only a date that agrees to the second can be told from one that is just hours old.
      if (isInstant && isZoneApart(apartUs)) ambiguousUs ??= stamp.writtenUs;
      else if (timeForm === TimeForm.yearless && Math.abs(apartUs) < DAY_US) {
        this.add("year", entry, writtenUs, timeForm, nearestInYear(writtenUs, wallUs), TimeForm.local);
      }
    }
    if (ambiguousUs !== undefined) this.add("ambiguous", entry, writtenUs, timeForm, ambiguousUs, TimeForm.instant);
  }

  private readMarker(entry: RawEntry, writtenUs: number, { wallUs, zoneUs, entries }: DateMarker): void {
    let datedUs = nearestInYear(writtenUs, wallUs);
    if (entries === "later" && datedUs < wallUs - DAY_US) datedUs = inYear(writtenUs, yearOf(datedUs) + 1);
    if (entries === "earlier" && datedUs > wallUs + DAY_US) datedUs = inYear(writtenUs, yearOf(datedUs) - 1);
    const otherForm = zoneUs === undefined ? TimeForm.local : TimeForm.instant;
    this.add("marker", entry, writtenUs, TimeForm.yearless, datedUs - (zoneUs ?? 0), otherForm);
    this.state.dateMarker = undefined;
  }

  private add(
    kind: ClockHint["kind"],
    { stream, line }: RawEntry,
    writtenUs: number,
    timeForm: TimeForm,
    otherUs: number,
    otherForm: TimeForm,
  ): void {
    if (!this.limit.keeps(stream.key, kind, writtenUs)) return;
    this.hints.push({ kind, streamKey: stream.key, line, writtenUs, timeForm, otherUs, otherForm });
  }
}

function nearestInYear(yearlessUs: number, datedUs: number): number {
  return inYear(yearlessUs, yearOf(datedUs - distanceUs(yearlessUs, TimeForm.yearless, datedUs)));
}
