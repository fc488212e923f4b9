// Errors in a paste's lines that are part of no entry: a command's output, or the message of an object's condition.
import type { ClusterObject } from "../../kubernetes/cluster/cluster-object.ts";
import type { SourceLine } from "../../kubernetes/cluster/revision-store.ts";
import { LevelCode } from "../../model/entry.ts";
import { readHeading } from "../../scan/layouts/index.ts";
import { isProse } from "../../scan/lines/untimed-log.ts";
import type { ScannedFile } from "../../scan/table.ts";
import type { IncidentView } from "../incident-view.ts";
import type { LoggedError } from "./logged-error.ts";
import { errorText, withoutLabel } from "./quote.ts";
import { CLEAR, isWordedAsError, weightOf } from "./weight.ts";

/** Of an object's fields, only these tell what happened. */
const STATUS_MESSAGE = /^[\s-]*"?(?:message|reason|error|(?:last|error|failure) ?(?:error|message))"?: +["'|>-]*/i;
/** A row of a table of conditions, as `kubectl describe` prints it, up to its message. */
const CONDITION_ROW = /^\s+[A-Z]\w+ +(?:False|Unknown) .{0,200}? {2}(?=\S+ \S+ \S)/;
/** The other cells of a table's row, before its message. */
const CELLS = /^\S.{0,300}(?:\t| {3})(?=\S+ \S+ \S)/;
const SETTING = /^\s*(?:#|\/\/|[\w.-]+ ?= ?|- --|"?[a-z][\w./-]*"?: (?:\S+|".*",?)$)/;
const MAX_JOINED_LINES = 5;
/** Nothing marks the line as a program's, so it counts for a little less than an entry. */
const UNMARKED = -0.5;

export function objectAt({ input }: IncidentView, { fileId, line }: SourceLine): ClusterObject | undefined {
  return input.cluster.objects.find(({ revisions }) =>
    revisions.some(({ header }) => header.fileId === fileId && header.line <= line && line <= header.lastLine),
  );
}

/** A message goes on after a colon, and a field's value on lines that are indented further. */
function withWrappedLines(lines: string[], at: number, isField: boolean): string {
  const parts = [lines[at]!];
  for (const next of lines.slice(at + 1, at + MAX_JOINED_LINES)) {
    const isIndented = isField && next.search(/\S/) > lines[at]!.search(/[^\s-]/);
    if (!isIndented && !/:\s*$/.test(parts.at(-1)!)) break;
    parts.push(next);
  }
  return parts.join(" ");
}

function readLine(
  lines: string[],
  at: number,
  object: ClusterObject | undefined,
): Pick<LoggedError, "text" | "weight"> | undefined {
  const line = lines[at]!;
  const label = (STATUS_MESSAGE.exec(line) ?? CONDITION_ROW.exec(line))?.[0];
  if (label !== undefined) {
    const value = withWrappedLines(lines, at, true).slice(label.length);
    const text = errorText(/["']$/.test(label) ? value.replace(/["'],?\s*$/, "") : value);
    // Most of a node's conditions are meant to be false, and failure kinds know the others.
    const isWell = object?.health?.ok === true || object?.is("Node") || !text.includes(" ");
    return isWell
      ? undefined
      : { text, weight: weightOf(text, /error/i.test(label) ? LevelCode.error : LevelCode.warning) };
  }
  if (object || SETTING.test(line) || isProse(line) || readHeading(line)) return undefined;
  const text = errorText(withWrappedLines(lines, at, false).replace(CELLS, ""));
  return isWordedAsError(text) ? { text: withoutLabel(text), weight: weightOf(text, LevelCode.warning) } : undefined;
}

export function strayErrors(incident: IncidentView, file: ScannedFile): LoggedError[] {
  const { table, linesOf, messageOf } = incident.input;
  const entries = Array.from({ length: file.entries }, (_, at) => file.firstEntry + at);
  const firstLines = new Set(entries.map((entry) => table.line[entry]));
  const logged = entries.map(messageOf).join(" ").replace(/\s+/g, " ");
  const lines = linesOf(file.id, 1, file.lines).map((text, at) => (firstLines.has(at + 1) ? "" : text));
  return lines.flatMap((_, at) => {
    const place = { fileId: file.id, line: at + 1 };
    const error = readLine(lines, at, objectAt(incident, place));
    if (error === undefined || error.weight < CLEAR || logged.includes(error.text)) return [];
    return { ...place, entry: undefined, text: error.text, weight: error.weight + UNMARKED };
  });
}
