// Joins a failure whose signs give no reason to an error that does.
import { isSameTimeBase, MINUTE_US } from "../../model/time.ts";
import { append } from "../../resolve/group-by.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { Episode } from "../episode.ts";
import type { IncidentView, SubjectKey } from "../incident-view.ts";
import { type Candidate, isCurrent } from "../rank.ts";
import type { PastedError } from "./excerpt.ts";
import { errorAt, heaviest, type LoggedError } from "./logged-error.ts";
import type { Runs } from "./runs.ts";
import { givesReason, INFORMATIVE } from "./weight.ts";

/** An error further than this from a failure is not about it. */
const NEARBY_US = 10 * MINUTE_US;
/** Of one resource, so many of the latest distinct errors are read. */
const MAX_ERRORS = 30;

/** By resource: the latest entry of each unexplained error that names it, or that it logged. */
function errorsAbout(
  incident: IncidentView,
  subjects: Set<SubjectKey>,
  explained: Uint8Array,
): Map<SubjectKey, EntryIndex[]> {
  const { table, order, clusterOfShape } = incident.input;
  const errors = new Map<SubjectKey, EntryIndex[]>();
  for (let rank = order.length - 1; rank >= 0; rank--) {
    const entry = order[rank]!;
    const shape = table.shape[entry]!;
    if (clusterOfShape[shape] === -1 || explained[entry] || incident.isSnapshot(entry)) continue;
    for (const key of [...incident.namedBy(entry), incident.ownerOf(entry), incident.sectionOf(entry)]) {
      const known = subjects.has(key) ? (errors.get(key) ?? []) : undefined;
      if (known && known.length < MAX_ERRORS && known.every((other) => table.shape[other] !== shape))
        append(errors, key, entry);
    }
  }
  return errors;
}

/** A node is left out: its logs hold the errors of all its pods. The rows of one pasted table are about one object. */
function resourcesOf(incident: IncidentView, { subject, resources, first }: Episode): SubjectKey[] {
  const own = [...resources].filter((resource) => incident.kindOf(resource) !== "node");
  return incident.isOfUnnamedObject(first.entry) ? [...own, subject] : own;
}

/** Such an error is of another program than the failure's, so it must give a reason to be joined. */
function namesItsWriter(incident: IncidentView, entry: EntryIndex): boolean {
  const { table, streamNode } = incident.input;
  return incident.kindOf(incident.ownerOf(entry)) !== undefined || streamNode[table.stream[entry]!] !== -1;
}

/** In a paste, a program that never gets ready may say why at info level, without a word of failure. */
function lastReasonOf(incident: IncidentView, runs: Runs, { subject, kind }: Episode): LoggedError | undefined {
  if (!incident.isExcerpt || kind.endsRun || incident.kindOf(subject) !== "pod") return undefined;
  const last = runs.of(subject).map(({ entries }) => errorAt(incident, entries.at(-1)!));
  return last.find(({ entry, text, weight }) => weight > 0 && givesReason(text) && !runs.isBackground(entry!));
}

function isDuring(incident: IncidentView, { finding }: Candidate, entry: EntryIndex): boolean {
  const atUs = incident.input.timeUs[entry]!;
  if (incident.isExcerpt || !isSameTimeBase(atUs, finding.fromUs)) return true;
  return atUs >= finding.fromUs - NEARBY_US && atUs <= finding.toUs + NEARBY_US;
}

/** The most informative of the failure's own messages. */
export function ownErrorOf(incident: IncidentView, { sources }: Episode): LoggedError | undefined {
  const entries = sources.map(({ first }) => first.entry);
  const hasWords = (entry: EntryIndex): boolean =>
    !incident.isSnapshot(entry) || incident.input.messageOf(entry).includes(" message=");
  return heaviest(entries.filter(hasWords).map((entry) => errorAt(incident, entry)));
}

/** Gives current findings the error that shares a resource with them or, in a paste, stands beside them. */
export function joinErrors(
  incident: IncidentView,
  runs: Runs,
  candidates: Candidate[],
  explained: Uint8Array,
  pasted: PastedError[],
): void {
  const open = candidates.filter(
    (each) => each.episode && !each.error && isCurrent(each) && each.outrankedBy.length === 0,
  );
  if (open.length === 0) return;
  const errors = errorsAbout(
    incident,
    new Set(open.flatMap(({ episode }) => resourcesOf(incident, episode!))),
    explained,
  );
  const ofCrashes = new Set(candidates.flatMap(({ accountsFor }) => accountsFor ?? []));
  const loose = pasted.filter(({ entry, text, weight, wentOn }) => {
    if (weight < INFORMATIVE || wentOn) return false;
    if (entry === undefined) return true;
    return (
      !ofCrashes.has(entry) && !runs.isBackground(entry) && (givesReason(text) || !namesItsWriter(incident, entry))
    );
  });
  for (const candidate of open) {
    const { finding, episode } = candidate;
    const hasReason = finding.rootCause !== null || givesReason(ownErrorOf(incident, episode!)?.text ?? "");
    // A Warning Event adds to a reason. Other errors only stand in for one.
    const related = resourcesOf(incident, episode!)
      .flatMap((resource) => errors.get(resource) ?? [])
      .filter(
        (entry) =>
          (!hasReason || incident.isEvent(entry)) && isDuring(incident, candidate, entry) && !runs.isBackground(entry),
      )
      .map((entry) => errorAt(incident, entry))
      .filter(({ weight, text }) => weight > INFORMATIVE && (!hasReason || givesReason(text)));
    const beside = hasReason ? undefined : (loose[0] ?? lastReasonOf(incident, runs, episode!));
    const error = heaviest(related) ?? beside;
    if (error === undefined) continue;
    candidate.error = { ...error, role: "related" };
    candidate.accountsFor = pasted.find(({ entries }) => entries.includes(error.entry!))?.entries ?? [];
  }
}
