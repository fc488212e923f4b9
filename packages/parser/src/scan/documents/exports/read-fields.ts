import { LevelCode } from "../../../model/entry.ts";
import { originOfPath } from "../../layouts/index.ts";
import type { WrittenTime } from "../../timestamps.ts";
import type { Origin } from "../../types.ts";
import { parseJson } from "../json-text.ts";
import { isMapping, type Mapping, textOf, timeOf } from "../value.ts";
import type { FieldNames } from "./field-names.ts";
import { Fields, normalName } from "./fields.ts";
import { formatOf, SHIPPER_FORMATS } from "./formats.ts";

/** A log line, and what the service that carried it knows about it. */
export interface ExportedLine {
  /** The line, or the fields that the service parsed it into. */
  content: string | Mapping;
  time: WrittenTime | undefined;
  origin: Origin;
  /** Counts only if the line states none. */
  level?: LevelCode | undefined;
  /** The call site, where the service took klog's header off. */
  site?: string | undefined;
}

/** Keeps the names that are there. */
export function originOf(names: { [Key in keyof Origin]?: unknown }): Origin {
  const origin: Record<string, string> = {};
  for (const [key, value] of Object.entries(names)) {
    const name = textOf(value)?.trim();
    // Datadog's CSV puts quotes inside the cell.
    if (name) origin[key] = name.replace(/^"(.+)"$/, "$1");
  }
  return origin;
}

export function levelOfName(name: unknown): LevelCode | undefined {
  const word = textOf(name)?.toLowerCase() ?? "";
  if (/^(?:crit|alert|emerg|fatal)/.test(word)) return LevelCode.fatal;
  if (word.startsWith("err")) return LevelCode.error;
  if (word.startsWith("warn")) return LevelCode.warning;
  return word === "debug" || word === "trace" ? LevelCode.debug : undefined;
}

/** EKS names a control plane's streams after the program and a hash. */
const CONTROL_PLANE = /^([a-z-]+)-[0-9a-f]{32}$/;
/** Fluent Bit and Fluentd tag a line with the file that was tailed. Container Insights puts the node before that. */
const TAILED_FILE = /^(?:(ip-.+)-application\.|.*\.)?var\.log\.containers\.(.+)$/;

/** What a file's path, a shipper's tag or a CloudWatch stream's name says of the writer. */
export function originOfSource(source = ""): Origin {
  if (source.startsWith("/")) return originOfPath(source);
  const [, node, file] = TAILED_FILE.exec(source.slice(0, 512)) ?? [];
  return file
    ? { ...originOfPath(file), ...originOf({ node }) }
    : originOf({ component: CONTROL_PLANE.exec(source)?.[1] });
}

export function originOfFields(fields: Fields, names: FieldNames): Origin {
  const unit = fields.text(names.unit)?.replace(/\.service$/, "");
  const container = fields.text(names.container);
  const named = originOf({
    node: fields.text(names.node) ?? (unit && fields.text(names.unitHost)),
    namespace: fields.text(names.namespace),
    pod: fields.text(names.pod),
    podUid: fields.text(names.podUid),
    container,
    containerId: fields.text(names.containerId)?.replace(/^[a-z-]+:\/\//, ""),
    component: container ? undefined : (unit ?? fields.text(names.component)),
  });
  return { ...originOfSource(fields.text(names.source)), ...named };
}

/** A browser in American English writes it so, as in the Azure portal's CSV. Other languages put the day first. */
const AMERICAN_TIME = /^(\d\d?)\/(\d\d?)\/(\d{4}), (\d\d?)(:[\d:.]+)\s([AP])M( UTC)?$/;

/** Rewrites an American date as ISO 8601, and leaves any other text as it is. */
export function withIsoDate(text: string | undefined): string | undefined {
  const [, month, day, year, hour, rest, half, zone = ""] = AMERICAN_TIME.exec(text ?? "") ?? [];
  if (!year) return text;
  const hours = (Number(hour) % 12) + (half === "P" ? 12 : 0);
  const [mm, dd, hh] = [month, day, hours].map((part) => String(part).padStart(2, "0"));
  return `${year}-${mm}-${dd}T${hh}${rest}${zone}`;
}

function timeOfFields(fields: Fields, names: readonly string[] = []): WrittenTime | undefined {
  for (const name of names) {
    const time = timeOf(withIsoDate(fields.text([name])));
    if (time) return time;
  }
  // A table may give the day and the time of day in two columns.
  return timeOf(`${fields.text(["date"])} ${fields.text(["time"])}`);
}

const SHIPPERS_KEYS = ["kubernetes", "docker", "stream", "_p", "logtag", "@ptr"];

/** Where a shipper parsed the line, or a query picked fields from it, those fields stand in its place. */
function contentOf(fields: Fields, names: FieldNames): string | Mapping {
  const values = (names.line ?? []).map((name) => fields.get(name));
  const text = values.map(textOf).find(Boolean) ?? values.find((value) => value === "");
  if (typeof text === "string") return text;
  // The Elastic Common Schema's "log" is about the line, and not the line.
  const parsed = values.find((value) => isMapping(value) && value !== fields.get("log"));
  if (isMapping(parsed)) return parsed;
  const dropped = new Set([...SHIPPERS_KEYS, ...(names.time ?? []), ...(names.source ?? [])].map(normalName));
  return Object.fromEntries(Object.entries(fields.record).filter(([key]) => !dropped.has(normalName(key))));
}

function readOwnFields(fields: Fields, names: FieldNames): ExportedLine {
  return {
    content: contentOf(fields, names),
    time: timeOfFields(fields, names.time),
    origin: originOfFields(fields, names),
    level: levelOfName(fields.text(names.level)),
  };
}

const CARRIES_SHIPPED = /^\{.*"(?:kubernetes|systemd_unit|_SYSTEMD_UNIT)"/;

/** Reads a record by a table of names. Its line may be a shipper's record in turn, which then knows better. */
export function readFields(fields: Fields, names: FieldNames): ExportedLine {
  const outer = readOwnFields(fields, names);
  const { content } = outer;
  const carried = typeof content === "string" ? CARRIES_SHIPPED.test(content) && parseJson(content) : content;
  if (!isMapping(carried)) return outer;
  const innerFields = new Fields(carried);
  const format = formatOf(innerFields, SHIPPER_FORMATS);
  if (!format) return outer;
  const inner = readOwnFields(innerFields, format.fields);
  return {
    content: inner.content,
    time: inner.time ?? outer.time,
    origin: { ...outer.origin, ...inner.origin },
    level: inner.level ?? outer.level,
  };
}
