import type { FailureKind } from "../kubernetes/failures/failure-kind.ts";
import type { ResourceKind } from "../model/resource.ts";
import { isSameTimeBase, MINUTE_US, SECOND_US } from "../model/time.ts";

import type { EntryIndex } from "../scan/table.ts";
import { Episode, type Match } from "./episode.ts";
import { elapsedUs, type IncidentView, type SubjectKey } from "./incident-view.ts";
import type { KindSignal } from "./signals.ts";

/** Signs further apart are two episodes. It is twice the kubelet's longest back-off. */
const SILENCE_US = 10 * MINUTE_US;
/** Lines that name no pod, such as a kernel's report of a kill, are joined if they are this close. */
const ONE_MOMENT_US = 2 * SECOND_US;
/** How long before a failure its context may come. */
const CONTEXT_BEFORE_US = 2 * MINUTE_US;

/** How many episodes one resource keeps track of: thousands of pods may share a volume. */
const MAX_TRACKED = 100;

function isAboutPodsOrVolumes({ subject }: FailureKind): boolean {
  return subject[0] !== "node" && subject[0] !== "writer";
}

/** Keeps each subject's latest episodes while matches come in order of time. */
export class Tracker {
  readonly episodes: Episode[] = [];
  /** By SubjectKey. An episode is listed under its subject, and under the pods and volumes that it names. */
  private readonly latest: (Episode[] | undefined)[];
  private readonly earlierContext = new Map<FailureKind, Map<SubjectKey, Match[]>>();

  constructor(private readonly incident: IncidentView) {
    this.latest = new Array(incident.keyCount).fill(undefined);
  }

  addSign(kind: FailureKind, match: Match): void {
    const subject = this.incident.subjectOf(kind.subject, match.entry, match.named);
    let episode = this.latestOf(kind, subject, match);
    if (episode && !this.continues(episode, match)) {
      this.untrack(episode);
      episode = undefined;
    }
    episode ??= this.open(kind, subject, match);
    episode.addSign(match, this.incident);
    this.addResources(episode, match);
  }

  /** Whether an open episode could use the signal. Most report a success where nothing had failed, so this is quick. */
  awaits(entry: EntryIndex, { relatedTo }: KindSignal): boolean {
    const { offsets, items } = this.incident.input.links;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) if (this.isOpen(items[at]!, relatedTo)) return true;
    return (
      this.isOpen(this.incident.sectionOf(entry), relatedTo) || this.isOpen(this.incident.writerOf(entry), relatedTo)
    );
  }

  addRelated(match: Match): void {
    const { wording, relatedTo, isContext } = match.signal;
    if (isContext) for (const kind of relatedTo) if (kind.context?.includes(wording)) this.remember(kind, match);
    for (const key of match.named) this.applyRelated(key, match);
    this.applyRelated(this.incident.sectionOf(match.entry), match);
    this.applyRelated(this.incident.writerOf(match.entry), match);
  }

  private latestOf(kind: FailureKind, subject: SubjectKey, { signal }: Match): Episode | undefined {
    for (const episode of this.latest[subject] ?? []) {
      if (episode.kind === kind && episode.subject === subject && episode.agreesWith(signal.values)) return episode;
    }
    return undefined;
  }

  private isOpen(key: SubjectKey, kinds: FailureKind[]): boolean {
    const episodes = this.latest[key];
    if (episodes === undefined) return false;
    for (const { ending, kind } of episodes) if (ending === undefined && kinds.includes(kind)) return true;
    return false;
  }

  private applyRelated(key: SubjectKey, match: Match): void {
    const episodes = this.latest[key];
    if (episodes === undefined) return;
    const { wording, relatedTo } = match.signal;
    for (const episode of episodes) {
      const { kind, ending, confirmation } = episode;
      if ((ending && !match.isCurrent) || !relatedTo.includes(kind) || !this.concerns(episode, match)) continue;
      if (kind.confirmedBy?.includes(wording)) episode.confirmation = match;
      else if (kind.context?.includes(wording)) this.addContext(episode, match);
      else if (!confirmation || this.incident.sectionOf(confirmation.entry) !== this.incident.sectionOf(match.entry)) {
        episode.ending ??= match;
      }
    }
  }

  private addContext(episode: Episode, match: Match): void {
    const lingersUs = episode.kind.timing === "moment" ? ONE_MOMENT_US : SILENCE_US;
    if (!match.isCurrent && elapsedUs(episode.lastUs, match.timeUs) > lingersUs) return;
    episode.addContext(match);
    this.addResources(episode, match);
  }

  private concerns(episode: Episode, match: Match): boolean {
    const { values } = match.signal;
    const { container } = episode.values;
    if (!episode.agreesWith(values) || (container && (values.container ?? container) !== container)) return false;
    if (episode.kind.ignores?.(values, episode.values)) return false;
    if (!isAboutPodsOrVolumes(episode.kind) || this.incident.kindOf(episode.subject) === undefined) {
      return this.incident.subjectOf(episode.kind.subject, match.entry, match.named) === episode.subject;
    }
    const [pods, volumes] = [this.overlap(episode, match, "pod"), this.overlap(episode, match, "volume")];
    if (pods === false || volumes === false) return false;
    const pasted = this.incident.pastedTableOf(match.entry);
    const isSameTable = pasted !== undefined && pasted === this.incident.pastedTableOf(episode.first.entry);
    return pods || volumes || isSameTable || match.named.includes(episode.subject);
  }

  /** Whether both name the same resource of a kind. Undefined where one of them names none. */
  private overlap(episode: Episode, match: Match, kind: ResourceKind): boolean | undefined {
    let namesOne = false;
    for (const resource of match.named) {
      if (this.incident.kindOf(resource) !== kind) continue;
      if (episode.resources.has(resource)) return true;
      namesOne = true;
    }
    // A workload's failure names the pods that it could not create, so any other pod may end it.
    if (!namesOne || this.incident.kindOf(episode.subject) === "workload") return undefined;
    return this.incident.firstOf(episode.resources, kind) === undefined ? undefined : false;
  }

  private continues({ kind, subject, lastUs, ending }: Episode, match: Match): boolean {
    const startUs = match.timeUs - (this.incident.input.table.extras.get(match.entry)?.repeat?.spanUs ?? 0);
    if (match.isCurrent) return ending === undefined || ending.isCurrent || kind.settleUs !== undefined;
    if (!isSameTimeBase(match.timeUs, lastUs)) return ending === undefined;
    if (ending && kind.settleUs === undefined) return startUs <= ending.timeUs && match.timeUs - lastUs <= SILENCE_US;
    const isMoment =
      kind.timing === "moment" && kind.subject[0] === "pod" && this.incident.kindOf(subject) === undefined;
    return startUs - lastUs <= (isMoment ? ONE_MOMENT_US : SILENCE_US);
  }

  private open(kind: FailureKind, subject: SubjectKey, match: Match): Episode {
    const episode = new Episode(kind, subject, match);
    this.episodes.push(episode);
    this.track(subject, episode);
    if (this.incident.kindOf(subject)) {
      episode.resources.add(subject);
      if (this.incident.isOfUnnamedObject(match.entry)) this.track(this.incident.sectionOf(match.entry), episode);
    }
    Object.assign(episode.values, match.signal.values);
    for (const earlier of this.earlierContext.get(kind)?.get(subject) ?? []) {
      const isRecent =
        earlier.isCurrent || match.isCurrent || elapsedUs(earlier.timeUs, match.timeUs) <= CONTEXT_BEFORE_US;
      if (isRecent && this.concerns(episode, earlier)) this.addContext(episode, earlier);
    }
    return episode;
  }

  private addResources(episode: Episode, match: Match): void {
    for (const resource of match.named) {
      if (episode.resources.has(resource)) continue;
      const { kind } = this.incident.input.resources[resource]!;
      // The pods and volumes that a failing program mentions are not affected by it.
      if (episode.kind.subject[0] === "writer" && kind !== "node") continue;
      episode.resources.add(resource);
      if ((kind === "pod" || kind === "volume") && isAboutPodsOrVolumes(episode.kind)) this.track(resource, episode);
    }
  }

  private track(key: SubjectKey, episode: Episode): void {
    this.latest[key] ??= [];
    if (this.latest[key].push(episode) > MAX_TRACKED) this.latest[key].shift();
  }

  private untrack(episode: Episode): void {
    for (const key of [episode.subject, ...episode.resources]) {
      const at = this.latest[key]?.indexOf(episode) ?? -1;
      if (at !== -1) this.latest[key]!.splice(at, 1);
    }
  }

  /** Keeps the latest match of each context wording, for a failure that may follow. */
  private remember(kind: FailureKind, match: Match): void {
    if (!this.earlierContext.has(kind)) this.earlierContext.set(kind, new Map());
    const bySubject = this.earlierContext.get(kind)!;
    const subject = this.incident.subjectOf(kind.subject, match.entry, match.named);
    const others = bySubject.get(subject)?.filter(({ signal }) => signal.wording !== match.signal.wording) ?? [];
    bySubject.set(subject, [...others, match]);
  }
}
