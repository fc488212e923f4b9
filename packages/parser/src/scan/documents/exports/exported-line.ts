import { LevelCode } from "../../../model/entry.ts";
import { TimeForm } from "../../../model/time.ts";
import type { WrittenTime } from "../../timestamps.ts";
import type { Origin, RawEntry } from "../../types.ts";
import { parseJson, printJson } from "../json-text.ts";
import { AUDIT_RECORD } from "../kubernetes/audit.ts";
import { EVENT_OBJECT } from "../kubernetes/event-object.ts";
import type { Block } from "../structured/block.ts";
import type { DocumentHost } from "../types.ts";
import { type Mapping, mappingOf, textOf } from "../value.ts";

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

const CARRIES_RECORD = /^\{.*"(?:auditID|involvedObject|regarding)"/;

/** Keeps the names that are there. */
export function originOf(names: { [Key in keyof Origin]?: unknown }): Origin {
  const origin: Record<string, string> = {};
  for (const [key, value] of Object.entries(names)) {
    const name = textOf(value);
    if (name) origin[key] = name;
  }
  return origin;
}

/** journald's fields, which the services pass on as they are. */
export function originOfJournal(fields: Mapping): Origin {
  const unit = textOf(fields._SYSTEMD_UNIT ?? fields.systemd_unit)?.replace(/\.service$/, "");
  return originOf({ node: fields._HOSTNAME ?? fields.hostname, component: fields.SYSLOG_IDENTIFIER ?? unit });
}

export function levelOfName(name: unknown): LevelCode | undefined {
  const word = textOf(name)?.toLowerCase() ?? "";
  if (/^(?:crit|alert|emerg|fatal)/.test(word)) return LevelCode.fatal;
  if (word.startsWith("err")) return LevelCode.error;
  if (word.startsWith("warn")) return LevelCode.warning;
  return word === "debug" || word === "trace" ? LevelCode.debug : undefined;
}

function readCarriedRecord(content: string | Mapping, block: Block, host: DocumentHost): RawEntry[] | undefined {
  if (typeof content === "string" && !CARRIES_RECORD.test(content)) return undefined;
  const record = mappingOf(typeof content === "string" ? parseJson(content) : content);
  return [AUDIT_RECORD, EVENT_OBJECT].find(({ matches }) => matches(record))?.read(record, block, host);
}

export function readExportedLine(exported: ExportedLine, block: Block, host: DocumentHost): RawEntry[] {
  const { content, time } = exported;
  const carried = readCarriedRecord(content, block, host);
  if (carried) return carried;
  const payload = host.readPayload(typeof content === "string" ? content.trimEnd() : printJson(content));
  const origin = { ...payload.origin, ...exported.origin };
  const ownIsBetter = payload.timeForm === TimeForm.instant && time?.timeForm !== TimeForm.instant;
  const { writtenUs, timeForm, wholeSecond } = ownIsBetter || !time ? payload : time;
  const isBareKlog = exported.site !== undefined && payload.syntax === "plain";
  return [
    {
      stream: host.stream(origin.component ?? origin.container ?? "logs", origin),
      line: block.line,
      lastLine: block.lastLine,
      writtenUs,
      timeForm,
      wholeSecond,
      level: payload.hasLevel ? payload.level : (exported.level ?? payload.level),
      site: payload.site || (exported.site ?? ""),
      syntax: isBareKlog ? "klog" : payload.syntax,
      body: payload.body,
      bodyStart: -1,
      extra: undefined,
    },
  ];
}
