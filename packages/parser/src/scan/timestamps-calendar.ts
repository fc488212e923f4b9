import { DAY_US } from "../model/time.ts";

/** Days before each month in a leap year. */
const DAYS_BEFORE_MONTH = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335, 366];

export function isDate(month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= DAYS_BEFORE_MONTH[month]! - DAYS_BEFORE_MONTH[month - 1]!;
}

/** The start of a day that has no year, counted in a leap year. */
export function yearlessDayUs(month: number, day: number): number {
  return (DAYS_BEFORE_MONTH[month - 1]! + day - 1) * DAY_US;
}

let lastDate = 0;
let lastDayUs = 0;

/** The start of a day since the epoch. A log stays on one day for many lines, so the last answer is kept. */
export function dayUs(year: number, month: number, day: number): number {
  const date = year * 10_000 + month * 100 + day;
  if (date !== lastDate) {
    lastDate = date;
    lastDayUs = Date.UTC(year, month - 1, day) * 1000;
  }
  return lastDayUs;
}

let lastDatedDay = 0;
let lastYearStartUs = 0;

/** A dated time as it would be written with no year. */
export function withoutYear(datedUs: number): number {
  const day = Math.floor(datedUs / DAY_US);
  if (day !== lastDatedDay) {
    const date = new Date(day * (DAY_US / 1000));
    lastDatedDay = day;
    lastYearStartUs = day * DAY_US - yearlessDayUs(date.getUTCMonth() + 1, date.getUTCDate());
  }
  return datedUs - lastYearStartUs;
}

/** A time with no year, in the given one. */
export function inYear(yearlessUs: number, year: number): number {
  const month = DAYS_BEFORE_MONTH.findIndex((days) => days * DAY_US > yearlessUs);
  return dayUs(year, month, 1) + yearlessUs - yearlessDayUs(month, 1);
}

export function yearOf(datedUs: number): number {
  return new Date(datedUs / 1000).getUTCFullYear();
}

/** journalctl, syslog and `dmesg -T` abbreviate months in the user's locale. */
const MONTH_NAMES = [
  "jan january janv ene gen sty led oca tammi янв січ 一月",
  "feb february fév févr fev lut úno şub helmi фев февр лют 二月",
  "mar march mär märz mrz mars mrt maa márc bře maalis мар март бер 三月",
  "apr april avr avril abr kwi dub ápr nis huhti апр кві 四月",
  "may mai mag mei maj máj kvě touko май мая тра 五月",
  "jun june juin juni giu cze čen jún haz kesä июн июнь июня чер 六月",
  "jul july juil juill juli lug lip čec júl tem heinä июл июль июля лип 七月",
  "aug august aoû août ago sie srp ağu agu agt elo авг сер 八月",
  "sep sept september set wrz zář szept eyl syys сен сент вер 九月",
  "oct october okt ott out paź říj eki loka окт жов 十月",
  "nov november lis kas marras ноя нояб лис 十一月",
  "dec december déc dez dic des gru pro ara joulu дек гру 十二月",
];

const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.split(" ").map((name) => [name, index + 1])));

/** From 1 to 12, or 0 for a word that names no month. Chinese, Japanese and Korean number their months. */
export function monthOf(word: string): number {
  const numbered = /^(\d{1,2})[月월]$/.exec(word);
  if (numbered) return Number(numbered[1]);
  return MONTHS.get(word.toLowerCase().replace(/\.$/, "")) ?? 0;
}

/** Only abbreviations with one meaning in practice: CST, IST and BST each name several zones. */
const ZONE_HOURS = new Map(
  Object.entries({
    ...{ UTC: 0, GMT: 0, WET: 0, WEST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3, SAST: 2, WIB: 7, HKT: 8, SGT: 8 },
    ...{ AWST: 8, JST: 9, KST: 9, ACST: 9.5, ACDT: 10.5, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
    ...{ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, AKST: -9, AKDT: -8, HST: -10 },
  }),
);
const AMBIGUOUS_ZONES = new Set(["CST", "IST", "BST", "AST", "GST", "PKT", "ICT", "BRT"]);

/** Hours east of UTC; NaN for a zone's name that does not give them; undefined for any other word. */
export function zoneHoursOf(word: string): number | undefined {
  return ZONE_HOURS.get(word) ?? (AMBIGUOUS_ZONES.has(word) ? Number.NaN : undefined);
}
