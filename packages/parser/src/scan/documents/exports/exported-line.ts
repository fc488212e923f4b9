import { TimeForm } from "../../../model/time.ts";
import type { RawEntry } from "../../types.ts";
import { parseJson, printJson } from "../json-text.ts";
import { AUDIT_RECORD } from "../kubernetes/audit.ts";
import { EVENT_OBJECT } from "../kubernetes/event-object.ts";
import type { Block } from "../structured/block.ts";
import type { DocumentHost } from "../types.ts";
import { type Mapping, mappingOf, mappingsOf } from "../value.ts";
import type { FieldNames } from "./field-names.ts";
import type { Fields } from "./fields.ts";
import { type ExportedLine, readFields } from "./read-fields.ts";

const CARRIES_RECORD = /^\{.*"(?:auditID|involvedObject|regarding)"/;

/** The entries of an audit record or an Event that was shipped as a log line. */
export function readCarriedRecord(content: string | Mapping, block: Block, host: DocumentHost): RawEntry[] | undefined {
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

const UNREAD_TIME =
  "Some times in this export are not read. A date such as 01/02/2024 may have the day or the month first: export the times as ISO 8601.";

/** Reads a record that holds one line by a table of names. */
export function readRecord(fields: Fields, names: FieldNames, block: Block, host: DocumentHost): RawEntry[] {
  const line = readFields(fields, names);
  if (!line.time && /\d/.test(fields.text(names.time) ?? "")) host.notice(block.line, UNREAD_TIME);
  return readExportedLine(line, block, host);
}

/** The objects in the list under a key, each with its own lines. */
export function itemsOf(value: Mapping, block: Block, key: string): [Mapping, Block][] {
  const items = mappingsOf(value[key]);
  const blocks = block.field(key).items(items.length);
  return items.map((item, at) => [item, blocks[at]!]);
}
