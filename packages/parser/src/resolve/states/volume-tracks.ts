import type { StateChange, StateOrUnknown } from "../../kubernetes/wordings/wording.ts";
import type { Resource, ResourceIndex, StateEdge } from "../types.ts";
import type { Subjects } from "./subjects.ts";
import { type Observation, Track } from "./track.ts";
import { canChange } from "./transitions.ts";

const ARRIVING = new Set<StateOrUnknown>(["attaching", "attach-failing", "mount-failing"]);

/** A volume has a track for each node, and one for entries that do not tell the node. */
export class VolumeTracks {
  readonly all: Track[] = [];
  private readonly byVolume = new Map<ResourceIndex, Map<ResourceIndex | null, Track>>();
  /** A pod's own volume is where its pod is, so it has one track. */
  private readonly podLocal: (Track | undefined)[];
  /** The pods that have the volume mounted. */
  private readonly users = new Map<Track, Set<ResourceIndex>>();
  /** By pod: the volumes that it waits for. */
  private readonly awaited = new Map<ResourceIndex, Set<Track>>();

  constructor(
    private readonly resources: Resource[],
    private readonly subjects: Subjects,
  ) {
    this.podLocal = new Array(resources.length).fill(undefined);
  }

  apply(change: StateChange, seen: Observation): void {
    const { subjects } = this;
    const { entry, timeUs } = seen;
    const volume = subjects.first(entry, "volume");
    if (volume === undefined) return;
    const { owner } = this.resources[volume]!;
    const pod = owner ?? subjects.named(entry, "pod")[0];
    const node = subjects.localNode(entry) ?? subjects.named(entry, "node")[0] ?? subjects.nodeOfPod(pod, timeUs);
    const track = owner === null ? this.trackOf(volume, node ?? null, change.state) : this.onlyTrackOf(volume, node);
    if (owner === null && this.isStillUsed(track, change, pod)) return;

    // What belongs to a pod is attached to nothing.
    const state = owner !== null && change.shows === "pod-unmounted" ? "detached" : change.state;
    track.expire(timeUs);
    if (track.state === state) track.confirm(seen);
    else if (canChange(change, track.state))
      track.change(state, { timeUs, entry, inferred: change.inferred === true }, seen);
    if (pod !== undefined && ARRIVING.has(state))
      this.awaited.set(pod, (this.awaited.get(pod) ?? new Set()).add(track));
  }

  /** A kubelet at its default verbosity logs no mount, but no container starts without its volumes. */
  podStarted(pod: ResourceIndex, edge: StateEdge): void {
    this.endWaits(pod, "mounted", edge);
  }

  podDeleted(pod: ResourceIndex, edge: StateEdge): void {
    this.endWaits(pod, "unknown", edge);
  }

  private endWaits(pod: ResourceIndex, state: StateOrUnknown, edge: StateEdge): void {
    for (const track of this.awaited.get(pod) ?? []) {
      if (ARRIVING.has(track.state)) track.change(state, { ...edge, inferred: true });
    }
    this.awaited.delete(pod);
  }

  /** Notes who mounts and unmounts, and tells whether an unmount leaves the volume mounted for another pod. */
  private isStillUsed(track: Track, change: StateChange, pod: ResourceIndex | undefined): boolean {
    if (change.state === "detached") this.users.delete(track);
    if (pod === undefined) return false;
    if (change.state === "mounted") this.users.set(track, (this.users.get(track) ?? new Set()).add(pod));
    if (change.shows !== "pod-unmounted") return false;
    const users = this.users.get(track);
    users?.delete(pod);
    return track.state === "mounted" && (users?.size ?? 0) > 0;
  }

  private onlyTrackOf(volume: ResourceIndex, node: ResourceIndex | undefined): Track {
    let track = this.podLocal[volume];
    if (!track) {
      track = new Track(volume, null);
      this.podLocal[volume] = track;
      this.all.push(track);
    }
    track.node = node ?? track.node;
    return track;
  }

  private trackOf(volume: ResourceIndex, node: ResourceIndex | null, state: StateOrUnknown): Track {
    let byNode = this.byVolume.get(volume);
    if (!byNode) {
      byNode = new Map();
      this.byVolume.set(volume, byNode);
    }
    const isLeaving = state === "detaching" || state === "detached";
    const track = byNode.get(node) ?? (isLeaving ? undefined : adoptArrival(byNode, node));
    if (track) return track;
    const created = new Track(volume, node);
    byNode.set(node, created);
    this.all.push(created);
    return created;
  }
}

/** An Event does not say to which node a volume is on its way. The controller's line before or after it does. */
function adoptArrival(byNode: Map<ResourceIndex | null, Track>, node: ResourceIndex | null): Track | undefined {
  if (node === null) return [...byNode.values()].find(({ state }) => ARRIVING.has(state));
  const unplaced = byNode.get(null);
  if (!unplaced || !ARRIVING.has(unplaced.state)) return undefined;
  byNode.delete(null);
  byNode.set(node, unplaced);
  unplaced.node = node;
  unplaced.current!.node = node;
  return unplaced;
}
