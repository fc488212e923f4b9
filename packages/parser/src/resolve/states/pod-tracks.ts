import type { Before, ChangeRule } from "../../kubernetes/states/state-rule.ts";
import { MINUTE_US, SECOND_US } from "../../model/time.ts";
import { isConfigHash } from "../identity/lifetimes.ts";
import type { Resource, ResourceIndex, StateEdge } from "../types.ts";
import { latestStarted } from "./latest-started.ts";
import type { Subjects } from "./subjects.ts";
import { SILENCE_US, type Sign, Track } from "./track.ts";
import { canChange } from "./transitions.ts";
import type { VolumeTracks } from "./volume-tracks.ts";

/** The tracks of pods and nodes. */
export class PodTracks {
  readonly all: Track[] = [];
  private readonly byResource: (Track | undefined)[];
  /** Signs that have not yet come often enough to count. */
  private readonly early = new Map<Track, { count: number; untilUs: number }>();
  /** By node: the pods that were marked not ready because it was. */
  private readonly stranded = new Map<ResourceIndex, Track[]>();
  private readonly staticPods = new Set<ResourceIndex>();
  private lostNode: { node: ResourceIndex; timeUs: number } | undefined;

  constructor(
    private readonly resources: Resource[],
    private readonly subjects: Subjects,
    private readonly volumes: VolumeTracks,
  ) {
    this.byResource = new Array(resources.length).fill(undefined);
  }

  apply(rule: ChangeRule, sign: Sign): void {
    if (rule.every) {
      for (const resource of this.subjects.named(sign.entry, rule.subject)) this.applyTo(resource, rule, sign);
      return;
    }
    const resource = this.subjects.first(sign.entry, rule.subject);
    if (resource !== undefined) this.applyTo(resource, rule, sign);
  }

  private applyTo(resource: ResourceIndex, rule: ChangeRule, sign: Sign): void {
    const { entry, timeUs } = sign;
    if (rule.subject === "pod" && this.subjects.hasLeftWriter(resource, entry, timeUs)) return;
    if (rule.shows === "static-pod") this.staticPods.add(resource);
    if (rule.sparesStaticPods && (this.staticPods.has(resource) || isConfigHash(this.resources[resource]!.uid))) return;
    let track = this.byResource[resource];
    if (!track) {
      track = new Track(resource, null);
      this.byResource[resource] = track;
      this.all.push(track);
    }
    track.lapse(timeUs);
    const before = this.isOfEarlierLife(track, timeUs) ? "unknown" : track.state;
    const edge = { timeUs, entry, inferred: rule.inferred === true };
    if (rule.state === "running" && rule.inferred === undefined) this.early.delete(track);

    if (before === rule.state && before !== "unknown") confirm(track, rule, sign);
    else if (wasNoRecovery(track, rule, timeUs)) track.confirm(sign);
    else if (before === "crash-looping" && rule.shows === "container-started") track.restart = edge;
    else if (canChange(rule, before) && this.hasComeOften(track, rule, sign))
      this.change(track, rule.state, edge, sign);
    else if (rule.shows === "never-started" && isGuessedRunning(track)) track.change("pending", edge, sign);
    if (rule.shows === "container-started") this.volumes.podStarted(resource, edge);
    if (rule.shows === "node-lost") this.strand(track, timeUs);
    if (rule.subject === "node" && rule.state === "not-ready") this.lostNode = { node: resource, timeUs };
  }

  /** The node controller names a node, and straight afterwards each of its pods alone. */
  private strand(track: Track, nowUs: number): void {
    const justLost = this.lostNode && nowUs - this.lostNode.timeUs < SECOND_US ? this.lostNode.node : undefined;
    const node = this.subjects.nodeOfPod(track.resource, nowUs) ?? justLost;
    if (node === undefined) return;
    if (!this.stranded.has(node)) this.stranded.set(node, []);
    this.stranded.get(node)!.push(track);
  }

  /** Once the node is back, its loss no longer tells how its pods are. */
  private release(node: ResourceIndex, edge: StateEdge): void {
    for (const track of this.stranded.get(node) ?? []) {
      const isStale = track.state === "not-ready" && !track.lastSign?.isSnapshot;
      if (isStale) track.change("unknown", { ...edge, inferred: true });
    }
    this.stranded.delete(node);
  }

  private change(track: Track, state: Before, edge: StateEdge, sign: Sign): void {
    if (state === "running" && track.state === "pending") this.volumes.podStarted(track.resource, edge);
    if (state === "deleted") this.volumes.podDeleted(track.resource, edge);
    if (state === "ready") this.release(track.resource, edge);
    track.change(state, edge, sign);
  }

  /** Whether a pod has had a new UID since its state last showed. A node's Events tell its UID too late for this. */
  private isOfEarlierLife({ resource, current, lastSign }: Track, nowUs: number): boolean {
    const { kind, lifetimes } = this.resources[resource]!;
    if (kind !== "pod" || lifetimes.length < 2 || !current || current.state === "pending") return false;
    // Its second UID may be its mirror's.
    if (this.staticPods.has(resource)) return false;
    const sinceUs = lastSign?.timeUs ?? current.from.timeUs;
    const life = latestStarted(lifetimes, nowUs);
    return life !== undefined && life !== lifetimes[0] && life.fromUs > sinceUs;
  }

  private hasComeOften(track: Track, { times }: ChangeRule, sign: Sign): boolean {
    if (times === undefined) return true;
    // A status says that the pod has been ready ever since, so these failures stayed below its threshold.
    if (track.lastSign?.isSnapshot) return false;
    const earlier = this.early.get(track);
    const count = sign.count + (earlier && sign.timeUs - earlier.untilUs <= MINUTE_US ? earlier.count : 0);
    this.early.set(track, { count, untilUs: sign.untilUs });
    return count >= times;
  }
}

function isGuessedRunning({ current, lastSign }: Track): boolean {
  return current?.state === "running" && current.from.inferred && lastSign?.entry === current.from.entry;
}

/** A guess that only repeats a guess is no news, and must not hide that nothing has confirmed it. */
function confirm(track: Track, rule: ChangeRule, sign: Sign): void {
  if (rule.shows !== "container-started") track.confirm(sign);
}

/** Takes back a "running" that was only a sandbox's start, or a short spell between two crashes. */
function wasNoRecovery(track: Track, rule: ChangeRule, nowUs: number): boolean {
  if (rule.shows === "never-started") return isGuessedRunning(track) && track.revertTo("pending");
  if (rule.state !== "crash-looping" || track.state !== "running") return false;
  return nowUs - track.current!.from.timeUs < SILENCE_US && track.revertTo("crash-looping");
}
