import type { Correction, Guess } from "@klogline/parser/model/api/files";
import { formatDuration, isoTime, SECOND_US } from "@klogline/parser/model/time";
import { parseZone } from "@klogline/parser/model/zone";
import { parseTime } from "../../ui/time-input.ts";

export type Scope = Pick<Correction, "file" | "fileId" | "stream">;
export type Settings = Omit<Correction, keyof Scope>;

/** The form's boxes. A blank one sets nothing. */
export type Typed = Record<"year" | "zone" | "offset" | "anchor" | "node", string>;

export const NOTHING_TYPED: Typed = { year: "", zone: "", offset: "", anchor: "", node: "" };

const [FIRST_YEAR, LAST_YEAR] = [1970, 2199];
const ANY_WALL_TIME = { fromUs: 0, toUs: 0 };

interface Reading {
  settings: Settings;
  problems: Partial<Typed>;
}

/** The offset is typed as a number of `offsetUnitUs`, and the anchor in `displayZone` unless it names another. */
export function readSettings(typed: Typed, offsetUnitUs: number, displayZone: string): Reading {
  const reading: Reading = { settings: {}, problems: {} };
  function take(box: keyof Typed, advice: string, read: (text: string) => Settings | false): void {
    const text = typed[box].trim();
    if (text === "") return;
    const settings = read(text);
    if (settings) Object.assign(reading.settings, settings);
    else reading.problems[box] = advice;
  }

  take("year", `Write a year from ${FIRST_YEAR} to ${LAST_YEAR}.`, (text) => {
    const year = Number(text);
    return Number.isInteger(year) && year >= FIRST_YEAR && year <= LAST_YEAR && { year };
  });
  take("zone", "Write UTC, an offset such as +05:30, or a name such as Europe/Berlin.", (text) => {
    const zone = parseZone(text)?.name;
    return zone !== undefined && { zone };
  });
  take("offset", "Write a number, such as 90 or -1.5.", (text) => {
    const offsetUs = Math.round(Number(text) * offsetUnitUs);
    return Number.isSafeInteger(offsetUs) && { offsetUs };
  });
  take("anchor", "Write a date and a time, such as 2031-03-09 14:05.", (text) => {
    const anchor = /^\d{4}\D.*:/.test(text) && isoTime(parseTime(text, displayZone, ANY_WALL_TIME));
    return typeof anchor === "string" && { anchor };
  });
  take("node", "", (node) => ({ node }));
  return reading;
}

/** Adds a correction last, where it wins, and drops what it replaces from earlier ones for the same streams. */
export function withCorrection(corrections: Correction[], scope: Scope, settings: Settings): Correction[] {
  const earlier = corrections.flatMap((correction): Correction[] => {
    const { file, fileId, stream, ...set } = correction;
    if (file !== scope.file || fileId !== scope.fileId || stream !== scope.stream) return [correction];
    const left = Object.entries(set).filter(([name]) => !(name in settings));
    return left.length === 0 ? [] : [{ ...scope, ...Object.fromEntries(left) }];
  });
  return [...earlier, { ...scope, ...settings }];
}

/** The typed year, zone and node that every one of these guesses has arrived at already. */
export function alreadySo(settings: Settings, guesses: Guess[]): string[] {
  return (["year", "zone", "node"] as const).filter((name) => {
    const values = guesses.filter(({ about }) => about === name).map(({ value }) => value);
    return values.length > 0 && values.every((value) => value === String(settings[name]));
  });
}

export function describeSettings({ year, zone, offsetUs, anchor, node }: Settings): string {
  const sizeUs = Math.abs(offsetUs ?? 0);
  const size = sizeUs > SECOND_US && sizeUs % SECOND_US ? `${sizeUs / SECOND_US}s` : formatDuration(sizeUs);
  return [
    year && `year ${year}`,
    zone && `zone ${zone}`,
    offsetUs !== undefined && `offset ${offsetUs < 0 ? "-" : "+"}${size}`,
    anchor && `anchor ${anchor.replace(/\.0+Z$/, "Z")}`,
    node && `node ${node}`,
  ]
    .filter(Boolean)
    .join(", ");
}
