import type { Entry, EntryDetail, EntryQuery, NumberedLine } from "@klogline/parser/model/api/entries";
import { LEVELS } from "@klogline/parser/model/entry";
import { isoTime, SECOND_US } from "@klogline/parser/model/time";
import { decodeMessage, parseFields } from "@klogline/parser/scan/decode";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { fileIdOf, idOf, requireEntry } from "./entry-ids.ts";
import { linksOf } from "./link-sets.ts";
import { namesInMessage } from "./opaque-ids.ts";
import { linkTo, refsOf } from "./resources.ts";

const PAGE_MESSAGE_CHARS = 8000;
/** One line may be hundreds of megabytes, which no browser can show. Downloads are never cut. */
const DETAIL_CHARS = 1_000_000;
const DETAIL_LINES = 5000;

export function messageOf(index: IncidentIndex, entry: EntryIndex): string {
  const { syntax, text } = index.bodyOf(entry);
  return decodeMessage(syntax, text);
}

/** The entry's time without the fraction that a whole-second entry was given for sorting. */
export function writtenTimeUs({ cells }: IncidentIndex, entry: EntryIndex): number {
  const timeUs = cells.timeUs.at(entry);
  return cells.wholeSecond.at(entry) ? timeUs - (timeUs % SECOND_US) : timeUs;
}

function lineCountOf({ cells, extras }: IncidentIndex, entry: EntryIndex): number {
  return extras.get(entry)?.lines?.length ?? cells.lastLine.at(entry) - cells.line.at(entry) + 1;
}

export function originalLinesOf(
  index: IncidentIndex,
  entry: EntryIndex,
  limit = Number.POSITIVE_INFINITY,
): { line: number; text: string }[] {
  const fileId = fileIdOf(index, entry);
  const scattered = index.extras.get(entry)?.lines;
  if (scattered) return scattered.slice(0, limit).map((line) => ({ line, text: index.linesOf(fileId, line, 1)[0]! }));
  const first = index.cells.line.at(entry);
  const texts = index.linesOf(fileId, first, Math.min(limit, lineCountOf(index, entry)));
  return texts.map((text, at) => ({ line: first + at, text }));
}

export function numberedLine(line: number, text: string, maxChars: number): NumberedLine {
  return { line, text: text.slice(0, maxChars), truncated: text.length > maxChars };
}

export function entryView(index: IncidentIndex, entry: EntryIndex, repeats = 1, maxChars = PAGE_MESSAGE_CHARS): Entry {
  const { cells } = index;
  const fileId = fileIdOf(index, entry);
  const groups = index.groupsOf(entry);
  const pattern = index.patterns[groups.pattern]!;
  const resources = [...linksOf(index, entry)];
  const whole = messageOf(index, entry);
  const message = whole.slice(0, maxChars);
  return {
    id: idOf(index, entry),
    fileId,
    file: index.fileName(fileId),
    line: cells.line.at(entry),
    lines: lineCountOf(index, entry),
    time: isoTime(writtenTimeUs(index, entry)),
    timeUs: cells.timeUs.at(entry),
    wholeSecond: cells.wholeSecond.at(entry) === 1,
    level: LEVELS[groups.level]!,
    component: index.streams[cells.stream.at(entry)]!.component,
    message,
    truncated: whole.length > maxChars,
    pattern: pattern.template,
    patternId: pattern.id,
    clusterId: index.clusters[groups.cluster]?.id ?? null,
    resources: refsOf(index, resources),
    links: resources.map((resource) => linkTo(index, resource)),
    names: namesInMessage(index, message),
    repeats,
  };
}

export function entryDetail(index: IncidentIndex, query: EntryQuery): EntryDetail {
  const entry = requireEntry(index, query.entry);
  const body = index.bodyOf(entry);
  const extra = index.extras.get(entry);
  const original = originalLinesOf(index, entry, DETAIL_LINES);
  const lineChars = Math.max(PAGE_MESSAGE_CHARS, Math.floor(DETAIL_CHARS / original.length));
  return {
    ...entryView(index, entry, 1, DETAIL_CHARS),
    site: body.site,
    levelInferred: extra?.levelInferred === true,
    occurrences: extra?.repeat?.count ?? 1,
    fields: parseFields(body.syntax, body.text).map(({ key, value }) => ({ key, value: value.slice(0, DETAIL_CHARS) })),
    original: original.map(({ line, text }) => numberedLine(line, text, lineChars)),
    cause: index.clusters[index.groupsOf(entry).cluster]?.cause ?? null,
    findings: index.findings
      .filter(({ evidence }) => evidence.some((cited) => cited.entry === entry))
      .map(({ id }) => id),
  };
}
