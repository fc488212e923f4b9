import type { TimeRange } from "@klogline/parser/model/api/common";
import { CAPTURE_ORIGIN_US, formatDuration, timeBaseOf, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { formatInZone, type Zone } from "@klogline/parser/model/zone";
import { type Block, type Inline, muted, paragraph } from "./blocks.ts";

const DATE_CHARS = "2024-05-17 ".length;

/** A line that no entry holds, such as an object's field, goes by its file's id. */
type Place = { file: string; line: number } & (
  | { entry: string; fileId?: number }
  | { entry: string | null; fileId: number }
);

/** How one report writes times and places in the logs. */
export class Wording {
  /** Where the whole incident falls on one day, the report gives that date once. */
  private readonly impliedDate: string | undefined;

  constructor(
    readonly zone: Zone,
    range: TimeRange | null,
    private readonly incidentUrl: string | null,
  ) {
    if (range === null || timeBaseOf(range.fromUs) !== "wall") return;
    const date = formatInZone(range.fromUs, zone).slice(0, DATE_CHARS);
    if (formatInZone(range.toUs - 1, zone).startsWith(date)) this.impliedDate = date;
  }

  fullTime(timeUs: number): string {
    switch (timeBaseOf(timeUs)) {
      case "wall":
        return formatInZone(timeUs, this.zone);
      case "uptime":
        return `${formatDuration(timeUs - UPTIME_ORIGIN_US)} after boot`;
      case "age":
        return timeUs >= CAPTURE_ORIGIN_US ? "capture" : `${formatDuration(CAPTURE_ORIGIN_US - timeUs)} before capture`;
      case "untimed":
        return "no time";
    }
  }

  time(timeUs: number): string {
    const full = this.fullTime(timeUs);
    return this.impliedDate !== undefined && full.startsWith(this.impliedDate) ? full.slice(DATE_CHARS) : full;
  }

  span(fromUs: number, toUs: number): string {
    const [from, to] = [this.time(fromUs), this.time(toUs)];
    return from === to || timeBaseOf(toUs) === "untimed" ? from : `${from} to ${to}`;
  }

  /** `file:line`, as a link to that entry or line where the incident has an address. */
  place({ entry, file, fileId, line }: Place): Inline {
    const text = `${file}:${line}`;
    if (this.incidentUrl === null) return muted(text);
    const view = entry === null ? `textFile=${fileId}&textLine=${line}` : `entry=${entry}`;
    return { kind: "link", text, href: `${this.incidentUrl}${this.incidentUrl.includes("?") ? "&" : "?"}${view}` };
  }
}

/** With commas between thousands. `toLocaleString` would load ICU's data, which a short report can feel. */
export function digits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${digits(count)} ${count === 1 ? singular : plural}`;
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function someOf(names: string[], total: number): string {
  return names.join(", ") + (total > names.length ? ` and ${digits(total - names.length)} more` : "");
}

/** Says so where a list stops short. */
export function leftOut(total: number, listed: number): Block[] {
  return total > listed ? [paragraph(muted(`And ${digits(total - listed)} more, which the JSON report lists.`))] : [];
}
