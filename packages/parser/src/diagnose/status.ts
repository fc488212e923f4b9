import type { Harmless, History } from "../kubernetes/failures/failure-kind.ts";
import type { FindingStatus } from "../model/api/findings.ts";
import type { State } from "../model/resource.ts";
import { isSameTimeBase, MINUTE_US, SECOND_US, timeBaseOf } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";
import type { Evidence, Milestone, ResourceIndex, StateSpan } from "../resolve/types.ts";
import type { Collected } from "./collect.ts";
import type { Episode } from "./episode.ts";
import type { LastRun } from "./errors/last-words.ts";
import { firstWhere } from "./first-where.ts";
import { elapsedUs, type IncidentView } from "./incident-view.ts";

export interface Ending extends Evidence {
  timeUs: number;
  outcome: string;
}

/** An episode with its status. */
export interface Failure extends History {
  episode: Episode;
  status: FindingStatus;
  toUs: number;
  ending: Ending | undefined;
  /** Its pod or node has been deleted, or its pod is missing from the latest snapshot. */
  gone: boolean;
  /** Its pod is in the latest snapshot. */
  listed: boolean;
  /** Of a failure that ends a program, if the files hold its log. */
  lastRun?: LastRun | undefined;
  /** Why it is harmless, if it is. */
  harmless: Harmless | undefined;
}

/** A program's first errors may come just before the line that announces its start. */
const START_SLACK_US = 5 * SECOND_US;
const REBOOT_WINDOW_US = 15 * MINUTE_US;
/** A snapshot and a log are never taken at quite the same moment. */
const CAPTURE_SKEW_US = 15 * SECOND_US;
/** Events are rate-limited, so a pod may go on restarting for this long without one. */
const RECENT_US = 10 * MINUTE_US;
/** A pod may take this long to shut down gracefully. */
const STOP_WINDOW_US = 5 * MINUTE_US;
const DELETIONS: State[] = ["terminating", "deleted"];

/** Decides the status of episodes at the end of the logs. */
export class Assessor {
  private readonly spans: Map<ResourceIndex, StateSpan[]>;
  private readonly milestones: Map<ResourceIndex, Milestone[]>;
  private stops: StateSpan[] | undefined;

  constructor(
    private readonly incident: IncidentView,
    private readonly collected: Collected,
  ) {
    const { states, milestones } = incident.input;
    const subjects = new Set(collected.episodes.map(({ subject }) => subject));
    this.spans = groupBy(
      states.filter(({ resource }) => subjects.has(resource)),
      ({ resource }) => resource,
    );
    this.milestones = groupBy(milestones, ({ resource }) => resource);
  }

  assess(episode: Episode): Failure {
    const { kind, fromUs, lastUs, last, subject } = episode;
    const { snapshot } = this.incident;
    const endUs = this.incident.endUs(last.entry);
    const isPastSnapshot = snapshot.isOlderThan(episode);
    const stillRestarts = this.stillRestarts(episode, endUs);
    const recovery = stillRestarts ? undefined : this.recoveryOf(episode, endUs, isPastSnapshot);
    const isRecord = snapshot.hasEndedLongAgo(this.incident.objects.objectOf(subject));
    const confirmed = stillRestarts || (recovery === undefined && episode.confirmation !== undefined && !isRecord);
    const deletion = recovery || confirmed ? undefined : this.deletionOf(episode);
    const isMissing = !confirmed && endUs - lastUs > CAPTURE_SKEW_US && snapshot.lacks(subject);
    const gone = deletion !== undefined || isMissing;
    const patienceUs = 2 * Math.max(kind.retryUs, episode.intervalUs);
    const shownHealthy = !confirmed && !isPastSnapshot && this.isShownHealthy(episode);
    const recurs = !gone && !isRecord && !shownHealthy && endUs - lastUs <= patienceUs && this.canRecur(episode);
    const ending = recovery ?? (kind.timing === "state" ? deletion : undefined);
    const toUs = ending?.timeUs ?? (confirmed ? Math.max(endUs, lastUs) : lastUs);
    const failure: Failure = {
      episode,
      status: recovery ? "recovered" : confirmed || recurs ? "ongoing" : "unknown",
      toUs,
      ending: recovery ?? deletion,
      gone,
      listed: this.isListed(episode),
      shownHealthy,
      attempts: episode.attempts,
      lastedUs: toUs - fromUs,
      signsUs: lastUs - fromUs,
      recovered: recovery !== undefined,
      confirmed,
      harmProven: episode.sources.some(
        ({ first }) => first.signal.wording.provesHarm || this.incident.isFatal(first.entry),
      ),
      fellSilent: gone || isRecord || this.incident.lastLoggedUs(last.entry) - lastUs > patienceUs,
      sinceStartUs: lastUs - this.startBefore(episode),
      rebootFollows: this.rebootFollows(episode),
      whileStopping: this.isStopping(episode),
      longestStretchUs: episode.longestStretchUs,
      values: episode.values,
      sawOnly: (wording) => episode.sources.every(({ first }) => first.signal.wording === wording),
      followsStopOf: (pods) => this.followsStopOf(pods, episode),
      harmless: undefined,
    };
    failure.harmless = kind.harmless?.find((each) => each.holds(failure));
    return failure;
  }

  /** A volume stands for the pods that wait for it. */
  private isListed({ subject, resources }: Episode): boolean {
    const pods = this.incident.kindOf(subject) === "volume" ? [...resources] : [subject];
    return pods.some((pod) => this.incident.snapshot.lists(pod));
  }

  /** A pod that is killed over and over is ready between the kills. Only kinds with `settleUs` restart their subject. */
  private stillRestarts({ kind, subject, lastUs, attempts, sources }: Episode, endUs: number): boolean {
    const { snapshot } = this.incident;
    const wasKilled = sources.some(({ first }) => first.signal.wording.provesHarm);
    if (kind.settleUs === undefined || !snapshot.lists(subject) || endUs - lastUs > RECENT_US) return false;
    const sinceUs = snapshot.sinceRestartUs(subject) ?? (wasKilled ? endUs - lastUs : Infinity);
    return (wasKilled || attempts > 1) && sinceUs < kind.settleUs;
  }

  private isShownHealthy({ kind, subject, last }: Episode): boolean {
    const { snapshot } = this.incident;
    const subjectKind = this.incident.kindOf(subject);
    // A workload's old pods stay ready while its new ones are refused. An Event may be about an object that is not listed.
    if (subjectKind === "workload" || (subjectKind === undefined && this.incident.isEvent(last.entry))) return false;
    const mayRestart = kind.settleUs !== undefined && snapshot.lists(subject);
    if (mayRestart && (snapshot.sinceRestartUs(subject) ?? 0) < kind.settleUs!) return false;
    return snapshot.showsHealthy(subject);
  }

  /** A sign near the end of a log means nothing if the log has no times, or is of a previous run. */
  private canRecur({ kind, last, attempts, intervalUs }: Episode): boolean {
    const { table } = this.incident.input;
    if (timeBaseOf(last.timeUs) === "untimed" || table.streams[table.stream[last.entry]!]!.origin.previous)
      return false;
    return kind.timing !== "moment" || (!kind.oftenPlanned && attempts > 1 && intervalUs > SECOND_US);
  }

  private recoveryOf(episode: Episode, endUs: number, isPastSnapshot: boolean): Ending | undefined {
    const { kind, lastUs, confirmation, supersededBy } = episode;
    const ending = isPastSnapshot && episode.ending?.isCurrent ? undefined : episode.ending;
    if (supersededBy && ending === undefined) {
      const [caption, outcome] = ["The next attempt gets further", "Gave way to another failure"];
      return { entry: supersededBy.entry, caption, inferred: true, timeUs: lastUs, outcome };
    }
    if (ending === undefined && this.incident.snapshot.hasAwaited(episode)) {
      const [caption, outcome] = ["The last attempt that fails", "The object exists in the snapshot"];
      return { entry: episode.last.entry, caption, inferred: true, timeUs: lastUs, outcome };
    }
    if (ending === undefined) {
      const span = confirmation ? undefined : this.spanAfter(episode, kind.endedByStates);
      return span && this.endingAt(span);
    }
    const { wording } = ending.signal;
    const isTimed = !ending.isCurrent && isSameTimeBase(ending.timeUs, lastUs);
    const timeUs = isTimed ? ending.timeUs : lastUs;
    if (timeBaseOf(lastUs) !== "untimed" && endUs - timeUs < (kind.settleUs ?? 0)) return undefined;
    const outcome = (isTimed && wording.outcome) || "Healthy in the snapshot, taken after the last failure";
    return { entry: ending.entry, caption: wording.caption, inferred: wording.inferred === true, timeUs, outcome };
  }

  private deletionOf(episode: Episode): Ending | undefined {
    const kind = this.incident.kindOf(episode.subject);
    // A failure that is itself a deletion does not end with it.
    const canBeDeleted = (kind === "pod" || kind === "node") && !episode.kind.oftenPlanned;
    const span = canBeDeleted ? this.spanAfter(episode, DELETIONS) : undefined;
    return span && { ...this.endingAt(span), outcome: `Ended when the ${kind} was deleted` };
  }

  private isStopping({ subject, fromUs }: Episode): boolean {
    const span = this.spans.get(subject)?.findLast(({ state, from }) => state !== "not-ready" && from.timeUs <= fromUs);
    return span !== undefined && isSameTimeBase(span.from.timeUs, fromUs) && DELETIONS.includes(span.state);
  }

  private endingAt({ resource, state, from }: StateSpan): Ending {
    const noun = this.incident.kindOf(resource);
    const outcome = `Recovered when the ${noun} was ${state}`;
    return {
      entry: from.entry!,
      caption: `The ${noun} is ${state}`,
      inferred: from.inferred,
      timeUs: from.timeUs,
      outcome,
    };
  }

  private spanAfter({ subject, lastUs }: Episode, states: State[] | undefined): StateSpan | undefined {
    if (states === undefined) return undefined;
    return this.spans
      .get(subject)
      ?.find(({ state, from }) => states.includes(state) && from.entry !== null && elapsedUs(lastUs, from.timeUs) > 0);
  }

  private startBefore({ subject, first, fromUs }: Episode): number {
    const latest = [subject, this.incident.sectionOf(first.entry)].map((key) => {
      const startsUs = this.collected.startsUs.get(key) ?? [];
      const startUs = startsUs[firstWhere(startsUs, (atUs) => atUs > fromUs + START_SLACK_US) - 1];
      return startUs !== undefined && isSameTimeBase(startUs, fromUs) ? startUs : -Infinity;
    });
    return Math.max(...latest);
  }

  private rebootFollows({ subject, lastUs }: Episode): boolean {
    return (this.milestones.get(subject) ?? []).some(({ kind, timeUs }) => {
      return kind === "reboot" && timeUs >= lastUs && timeUs - lastUs <= REBOOT_WINDOW_US;
    });
  }

  /** The components that depend on a pod fail for a while after it is told to stop. */
  private followsStopOf(pods: RegExp, { fromUs }: Episode): boolean {
    const { states, resources } = this.incident.input;
    this.stops ??= states.filter(({ state }) => DELETIONS.includes(state));
    return this.stops.some(({ resource, from }) => {
      const sinceUs = fromUs - from.timeUs;
      return sinceUs >= -CAPTURE_SKEW_US && sinceUs <= STOP_WINDOW_US && pods.test(resources[resource]!.name);
    });
  }
}
