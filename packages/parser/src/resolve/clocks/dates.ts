import type { Guess } from "../../model/api/files.ts";
import type { FileId } from "../../model/entry.ts";
import { DAY_US, isoTime, TimeForm } from "../../model/time.ts";
import type { EntryIndex, ScannedFile } from "../../scan/table.ts";
import type { ClockColumns } from "../columns.ts";
import type { ResolveInput } from "../types.ts";
import { inYear } from "./calendar.ts";
import { correctionFor } from "./corrections.ts";

/** A time with a date, and where it came from. */
interface Reference extends Pick<Guess, "basis" | "evidence" | "at"> {
  writtenUs: number;
  timeForm: TimeForm;
}

/** A leap year, in which to show a day that has no year. */
const ANY_YEAR = 2000;

/** A status says since when it holds, which may be long before the log. */
function isDated({ timeForm, extras }: ClockColumns, entry: EntryIndex): boolean {
  const form = timeForm[entry];
  const hasDate = form === TimeForm.instant || form === TimeForm.local || form === TimeForm.yearless;
  return hasDate && !extras.get(entry)?.snapshot;
}

function referenceAt(table: ClockColumns, entry: EntryIndex): Reference {
  const { fileId } = table.streams[table.stream[entry]!]!;
  const line = table.line[entry]!;
  const { name } = table.files.find(({ id }) => id === fileId)!;
  return {
    writtenUs: table.writtenUs[entry]!,
    timeForm: table.timeForm[entry] === TimeForm.yearless ? TimeForm.yearless : TimeForm.local,
    basis: "sibling",
    evidence: `Times with no date are put on the day of line ${line} of ${name}.`,
    at: { fileId, line },
  };
}

/** The incident's latest dated entry, which is one with a year if any has. Failing that, the day before the import. */
function incidentReference({ table, nowUs }: ResolveInput<ClockColumns>): Reference {
  let latest: EntryIndex | undefined;
  for (let entry = 0; entry < table.count; entry++) {
    const isLater = latest === undefined || table.writtenUs[entry]! > table.writtenUs[latest]!;
    if (isLater && isDated(table, entry)) latest = entry;
  }
  if (latest !== undefined) return referenceAt(table, latest);
  const evidence = "No line gives a date, so the log is taken to end in the 24 hours before it was imported.";
  return { writtenUs: nowUs - DAY_US / 2, timeForm: TimeForm.local, basis: "assumed", evidence, at: null };
}

/** Gives each entry the day on which it is nearest to the one dated before it, which carries a log over midnight. */
function dateInTurn(table: ClockColumns, entries: EntryIndex[], { writtenUs, timeForm }: Reference): void {
  let nearUs = writtenUs;
  for (const entry of entries) {
    const timeOfDayUs = table.writtenUs[entry]!;
    nearUs = timeOfDayUs + Math.max(Math.round((nearUs - timeOfDayUs) / DAY_US), 0) * DAY_US;
    table.writtenUs[entry] = nearUs;
    table.timeForm[entry] = timeForm;
  }
}

function dateFile(
  { table, corrections }: ResolveInput<ClockColumns>,
  file: ScannedFile,
  entries: EntryIndex[],
  fallback: Reference,
): Guess {
  const first = entries[0]!;
  const { anchor } = correctionFor(corrections, file, table.streams[table.stream[first]!]!);
  const dated = entriesOf(file).filter((entry) => isDated(table, entry));
  const before = anchor === undefined ? dated.findLast((entry) => entry < first) : undefined;
  const own = before ?? dated[0];
  let reference = own === undefined ? fallback : referenceAt(table, own);
  if (anchor !== undefined) {
    const evidence = "The moment of capture was set by a user.";
    const writtenUs = Date.parse(anchor) * 1000 - DAY_US / 2;
    reference = { writtenUs, timeForm: TimeForm.local, basis: "user", evidence, at: null };
  }
  dateInTurn(table, before === undefined ? entries.toReversed() : entries, reference);
  const { timeForm, basis, evidence, at } = reference;
  const firstUs = table.writtenUs[first]!;
  const hasYear = timeForm !== TimeForm.yearless;
  const value = isoTime(hasYear ? firstUs : inYear(firstUs, ANY_YEAR))!.slice(hasYear ? 0 : "2000-".length, 10);
  return { about: "anchor", value, basis, evidence, at };
}

function entriesOf({ firstEntry, entries }: ScannedFile): EntryIndex[] {
  return Array.from({ length: entries }, (_, index) => firstEntry + index);
}

/** Rewrites, in the table, each time of day as a time with a date and no zone. Returns the date guessed for each file. */
export function dateTimesOfDay(input: ResolveInput<ClockColumns>): Map<FileId, Guess> {
  const { files, timeForm } = input.table;
  const guesses = new Map<FileId, Guess>();
  if (!timeForm.includes(TimeForm.timeOfDay)) return guesses;
  const fallback = incidentReference(input);
  for (const file of files) {
    const entries = entriesOf(file).filter((entry) => timeForm[entry] === TimeForm.timeOfDay);
    if (entries.length > 0) guesses.set(file.id, dateFile(input, file, entries, fallback));
  }
  return guesses;
}
