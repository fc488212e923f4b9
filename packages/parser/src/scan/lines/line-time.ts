import { DAY_US, HOUR_US, MINUTE_US, SECOND_US, TimeForm } from "../../model/time.ts";
import type { WrittenTime } from "../timestamps.ts";
import { withoutYear } from "../timestamps-calendar.ts";

/** Every zone is a whole number of these from UTC. */
export const ZONE_STEP_US = 15 * MINUTE_US;
const WIDEST_ZONE_US = 14 * HOUR_US;
const LEAP_YEAR_US = 366 * DAY_US;
/** How far a program's own time may be from its collector's and still be the same moment. */
const AGREEMENT_US = 2 * SECOND_US;

/** How far a dated time lies after a written one, taking the nearest year for one that has none. */
export function distanceUs(writtenUs: number, timeForm: TimeForm, datedUs: number): number {
  if (timeForm !== TimeForm.yearless) return datedUs - writtenUs;
  const apartUs = withoutYear(datedUs) - writtenUs;
  return apartUs - Math.round(apartUs / LEAP_YEAR_US) * LEAP_YEAR_US;
}

/** Whether times so far apart could be one moment, written in two zones. */
export function isZoneApart(apartUs: number): boolean {
  return Math.abs(apartUs) < WIDEST_ZONE_US + AGREEMENT_US && Math.abs(besideZoneUs(apartUs)) < AGREEMENT_US;
}

function besideZoneUs(apartUs: number): number {
  return apartUs - Math.round(apartUs / ZONE_STEP_US) * ZONE_STEP_US;
}

/** The one time of a line that may have several: the outermost, made finer or fuller by those that agree with it. */
export class LineTime implements WrittenTime {
  writtenUs = Number.NaN;
  timeForm: TimeForm = TimeForm.none;
  wholeSecond = true;
  /** The outermost time, untouched. */
  outerUs = Number.NaN;
  outerForm: TimeForm = TimeForm.none;
  /** An inner time that says something about the outer one's clock. */
  otherUs = Number.NaN;
  otherForm: TimeForm = TimeForm.none;
  /** How many times the line has. */
  count = 0;

  clear(): void {
    this.writtenUs = this.outerUs = this.count = 0;
    this.timeForm = this.outerForm = this.otherForm = TimeForm.none;
    this.wholeSecond = true;
  }

  add(time: WrittenTime): void {
    this.count++;
    // A time of day says nothing that a full time does not.
    if (this.timeForm === TimeForm.timeOfDay) this.timeForm = TimeForm.none;
    if (this.timeForm === TimeForm.none) {
      this.writtenUs = this.outerUs = time.writtenUs;
      this.timeForm = this.outerForm = time.timeForm;
      this.wholeSecond = time.wholeSecond;
    } else if (this.timeForm === TimeForm.uptime || time.timeForm === TimeForm.uptime) {
      if (this.timeForm !== time.timeForm) this.keepAsOther(time);
    } else {
      this.refine(time);
    }
  }

  /** Takes the time of another line, for a line that has none. */
  borrow({ writtenUs, timeForm, wholeSecond }: WrittenTime): void {
    this.writtenUs = writtenUs;
    this.timeForm = timeForm;
    this.wholeSecond = wholeSecond;
  }

  private refine(inner: WrittenTime): void {
    const besideUs = besideZoneUs(inner.writtenUs - this.writtenUs);
    const takesFraction = this.wholeSecond && !inner.wholeSecond && Math.abs(besideUs) < SECOND_US;
    if (takesFraction && this.writtenUs + besideUs >= 0) {
      this.writtenUs += besideUs;
      this.wholeSecond = false;
    }
    if (this.timeForm === TimeForm.instant || inner.timeForm === TimeForm.yearless) return;
    if (!isZoneApart(distanceUs(this.writtenUs, this.timeForm, inner.writtenUs))) return;
    if (inner.timeForm !== this.timeForm) this.keepAsOther(inner);
    if (inner.timeForm === TimeForm.instant) {
      this.writtenUs = inner.writtenUs - besideZoneUs(inner.writtenUs - this.writtenUs);
      this.timeForm = TimeForm.instant;
    }
  }

  private keepAsOther(time: WrittenTime): void {
    this.otherUs = time.writtenUs;
    this.otherForm = time.timeForm;
  }
}
