// The errors of a short paste. Its author chose these lines, so one clear error is enough.
import { LevelCode } from "../../model/entry.ts";
import { MINUTE_US, SECOND_US } from "../../model/time.ts";
import { groupBy } from "../../resolve/group-by.ts";
import { isProse } from "../../scan/lines/untimed-log.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { Collected } from "../collect.ts";
import { elapsedUs, type IncidentView } from "../incident-view.ts";
import { errorAt, heaviest, type LoggedError, levelOf } from "./logged-error.ts";
import type { Runs } from "./runs.ts";
import { strayErrors } from "./stray-errors.ts";
import { CLEAR, INFORMATIVE, isWordedAsError } from "./weight.ts";

/** After so many entries or so long without an error, its program has gone on. */
const WENT_ON = { entries: 8, afterUs: 5 * MINUTE_US, weight: -1.5 };
const PLAIN_SENTENCE = /^[A-Z][a-z]* [A-Za-z ,']+$/;
const SUCCESS = /(?<!not |[\w-])(?:connected|listening|serving|succeeded|recovered|is ready)\b/i;
/** An error this soon after its program's start, with so many entries after it, is part of a normal start. */
const START_UP = { withinUs: 30 * SECOND_US, entries: 2 };

/** One error of a paste, however often it comes. */
export interface PastedError extends LoggedError {
  /** In the order of their lines. Empty for a line that is part of no entry. */
  entries: EntryIndex[];
  /** After the last of them, its program logged a success, or much, or for long. */
  wentOn: boolean;
}

function isOfStartUp(incident: IncidentView, { startsUs }: Collected, entry: EntryIndex): boolean {
  const atUs = incident.input.timeUs[entry]!;
  const starts = startsUs.get(incident.sectionOf(entry)) ?? [];
  return starts.some((startUs) => Math.abs(atUs - startUs) <= START_UP.withinUs) && !incident.isFatal(entry);
}

/** A paste that is saved as a log has its author's own sentences among its entries. */
function isByAuthor(incident: IncidentView, entry: EntryIndex, text: string): boolean {
  const { table, messageOf } = incident.input;
  const isBare =
    incident.input.linesOf(incident.lineOf(entry).fileId, table.line[entry]!, 1)[0]?.trim() === messageOf(entry);
  if (!isBare || levelOf(incident, entry) >= LevelCode.error || incident.kindOf(incident.ownerOf(entry))) return false;
  return isProse(messageOf(entry)) || (PLAIN_SENTENCE.test(text) && !isWordedAsError(text));
}

function loggedErrors(incident: IncidentView, runs: Runs, collected: Collected): PastedError[] {
  const { table, order, timeUs, clusterOfShape } = incident.input;
  const all = [...order].sort((a, b) => a - b).map((entry) => ({ ...errorAt(incident, entry), entry }));
  const hasMessage = (entry: EntryIndex): boolean => table.shapes[table.shape[entry]!]!.text.includes(" message=");
  const unexplained = all.filter(({ entry, weight, text }) => {
    if (weight === 0 || collected.explained[entry] || incident.isConfiguration(entry)) return false;
    if (runs.isBackground(entry) && !incident.snapshot.showsHealthy(incident.ownerOf(entry))) return false;
    if (isByAuthor(incident, entry, text)) return false;
    return !incident.isSnapshot(entry) || hasMessage(entry);
  });
  const alike = groupBy(unexplained, ({ entry }) => {
    const shape = table.shape[entry]!;
    return clusterOfShape[shape] === -1 ? -1 - shape : clusterOfShape[shape]!;
  });
  return [...alike.values()].flatMap((errors) => {
    const error = heaviest(errors)!;
    const last = errors.at(-1)!.entry;
    const own = all.filter(({ entry }) => table.stream[entry] === table.stream[last] && !incident.isEvent(entry));
    const calm = own.slice(own.findLastIndex(({ entry, weight }) => entry === last || weight >= CLEAR) + 1);
    const calmUs = calm.length > 0 ? elapsedUs(timeUs[last]!, timeUs[calm.at(-1)!.entry]!) : 0;
    const isCalm = calm.length >= WENT_ON.entries || calmUs >= WENT_ON.afterUs;
    const wentOn = !incident.isFatal(last) && (isCalm || calm.some(({ text }) => SUCCESS.test(text)));
    const count = errors.reduce((sum, { entry }) => sum + (table.extras.get(entry)?.repeat?.count ?? 1), 0);
    const weight = error.weight + Math.min(1, Math.log2(count) / 2);
    const isStartUp = calm.length >= START_UP.entries && isOfStartUp(incident, collected, last);
    const isPassing = wentOn && (weight < INFORMATIVE || levelOf(incident, last) < LevelCode.error);
    const isInsistent = count > 1 && error.weight >= 1 && levelOf(incident, last) === LevelCode.warning;
    if ((weight < CLEAR && !isInsistent) || isPassing || isStartUp) return [];
    return {
      ...error,
      weight: weight + (wentOn ? WENT_ON.weight : 0),
      entries: errors.map(({ entry }) => entry),
      wentOn,
    };
  });
}

/** The clear errors that no wording explains, the most informative first. Empty if the incident is more than a paste. */
export function pastedErrors(incident: IncidentView, runs: Runs, collected: Collected): PastedError[] {
  if (!incident.isExcerpt) return [];
  const stray = incident.input.table.files
    .flatMap((file) => strayErrors(incident, file))
    .map((error) => ({ ...error, entries: [], wentOn: false }));
  return [...loggedErrors(incident, runs, collected), ...stray].sort((a, b) => b.weight - a.weight);
}
