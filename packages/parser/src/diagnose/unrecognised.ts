import { ifKnown, times } from "../kubernetes/failures/phrases.ts";
import { LevelCode } from "../model/entry.ts";
import { formatDuration, MINUTE_US, SECOND_US, timeBaseOf } from "../model/time.ts";
import { append } from "../resolve/group-by.ts";
import { stableId } from "../resolve/stable-id.ts";
import type { ClusterIndex } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import { errorAt, levelOf } from "./errors/logged-error.ts";
import { captionOf } from "./errors/own-error.ts";
import { MAX_QUOTE_LENGTH, shorten } from "./errors/shorten.ts";
import { INFORMATIVE, weightOf } from "./errors/weight.ts";
import { Urgency } from "./groups.ts";
import { elapsedUs, type IncidentView } from "./incident-view.ts";
import { asSentence, type Names } from "./names.ts";
import type { Candidate, UnrankedFinding } from "./rank.ts";

/** Errors further apart belong to two runs. */
export const MAX_GAP_US = 2 * MINUTE_US;
const SUSTAINED = { entries: 10, lastsUs: 2 * MINUTE_US };
/** A burst, after its log has run for a while without that error. */
const SUDDEN = { entries: 20, calmUs: 5 * MINUTE_US, lastsUs: 10 * SECOND_US };
/** A cluster is not reported if wordings explain this share of it. */
const MAX_EXPLAINED_SHARE = 0.2;
const MAX_FINDINGS = 3;
export const NO_RULE = "No rule knows this error, so whether it does harm is not known.";
const MAX_SAMPLED = 500;

/** Entries that repeat one error without a break. */
export interface Run {
  entries: EntryIndex[];
  count: number;
  fromUs: number;
  toUs: number;
}

export function runsOf(incident: IncidentView, entries: EntryIndex[], maxGapUs = MAX_GAP_US): Run[] {
  const { timeUs, table } = incident.input;
  const runs: Run[] = [];
  for (const entry of entries) {
    const repeat = incident.isEvent(entry) ? table.extras.get(entry)?.repeat : undefined;
    const toUs = timeUs[entry]!;
    const fromUs = toUs - (repeat?.spanUs ?? 0);
    if (runs.length === 0 || fromUs - runs.at(-1)!.toUs > maxGapUs) runs.push({ entries: [], count: 0, fromUs, toUs });
    const run = runs.at(-1)!;
    run.entries.push(entry);
    run.count += repeat?.count ?? 1;
    run.fromUs = Math.min(run.fromUs, fromUs);
    run.toUs = toUs;
  }
  return runs;
}

function standsOut(incident: IncidentView, run: Run, isFirst: boolean): boolean {
  const { timeUs, table } = incident.input;
  const first = run.entries[0]!;
  if (incident.isFatal(first)) return true;
  if (timeBaseOf(run.toUs) === "untimed") return run.count >= SUDDEN.entries;
  const lastedUs = run.toUs - run.fromUs;
  if (run.count >= SUSTAINED.entries && lastedUs >= SUSTAINED.lastsUs) return true;
  if (run.count < SUDDEN.entries || lastedUs < SUDDEN.lastsUs) return false;
  const { firstEntry } = table.files.find(({ id }) => id === table.streams[table.stream[first]!]!.fileId)!;
  const isSudden = isFirst && elapsedUs(timeUs[firstEntry]!, run.fromUs) >= SUDDEN.calmUs;
  return isSudden || recurs(incident, run);
}

function recurs(incident: IncidentView, { entries, count, fromUs, toUs }: Run): boolean {
  const { table } = incident.input;
  const last = entries.at(-1)!;
  if (count < 2 || timeBaseOf(toUs) === "untimed" || table.streams[table.stream[last]!]!.origin.previous) return false;
  if (!incident.isEvent(last) && incident.snapshot.showsHealthy(incident.ownerOf(last))) return false;
  return incident.endUs(last) - toUs <= 2 * Math.max((toUs - fromUs) / (count - 1), 5 * SECOND_US);
}

/** Links carry this id, so how it is made must never change. */
export function idOfCause(cause: string): string {
  return `unrecognised-${stableId(cause)}`;
}

/** An Event's object, which need not be a pod, as "HorizontalPodAutoscaler cart". */
function objectOfEvent(incident: IncidentView, entry: EntryIndex): string | undefined {
  const [, kind, name] = / kind="(\w+)" object="(?:[^"/]*\/)?([^"]+)/.exec(incident.input.messageOf(entry)) ?? [];
  return kind && `${kind} ${name}`;
}

/** A finding for a run of errors that no rule explains. `cause` is that of their cluster. */
export function unrecognised(
  incident: IncidentView,
  names: Names,
  cause: string,
  run: Run,
  error = errorAt(incident, run.entries.at(-1)!),
): Candidate {
  const { entries, count, fromUs, toUs } = run;
  const [first, last] = [entries[0]!, entries.at(-1)!];
  const sample = entries.filter((_, at) => at % Math.ceil(entries.length / MAX_SAMPLED) === 0);
  const writers = sample.map((entry) => incident.ownerOf(entry)).filter((writer) => incident.kindOf(writer));
  const named = [...new Set(sample.flatMap((entry) => incident.namedBy(entry)))];
  const ongoing = count >= SUSTAINED.entries && recurs(incident, run);
  const pods = names.phrase(named.filter((resource) => incident.kindOf(resource) === "pod"));
  const who = incident.isEvent(first)
    ? `Events${ifKnown(" of ", pods ?? objectOfEvent(incident, first))} report`
    : `${names.writers(sample)} ${incident.isSnapshot(first) ? "reports" : "logged"}`;
  const lasted = toUs - fromUs >= SECOND_US ? ` in ${formatDuration(toUs - fromUs)}` : "";
  const isFatal = incident.isFatal(first);
  const quote = shorten(error.text, MAX_QUOTE_LENGTH);
  const caption = captionOf(errorAt(incident, first));
  const finding: UnrankedFinding = {
    id: idOfCause(cause),
    kind: "unrecognised",
    title: asSentence(`${who} ${isFatal ? "a fatal error" : "an error"}${times(count)}${lasted}: ${quote}`),
    outcome: null,
    severity: "minor",
    status: ongoing ? "ongoing" : "unknown",
    fromUs,
    toUs,
    attempts: count,
    resources: [...new Set([...writers, ...named])],
    evidence: [
      { entry: first, caption, inferred: false },
      ...(last === first
        ? []
        : [{ entry: last, caption: `Last seen: ${captionOf(errorAt(incident, last))}`, inferred: false }]),
    ],
    objectEvidence: [],
    rootCause: null,
    causes: [],
    effects: [],
    unknowns: [NO_RULE],
    nextSteps: [],
  };
  // Its harm is unknown, so it ranks no higher than a known failure that is over.
  return {
    finding,
    failure: {
      ...incident.objects.subjectsOf(finding.resources),
      kind: finding.kind,
      ongoing,
      fromUs,
      toUs,
      object: incident.objects.objectOf(finding.resources[0] ?? -1),
      values: {},
      cause: quote,
      lastWords: undefined,
      lines: (wording) => (wording ? [] : [{ ...incident.lineOf(first), caption }]),
    },
    urgency: ongoing ? Urgency.over : Urgency.gone,
    lastedUs: toUs - fromUs,
    blockedPods: 0,
    isSymptom: false,
    outrankedBy: [],
    error: isFatal ? { ...error, role: "last words" } : undefined,
  };
}

function isRepeatedWarning(incident: IncidentView, entry: EntryIndex): boolean {
  const { shapes, shape, extras } = incident.input.table;
  if (!incident.isEvent(entry) || shapes[shape[entry]!]!.level < LevelCode.warning) return false;
  return (extras.get(entry)?.repeat?.count ?? 1) > 1;
}

/** A program often logs several errors for one problem. */
function coincide(incident: IncidentView, a: Run, b: Run): boolean {
  const [writer, other] = [a, b].map(({ entries }) => incident.writerOf(entries[0]!));
  return writer === other && a.fromUs <= b.toUs && b.fromUs <= a.toUs;
}

/** The errors and Warning Events of each cluster that rules leave unexplained, in order of time. */
function unexplainedErrors(incident: IncidentView, explained: Uint8Array): [ClusterIndex, EntryIndex[]][] {
  const { table, order, clusters, clusterOfShape } = incident.input;
  const explainedCounts = new Uint32Array(clusters.length);
  const errors = new Map<ClusterIndex, EntryIndex[]>();
  // Many programs log a failure that they will retry at a lower level.
  const isError = Uint8Array.from(table.shapes, ({ level, text }, shape) =>
    Number(level >= LevelCode.error || (clusterOfShape[shape] !== -1 && weightOf(text, level) >= INFORMATIVE)),
  );
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    const shape = table.shape[entry]!;
    const cluster = clusterOfShape[shape]!;
    if (cluster === -1) continue;
    if (explained[entry]) explainedCounts[cluster]!++;
    else if (
      incident.isEvent(entry) ? isRepeatedWarning(incident, entry) : isError[shape] && !incident.isSnapshot(entry)
    )
      append(errors, cluster, entry);
  }
  return [...errors].filter(
    ([cluster, { length }]) => explainedCounts[cluster]! < MAX_EXPLAINED_SHARE * (explainedCounts[cluster]! + length),
  );
}

/** The error clusters that are sustained, start suddenly or are fatal, and that no rule accounts for. */
export function findUnrecognised(incident: IncidentView, names: Names, explained: Uint8Array): Candidate[] {
  const candidates = unexplainedErrors(incident, explained).flatMap(([cluster, entries]) => {
    const runs = runsOf(incident, entries).filter((run, at) => standsOut(incident, run, at === 0));
    if (runs.length === 0) return [];
    const ongoing = recurs(incident, runs.at(-1)!);
    return [{ cluster, ongoing, run: ongoing ? runs.at(-1)! : runs.reduce((a, b) => (b.count > a.count ? b : a)) }];
  });
  const isLoud = ({ entries }: Run): boolean => levelOf(incident, entries[0]!) >= LevelCode.error;
  candidates.sort(
    (a, b) =>
      Number(isLoud(b.run)) - Number(isLoud(a.run)) ||
      Number(b.ongoing) - Number(a.ongoing) ||
      b.run.count - a.run.count ||
      a.cluster - b.cluster,
  );
  const chosen: typeof candidates = [];
  for (const candidate of candidates) {
    if (chosen.length < MAX_FINDINGS && !chosen.some(({ run }) => coincide(incident, run, candidate.run)))
      chosen.push(candidate);
  }
  return chosen.map(({ cluster, run }) => unrecognised(incident, names, incident.input.clusters[cluster]!.cause, run));
}
