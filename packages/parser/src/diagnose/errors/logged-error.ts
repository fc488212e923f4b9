import type { SourceLine } from "../../kubernetes/cluster/revision-store.ts";
import { LevelCode } from "../../model/entry.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { IncidentView } from "../incident-view.ts";
import { errorText, withoutLabel } from "./quote.ts";
import { weightOf } from "./weight.ts";

const MAX_WRAPPED_LINES = 5;

/** An error that can be quoted. */
export interface LoggedError extends SourceLine {
  /** Undefined for a line that is part of no entry. */
  entry: EntryIndex | undefined;
  /** On one line, with real values, and not yet shortened. */
  text: string;
  /** See weight.ts. */
  weight: number;
}

/** An Event's Warning is its highest level, so it counts as an error. */
export function levelOf(incident: IncidentView, entry: EntryIndex): LevelCode {
  const { shapes, shape } = incident.input.table;
  const { level } = shapes[shape[entry]!]!;
  return level === LevelCode.warning && (incident.isEvent(entry) || incident.isSnapshot(entry))
    ? LevelCode.error
    : level;
}

/** A pasted message that ends in a colon goes on in the next lines, even where those are part of no entry. */
function wholeMessage(incident: IncidentView, entry: EntryIndex): string {
  const { table, messageOf, linesOf } = incident.input;
  const message = messageOf(entry);
  if (!incident.isExcerpt || !message.endsWith(":")) return message;
  const { fileId, line } = incident.lineOf(entry);
  const from = line + message.split("\n").length;
  const hasNext = entry + 1 < table.count && incident.lineOf(entry + 1).fileId === fileId;
  const lines = linesOf(fileId, from, Math.min(MAX_WRAPPED_LINES, hasNext ? table.line[entry + 1]! - from : Infinity));
  return [message, ...lines.slice(0, lines.findIndex((each) => !each.trimEnd().endsWith(":")) + 1)].join(" ");
}

export function errorAt(incident: IncidentView, entry: EntryIndex): LoggedError {
  const { table } = incident.input;
  const text = errorText(wholeMessage(incident, entry));
  const level = levelOf(incident, entry);
  // A request's path and a Normal Event may hold any word. An access line says no more than its status.
  const isRequest = table.shapes[table.shape[entry]!]!.syntax === "access";
  const isRoutine = level < LevelCode.error && (isRequest || incident.isEvent(entry));
  const weight = isRoutine ? 0 : weightOf(isRequest ? "unexpected status" : text, level);
  return { ...incident.lineOf(entry), entry, text: withoutLabel(text), weight };
}

/** The first of the heaviest. */
export function heaviest<Error extends { weight: number }>(errors: Error[]): Error | undefined {
  return errors.reduce<Error | undefined>(
    (best, each) => (best && best.weight >= each.weight ? best : each),
    undefined,
  );
}
