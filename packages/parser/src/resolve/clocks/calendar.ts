import { DAY_US } from "../../model/time.ts";
import { yearOf } from "../../scan/timestamps-calendar.ts";

/*
 * A yearless time is counted in a leap year. An unwrapped time adds LAP_US for each New Year since its clock's first
 * entry, so one year, that of the first entry, dates them all.
 */
export const LAP_US = 366 * DAY_US;
const LEAP_DAY = 59;

export interface Span {
  fromUs: number;
  toUs: number;
}

export function emptySpan(): Span {
  return { fromUs: Infinity, toUs: -Infinity };
}

export function isEmpty(span: Span): boolean {
  return span.fromUs > span.toUs;
}

export function widen(span: Span, fromUs: number, toUs = fromUs): void {
  if (fromUs < span.fromUs) span.fromUs = fromUs;
  if (toUs > span.toUs) span.toUs = toUs;
}

export function shifted(span: Span, byUs: number): Span {
  return { fromUs: span.fromUs + byUs, toUs: span.toUs + byUs };
}

/** Zero for spans that overlap. */
export function gapUs(a: Span, b: Span): number {
  return Math.max(0, a.fromUs - b.toUs, b.fromUs - a.toUs);
}

export function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

export function lapOf(unwrappedUs: number): number {
  return Math.floor(unwrappedUs / LAP_US);
}

export function isLeapDay(yearlessUs: number): boolean {
  return yearlessUs >= LEAP_DAY * DAY_US && yearlessUs < (LEAP_DAY + 1) * DAY_US;
}

/** The local time that an unwrapped time stands for, when its clock's first entry falls in `firstYear`. */
export function inYear(unwrappedUs: number, firstYear: number): number {
  const lap = lapOf(unwrappedUs);
  const withinUs = unwrappedUs - lap * LAP_US;
  const skipsLeapDay = !isLeapYear(firstYear + lap) && withinUs >= (LEAP_DAY + 1) * DAY_US;
  return Date.UTC(firstYear + lap, 0, 1) * 1000 + withinUs - (skipsLeapDay ? DAY_US : 0);
}

/** The first year that brings an unwrapped time nearest to `timeUs`. */
export function nearestYear(unwrappedUs: number, timeUs: number): number {
  const lap = lapOf(unwrappedUs);
  return yearOf(timeUs - (unwrappedUs - lap * LAP_US) + LAP_US / 2) - lap;
}
