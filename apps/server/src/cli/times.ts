import { DAY_US, HOUR_US, MINUTE_US, SECOND_US } from "@klogline/parser/model/time";

const UNITS_US = new Map([
  ["d", DAY_US],
  ["h", HOUR_US],
  ["m", MINUTE_US],
  ["s", SECOND_US],
  ["ms", 1000],
  ["us", 1],
]);

/** Reads "2h", "-1m30s" or "250ms". */
export function durationUsOf(text: string): number | undefined {
  if (!/^[+-]?(\d+(\.\d+)?(d|h|ms|m|s|us))+$/.test(text)) return undefined;
  let sizeUs = 0;
  for (const [, amount, unit] of text.matchAll(/([\d.]+)([a-z]+)/g)) sizeUs += Number(amount) * UNITS_US.get(unit!)!;
  return Math.round(text.startsWith("-") ? -sizeUs : sizeUs);
}

/** Reads a date with a time, which is in UTC unless it names an offset, and gives it in ISO 8601. */
export function isoTimeOf(text: string): string | undefined {
  const [, day, time, zone = "Z"] = /^(\d{4}-\d\d-\d\d)[T ](\d\d:[\d:.]+) ?(Z|[+-]\d\d:?\d\d)?$/i.exec(text) ?? [];
  const moment = new Date(`${day}T${time}${zone}`);
  // Date would make 2 March of 30 February.
  const isReal = !Number.isNaN(moment.getTime()) && new Date(`${day}`).toISOString().startsWith(`${day}`);
  return isReal ? moment.toISOString() : undefined;
}
