import type { StateChange, StateOrUnknown } from "../../kubernetes/wordings/wording.ts";
import { MINUTE_US, SECOND_US } from "../../model/time.ts";
import { isConfigHash } from "../identity/lifetimes.ts";
import type { Resource, ResourceIndex, StateEdge } from "../types.ts";
import { latestStarted } from "./latest-started.ts";
import type { Subjects } from "./subjects.ts";
import { type Observation, SILENCE_US, Track } from "./track.ts";
import { canChange } from "./transitions.ts";
import type { VolumeTracks } from "./volume-tracks.ts";

/** The tracks of pods and nodes. */
export class PodTracks {
  readonly all: Track[] = [];
  private readonly byResource: (Track | undefined)[];
  /** Messages that have not yet come often enough to count. */
  private readonly early = new Map<Track, { count: number; untilUs: number }>();
  /** By node: the pods that were marked not ready because it was. */
  private readonly lostWithNode = new Map<ResourceIndex, Track[]>();
  private readonly staticPods = new Set<ResourceIndex>();
  private lostNode: { node: ResourceIndex; timeUs: number } | undefined;

  constructor(
    private readonly resources: Resource[],
    private readonly subjects: Subjects,
    private readonly volumes: VolumeTracks,
  ) {
    this.byResource = new Array(resources.length).fill(undefined);
  }

  apply(change: StateChange, seen: Observation): void {
    if (change.every) {
      for (const resource of this.subjects.named(seen.entry, change.subject)) this.applyTo(resource, change, seen);
      return;
    }
    const resource = this.subjects.about(seen.entry, change.subject);
    if (resource !== undefined) this.applyTo(resource, change, seen);
  }

  private applyTo(resource: ResourceIndex, change: StateChange, seen: Observation): void {
    const { entry, timeUs } = seen;
    if (change.subject === "pod" && this.subjects.hasLeftWriter(resource, entry, timeUs)) return;
    if (change.shows === "static-pod") this.staticPods.add(resource);
    if (change.sparesStaticPods && (this.staticPods.has(resource) || isConfigHash(this.resources[resource]!.uid)))
      return;
    let track = this.byResource[resource];
    if (!track) {
      track = new Track(resource, null);
      this.byResource[resource] = track;
      this.all.push(track);
    }
    track.expire(timeUs);
    const before = this.isOfEarlierLife(track, timeUs) ? "unknown" : track.state;
    const edge = { timeUs, entry, inferred: change.inferred === true };
    if (change.state === "running" && change.inferred === undefined) this.early.delete(track);

    if (before === change.state && before !== "unknown") confirm(track, change, seen);
    else if (undoFalseRecovery(track, change, timeUs)) track.confirm(seen);
    else if (before === "crash-looping" && change.shows === "container-started") track.restart = edge;
    else if (canChange(change, before) && this.hasComeOften(track, change, seen))
      this.change(track, change.state, edge, seen);
    else if (change.shows === "never-started" && isGuessedRunning(track)) track.change("pending", edge, seen);
    if (change.shows === "container-started") this.volumes.podStarted(resource, edge);
    if (change.shows === "node-lost") this.noteLostWithNode(track, timeUs);
    if (change.subject === "node" && change.state === "not-ready") this.lostNode = { node: resource, timeUs };
  }

  /** The node controller logs a lost node, and straight afterwards each of its pods without the node. */
  private noteLostWithNode(track: Track, nowUs: number): void {
    const justLost = this.lostNode && nowUs - this.lostNode.timeUs < SECOND_US ? this.lostNode.node : undefined;
    const node = this.subjects.nodeOfPod(track.resource, nowUs) ?? justLost;
    if (node === undefined) return;
    if (!this.lostWithNode.has(node)) this.lostWithNode.set(node, []);
    this.lostWithNode.get(node)!.push(track);
  }

  /** Once the node is ready again, the state of its pods is unknown. */
  private release(node: ResourceIndex, edge: StateEdge): void {
    for (const track of this.lostWithNode.get(node) ?? []) {
      const isStale = track.state === "not-ready" && !track.lastSeen?.isSnapshot;
      if (isStale) track.change("unknown", { ...edge, inferred: true });
    }
    this.lostWithNode.delete(node);
  }

  private change(track: Track, state: StateOrUnknown, edge: StateEdge, seen: Observation): void {
    if (state === "running" && track.state === "pending") this.volumes.podStarted(track.resource, edge);
    if (state === "deleted") this.volumes.podDeleted(track.resource, edge);
    if (state === "ready") this.release(track.resource, edge);
    track.change(state, edge, seen);
  }

  /** Whether a pod was recreated, with a new UID, since its state was last seen. A node's UID is known too late for this. */
  private isOfEarlierLife({ resource, current, lastSeen }: Track, nowUs: number): boolean {
    const { kind, lifetimes } = this.resources[resource]!;
    if (kind !== "pod" || lifetimes.length < 2 || !current || current.state === "pending") return false;
    // Its second UID may be its mirror's.
    if (this.staticPods.has(resource)) return false;
    const sinceUs = lastSeen?.timeUs ?? current.from.timeUs;
    const life = latestStarted(lifetimes, nowUs);
    return life !== undefined && life !== lifetimes[0] && life.fromUs > sinceUs;
  }

  private hasComeOften(track: Track, { times }: StateChange, seen: Observation): boolean {
    if (times === undefined) return true;
    // A status says that the pod has been ready ever since, so these failures stayed below its threshold.
    if (track.lastSeen?.isSnapshot) return false;
    const earlier = this.early.get(track);
    const count = seen.count + (earlier && seen.timeUs - earlier.untilUs <= MINUTE_US ? earlier.count : 0);
    this.early.set(track, { count, untilUs: seen.untilUs });
    return count >= times;
  }
}

function isGuessedRunning({ current, lastSeen }: Track): boolean {
  return current?.state === "running" && current.from.inferred && lastSeen?.entry === current.from.entry;
}

/** Another container start does not confirm "running", which was only inferred from the first. */
function confirm(track: Track, change: StateChange, seen: Observation): void {
  if (change.shows !== "container-started") track.confirm(seen);
}

/** Takes back a "running" that was only a sandbox's start, or a short spell between two crashes. */
function undoFalseRecovery(track: Track, change: StateChange, nowUs: number): boolean {
  if (change.shows === "never-started") return isGuessedRunning(track) && track.revertTo("pending");
  if (change.state !== "crash-looping" || track.state !== "running") return false;
  return nowUs - track.current!.from.timeUs < SILENCE_US && track.revertTo("crash-looping");
}
