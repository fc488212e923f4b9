import { LevelCode } from "../../model/entry.ts";
import { bandOf, formatDuration, MINUTE_US, SECOND_US } from "../../model/time.ts";
import { ifKnown, times } from "../../rules/failures/toolkit/phrases.ts";
import type { EntryIndex } from "../../scan/table.ts";
import { append } from "../group-by.ts";
import { stableId } from "../stable-id.ts";
import type { ClusterIndex, Finding } from "../types.ts";
import { Standing } from "./groups.ts";
import { asSentence, type Names } from "./names.ts";
import type { Contender } from "./rank.ts";
import { elapsedUs, type Scene } from "./scene.ts";
import { readableCause } from "./story.ts";

/** Errors further apart belong to two runs. */
export const MAX_GAP_US = 2 * MINUTE_US;
const SUSTAINED = { entries: 10, lastsUs: 2 * MINUTE_US };
/** A burst, after its log has run for a while without that error. */
const SUDDEN = { entries: 20, calmUs: 5 * MINUTE_US, lastsUs: 10 * SECOND_US };
/** A cluster of which rules account for this share is their echo. */
const MAX_CLAIMED_SHARE = 0.2;
const MAX_FINDINGS = 3;
const MAX_SAMPLED = 500;

/** Entries that repeat one error without a break. */
export interface Run {
  entries: EntryIndex[];
  count: number;
  fromUs: number;
  toUs: number;
}

export function runsOf(scene: Scene, entries: EntryIndex[], maxGapUs = MAX_GAP_US): Run[] {
  const { timeUs, table } = scene.input;
  const runs: Run[] = [];
  for (const entry of entries) {
    const repeat = scene.isEvent(entry) ? table.extras.get(entry)?.repeat : undefined;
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

function standsOut(scene: Scene, run: Run, isFirst: boolean): boolean {
  const { timeUs, table } = scene.input;
  const first = run.entries[0]!;
  if (scene.isFatal(first)) return true;
  if (bandOf(run.toUs) === "untimed") return run.count >= SUDDEN.entries;
  const lastedUs = run.toUs - run.fromUs;
  if (run.count >= SUSTAINED.entries && lastedUs >= SUSTAINED.lastsUs) return true;
  if (run.count < SUDDEN.entries || lastedUs < SUDDEN.lastsUs) return false;
  const { firstEntry } = table.files.find(({ id }) => id === table.streams[table.stream[first]!]!.fileId)!;
  const isSudden = isFirst && elapsedUs(timeUs[firstEntry]!, run.fromUs) >= SUDDEN.calmUs;
  return isSudden || recurs(scene, run);
}

function recurs(scene: Scene, { entries, count, fromUs, toUs }: Run): boolean {
  const { table } = scene.input;
  const last = entries.at(-1)!;
  if (count < 2 || bandOf(toUs) === "untimed" || table.streams[table.stream[last]!]!.origin.previous) return false;
  return scene.endUs(last) - toUs <= 2 * Math.max((toUs - fromUs) / (count - 1), 5 * SECOND_US);
}

/** A finding for a run of errors that no rule explains. */
export function unrecognised(scene: Scene, names: Names, cause: string, run: Run): Contender {
  const { entries, count, fromUs, toUs } = run;
  const [first, last] = [entries[0]!, entries.at(-1)!];
  const sample = entries.filter((_, at) => at % Math.ceil(entries.length / MAX_SAMPLED) === 0);
  const writers = sample.map((entry) => scene.writerOf(entry)).filter((writer) => scene.kindOf(writer));
  const named = [...new Set(sample.flatMap((entry) => scene.namedBy(entry)))];
  const ongoing = recurs(scene, run);
  const pods = names.phrase(named.filter((resource) => scene.kindOf(resource) === "pod"));
  const who = scene.isEvent(first) ? `Events${ifKnown(" of ", pods)} report` : `${names.writers(sample)} logged`;
  const lasted = toUs - fromUs >= SECOND_US ? ` in ${formatDuration(toUs - fromUs)}` : "";
  const what = scene.isFatal(first) ? "a fatal error" : "an error";
  const finding: Finding = {
    id: `unrecognised-${stableId(cause)}`,
    kind: "unrecognised",
    title: asSentence(`${who} ${what}${times(count)}${lasted}: ${readableCause(cause)}`),
    outcome: null,
    severity: "minor",
    status: ongoing ? "ongoing" : "unknown",
    fromUs,
    toUs,
    attempts: count,
    resources: [...new Set([...writers, ...named])],
    evidence: [
      { entry: first, caption: "The error begins", inferred: false },
      ...(last === first ? [] : [{ entry: last, caption: "The last time logged", inferred: false }]),
    ],
    causes: [],
    effects: [],
    unknowns: ["No rule knows this error, so whether it does harm is not known."],
    nextSteps: [],
  };
  // Harm that is not known ranks below harm that is, even where that is over.
  return {
    finding,
    standing: ongoing ? Standing.over : Standing.gone,
    lastedUs: toUs - fromUs,
    blockedPods: 0,
    isSymptom: false,
    outrankedBy: [],
  };
}

function isRepeatedWarning(scene: Scene, entry: EntryIndex): boolean {
  const { shapes, shape, extras } = scene.input.table;
  if (!scene.isEvent(entry) || shapes[shape[entry]!]!.level < LevelCode.warning) return false;
  return (extras.get(entry)?.repeat?.count ?? 1) > 1;
}

/** One mishap makes a program log several errors at once. */
function coincide(scene: Scene, a: Run, b: Run): boolean {
  const [writer, other] = [a, b].map(({ entries }) => scene.writerOf(entries[0]!));
  return writer === other && a.fromUs <= b.toUs && b.fromUs <= a.toUs;
}

/** The errors and Warning Events of each cluster that rules leave unexplained, in order of time. */
function unclaimedErrors(scene: Scene, claimed: Uint8Array): [ClusterIndex, EntryIndex[]][] {
  const { table, order, clusters, clusterOfShape } = scene.input;
  const claims = new Uint32Array(clusters.length);
  const errors = new Map<ClusterIndex, EntryIndex[]>();
  const levels = Uint8Array.from(table.shapes, ({ level }) => level);
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    const shape = table.shape[entry]!;
    const cluster = clusterOfShape[shape]!;
    if (cluster === -1) continue;
    if (claimed[entry]) claims[cluster]!++;
    else if (levels[shape]! >= LevelCode.error || isRepeatedWarning(scene, entry)) append(errors, cluster, entry);
  }
  return [...errors].filter(
    ([cluster, { length }]) => claims[cluster]! < MAX_CLAIMED_SHARE * (claims[cluster]! + length),
  );
}

/** The error clusters that are sustained, start suddenly or are fatal, and that no rule accounts for. */
export function findUnrecognised(scene: Scene, names: Names, claimed: Uint8Array): Contender[] {
  const candidates = unclaimedErrors(scene, claimed).flatMap(([cluster, entries]) => {
    const runs = runsOf(scene, entries).filter((run, at) => standsOut(scene, run, at === 0));
    if (runs.length === 0) return [];
    const ongoing = recurs(scene, runs.at(-1)!);
    return [{ cluster, ongoing, run: ongoing ? runs.at(-1)! : runs.reduce((a, b) => (b.count > a.count ? b : a)) }];
  });
  candidates.sort(
    (a, b) => Number(b.ongoing) - Number(a.ongoing) || b.run.count - a.run.count || a.cluster - b.cluster,
  );
  const chosen: typeof candidates = [];
  for (const candidate of candidates) {
    if (chosen.length < MAX_FINDINGS && !chosen.some(({ run }) => coincide(scene, run, candidate.run)))
      chosen.push(candidate);
  }
  return chosen.map(({ cluster, run }) => unrecognised(scene, names, scene.input.clusters[cluster]!.cause, run));
}
