import { LevelCode } from "../../model/entry.ts";
import { isSameTimeBase, MINUTE_US, timeBaseOf } from "../../model/time.ts";
import type { IncidentView } from "../incident-view.ts";
import type { Failure } from "../status.ts";
import { errorAt, heaviest, type LoggedError } from "./logged-error.ts";
import type { Run, Runs } from "./runs.ts";
import { CLEAR, weightOf } from "./weight.ts";

/** The kubelet backs off only from the second exit, so a run may end this long before the first sign. */
const LEAD_US = 2 * MINUTE_US;
/** An error this long before its log ends is not what ended it. */
const LINGER_US = 2 * MINUTE_US;
/** An error counts this much less for each entry that follows it. */
const FADING = 0.08;
/** Among so many last entries, a faint sign of trouble is enough. */
const VERY_LAST = 2;
const FAINT = 1;
/** The exit codes of SIGKILL and SIGTERM. */
const KILLED = /^(?:137|143)$/;
/** A fleet's thousands of crashes each cost some reads of the text. */
const MAX_FAILURES = 500;

/** The run of a program that ended. */
export interface LastRun extends Run {
  /** Why it ended, in its own words. */
  error: LoggedError | undefined;
}

function lastErrorOf(
  incident: IncidentView,
  runs: Runs,
  { entries }: Run,
  mustBeFatal: boolean,
): LoggedError | undefined {
  const { table, timeUs } = incident.input;
  const endUs = timeUs[entries.at(-1)!]!;
  const errors = entries.flatMap((entry, at) => {
    const later = entries.length - 1 - at;
    const { text, level } = table.shapes[table.shape[entry]!]!;
    if (mustBeFatal ? level !== LevelCode.fatal : level < LevelCode.warning && weightOf(text, level) < FAINT) return [];
    const isOld = isSameTimeBase(timeUs[entry]!, endUs) && endUs - timeUs[entry]! > LINGER_US;
    if (isOld || runs.isBackground(entry)) return [];
    const error = errorAt(incident, entry);
    const weight = error.weight - later * FADING;
    const isEnough = level >= LevelCode.error || error.weight >= (later < VERY_LAST ? FAINT : CLEAR);
    return isEnough && error.weight >= FAINT ? { error, weight } : [];
  });
  return heaviest(errors)?.error;
}

/** What a container wrote to its termination log, or the end of its log as the kubelet kept it. */
function terminationMessages(incident: IncidentView, { episode }: Failure): Run[] {
  const { table } = incident.input;
  const matches = [...episode.context, ...episode.sources.map(({ first }) => first)];
  return matches
    .filter(
      ({ entry }) =>
        incident.isSnapshot(entry) && / exitCode=.* message=/s.test(table.shapes[table.shape[entry]!]!.text),
    )
    .map(({ entry, signal }) => ({ entries: [entry], container: signal.values.container, previous: true }));
}

/** The logs that may be of the run that ended, and not of one that went on or of another container. */
function podRuns(incident: IncidentView, runs: Runs, failure: Failure): Run[] {
  const { episode, status, confirmed, recovered } = failure;
  const { subject, values, fromUs, lastUs } = episode;
  const pod = incident.objects.objectOf(subject);
  const statuses = pod?.is("Pod")
    ? [...pod.fields.status.initContainerStatuses, ...pod.fields.status.containerStatuses]
    : [];
  const isOther = (container: string): boolean =>
    values.container ? container !== values.container : statuses.some(({ name, ready }) => name === container && ready);
  return runs.of(subject).filter(({ container, previous, entries }) => {
    if (container !== undefined && isOther(container)) return false;
    if (confirmed || status === "ongoing") return true;
    const endUs = incident.input.timeUs[entries.at(-1)!]!;
    if (timeBaseOf(endUs) !== "wall" || timeBaseOf(lastUs) !== "wall") return previous || !recovered;
    return endUs >= fromUs - LEAD_US && endUs <= lastUs + LEAD_US;
  });
}

function ownRuns(incident: IncidentView, runs: Runs, failure: Failure): Run[] {
  const { kind, subject, last, values } = failure.episode;
  const { streams, stream } = incident.input.table;
  if (kind.subject[0] === "writer") return [runs.upTo(last.entry, (each) => each === stream[last.entry])];
  if (kind.subject[0] !== "node") return incident.kindOf(subject) ? podRuns(incident, runs, failure) : [];
  // "k3s-agent" logs as "k3s", and "snap.microk8s.daemon-kubelite" as "microk8s.daemon-kubelite".
  const unit = values.unit ?? kind.unit;
  return [runs.upTo(last.entry, (each) => unit?.includes(streams[each]!.component) === true)];
}

function lastRunOf(incident: IncidentView, runs: Runs, failure: Failure, mayGuess: boolean): LastRun | undefined {
  const { kind, values } = failure.episode;
  const isKilled = kind.endsRun !== "by itself" || KILLED.test(values.exitCode ?? "");
  const own = ownRuns(incident, runs, failure).filter(({ entries }) => entries.length > 0);
  const logs = own.length === 0 && mayGuess && !isKilled ? runs.beside(failure.episode.subject) : own;
  const all = [
    ...logs.toSorted((a, b) => Number(b.previous) - Number(a.previous)),
    ...terminationMessages(incident, failure),
  ];
  const ended = all.map((run) => ({ ...run, error: lastErrorOf(incident, runs, run, isKilled) }));
  // The present run may not yet have come to the error that ended the one before.
  const best = heaviest(
    ended.flatMap((run) => (run.error ? { run, weight: run.error.weight + Number(run.previous) } : [])),
  );
  return best?.run ?? ended.find(({ isGuess, previous }) => !isGuess && (previous || !isKilled));
}

/** Gives each failure that ends a run the log of that run, and the error that ended it. */
export function addLastRuns(incident: IncidentView, runs: Runs, failures: Failure[]): void {
  const ended = failures.filter(({ episode }) => episode.kind.endsRun);
  const ongoingFirst = ended.toSorted((a, b) => Number(b.status === "ongoing") - Number(a.status === "ongoing"));
  // With crashes of several workloads, a log that names none could be of any.
  const crashed = ended.filter(({ episode }) => episode.kind.subject[0] === "pod");
  const workloads = new Set(
    crashed.map(({ episode: { subject } }) => incident.related(subject, "workload", 0) ?? subject),
  );
  for (const each of ongoingFirst.slice(0, MAX_FAILURES))
    each.lastRun = lastRunOf(incident, runs, each, workloads.size <= 1);
}
