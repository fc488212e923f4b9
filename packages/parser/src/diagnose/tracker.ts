import type { FailureKind } from "../kubernetes/failures/types.ts";
import type { ResourceKind } from "../model/resource.ts";
import { isSameTimeBase, MINUTE_US, SECOND_US } from "../model/time.ts";

import type { EntryIndex } from "../scan/table.ts";
import { Episode, type Hit } from "./episode.ts";
import { elapsedUs, type IncidentView, type SubjectKey } from "./incident-view.ts";
import type { Reading } from "./readings.ts";

/** Signs further apart are two episodes. It is twice the kubelet's longest back-off. */
const SILENCE_US = 10 * MINUTE_US;
/** Lines of one moment, such as a kernel's report of a kill, which name nothing to join them by. */
const ONE_MOMENT_US = 2 * SECOND_US;
/** How long before a failure its context may come. */
const LEAD_IN_US = 2 * MINUTE_US;

/** How many episodes one resource keeps track of: thousands of pods may share a volume. */
const MAX_TRACKED = 100;

function isAboutPodsOrVolumes({ subject }: FailureKind): boolean {
  return subject[0] !== "node" && subject[0] !== "writer";
}

/** Keeps each subject's latest episodes while hits come in order of time. */
export class Tracker {
  readonly episodes: Episode[] = [];
  /** By SubjectKey. An episode stands under its subject, and under the pods and volumes that it names. */
  private readonly latest: (Episode[] | undefined)[];
  private readonly leadIns = new Map<FailureKind, Map<SubjectKey, Hit[]>>();

  constructor(private readonly incident: IncidentView) {
    this.latest = new Array(incident.keyCount).fill(undefined);
  }

  addSign(kind: FailureKind, hit: Hit): void {
    const subject = this.incident.subjectOf(kind.subject, hit.entry, hit.named);
    let episode = this.latestOf(kind, subject, hit);
    if (episode && !this.continues(episode, hit)) {
      this.retire(episode);
      episode = undefined;
    }
    episode ??= this.open(kind, subject, hit);
    episode.addSign(hit, this.incident);
    this.addResources(episode, hit);
  }

  /** Most facts tell of success where nothing had failed. This sorts those out without allocating. */
  awaits(entry: EntryIndex, { factOf }: Reading): boolean {
    const { offsets, items } = this.incident.input.links;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) if (this.isOpen(items[at]!, factOf)) return true;
    return this.isOpen(this.incident.placeOf(entry), factOf) || this.isOpen(this.incident.writerOf(entry), factOf);
  }

  addFact(hit: Hit): void {
    const { rule, factOf, isContext } = hit.reading;
    if (isContext) for (const kind of factOf) if (kind.context?.includes(rule)) this.remember(kind, hit);
    for (const key of hit.named) this.applyFact(key, hit);
    this.applyFact(this.incident.placeOf(hit.entry), hit);
    this.applyFact(this.incident.writerOf(hit.entry), hit);
  }

  private latestOf(kind: FailureKind, subject: SubjectKey, { reading }: Hit): Episode | undefined {
    for (const episode of this.latest[subject] ?? []) {
      if (episode.kind === kind && episode.subject === subject && episode.agreesWith(reading.values)) return episode;
    }
    return undefined;
  }

  private isOpen(key: SubjectKey, kinds: FailureKind[]): boolean {
    const episodes = this.latest[key];
    if (episodes === undefined) return false;
    for (const { ending, kind } of episodes) if (ending === undefined && kinds.includes(kind)) return true;
    return false;
  }

  private applyFact(key: SubjectKey, hit: Hit): void {
    const episodes = this.latest[key];
    if (episodes === undefined) return;
    const { rule, factOf } = hit.reading;
    for (const episode of episodes) {
      const { kind, ending, confirmation } = episode;
      if ((ending && !hit.isCurrent) || !factOf.includes(kind) || !this.concerns(episode, hit)) continue;
      if (kind.heldBy?.includes(rule)) episode.confirmation = hit;
      else if (kind.context?.includes(rule)) this.addContext(episode, hit);
      else if (!confirmation || this.incident.placeOf(confirmation.entry) !== this.incident.placeOf(hit.entry)) {
        episode.ending ??= hit;
      }
    }
  }

  private addContext(episode: Episode, hit: Hit): void {
    const lingersUs = episode.kind.point ? ONE_MOMENT_US : SILENCE_US;
    if (!hit.isCurrent && elapsedUs(episode.lastUs, hit.timeUs) > lingersUs) return;
    episode.addContext(hit);
    this.addResources(episode, hit);
  }

  private concerns(episode: Episode, hit: Hit): boolean {
    const { values } = hit.reading;
    const { container, holder } = episode.values;
    if (!episode.agreesWith(values) || (container && (values.container ?? container) !== container)) return false;
    // An attach to the node that holds the disk is no help to the one that waits for it.
    if (holder !== undefined && values.node === holder) return false;
    if (!isAboutPodsOrVolumes(episode.kind) || this.incident.kindOf(episode.subject) === undefined) {
      return this.incident.subjectOf(episode.kind.subject, hit.entry, hit.named) === episode.subject;
    }
    const [pods, volumes] = [this.overlap(episode, hit, "pod"), this.overlap(episode, hit, "volume")];
    if (pods === false || volumes === false) return false;
    const pasted = this.incident.pastedTableOf(hit.entry);
    const isSameTable = pasted !== undefined && pasted === this.incident.pastedTableOf(episode.first.entry);
    return pods || volumes || isSameTable || hit.named.includes(episode.subject);
  }

  /** Whether both name the same resource of a kind. Undefined where one of them names none. */
  private overlap(episode: Episode, hit: Hit, kind: ResourceKind): boolean | undefined {
    let namesOne = false;
    for (const resource of hit.named) {
      if (this.incident.kindOf(resource) !== kind) continue;
      if (episode.resources.has(resource)) return true;
      namesOne = true;
    }
    // What a workload's failure names are the pods that it could not make, and any new one ends it.
    if (!namesOne || this.incident.kindOf(episode.subject) === "workload") return undefined;
    return this.incident.firstOf(episode.resources, kind) === undefined ? undefined : false;
  }

  private continues({ kind, subject, lastUs, ending }: Episode, hit: Hit): boolean {
    const startUs = hit.timeUs - (this.incident.input.table.extras.get(hit.entry)?.repeat?.spanUs ?? 0);
    if (hit.isCurrent) return ending === undefined || ending.isCurrent || kind.settleUs !== undefined;
    if (!isSameTimeBase(hit.timeUs, lastUs)) return ending === undefined;
    if (ending && kind.settleUs === undefined) return startUs <= ending.timeUs && hit.timeUs - lastUs <= SILENCE_US;
    const isMoment = kind.point && kind.subject[0] === "pod" && this.incident.kindOf(subject) === undefined;
    return startUs - lastUs <= (isMoment ? ONE_MOMENT_US : SILENCE_US);
  }

  private open(kind: FailureKind, subject: SubjectKey, hit: Hit): Episode {
    const episode = new Episode(kind, subject, hit);
    this.episodes.push(episode);
    this.file(subject, episode);
    if (this.incident.kindOf(subject)) {
      episode.resources.add(subject);
      if (this.incident.isOfUnnamedObject(hit.entry)) this.file(this.incident.placeOf(hit.entry), episode);
    }
    Object.assign(episode.values, hit.reading.values);
    for (const leadIn of this.leadIns.get(kind)?.get(subject) ?? []) {
      const isRecent = leadIn.isCurrent || hit.isCurrent || elapsedUs(leadIn.timeUs, hit.timeUs) <= LEAD_IN_US;
      if (isRecent && this.concerns(episode, leadIn)) this.addContext(episode, leadIn);
    }
    return episode;
  }

  private addResources(episode: Episode, hit: Hit): void {
    for (const resource of hit.named) {
      if (episode.resources.has(resource)) continue;
      const { kind, name } = this.incident.input.resources[resource]!;
      // What a failing program happened to be working on is beside the point.
      if (episode.kind.subject[0] === "writer" && kind !== "node") continue;
      // The pod that holds a disk is no victim, and its health clears nothing.
      if (name === episode.values.holderPod) continue;
      episode.resources.add(resource);
      if ((kind === "pod" || kind === "volume") && isAboutPodsOrVolumes(episode.kind)) this.file(resource, episode);
    }
  }

  private file(key: SubjectKey, episode: Episode): void {
    this.latest[key] ??= [];
    if (this.latest[key].push(episode) > MAX_TRACKED) this.latest[key].shift();
  }

  private retire(episode: Episode): void {
    for (const key of [episode.subject, ...episode.resources]) {
      const at = this.latest[key]?.indexOf(episode) ?? -1;
      if (at !== -1) this.latest[key]!.splice(at, 1);
    }
  }

  /** Keeps the latest hit of each context rule, for a failure that may follow. */
  private remember(kind: FailureKind, hit: Hit): void {
    if (!this.leadIns.has(kind)) this.leadIns.set(kind, new Map());
    const bySubject = this.leadIns.get(kind)!;
    const subject = this.incident.subjectOf(kind.subject, hit.entry, hit.named);
    const others = bySubject.get(subject)?.filter(({ reading }) => reading.rule !== hit.reading.rule) ?? [];
    bySubject.set(subject, [...others, hit]);
  }
}
