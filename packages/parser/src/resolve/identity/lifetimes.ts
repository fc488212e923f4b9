import type { Resource } from "../types.ts";
import type { Candidate, Named } from "./candidates.ts";
import type { Mentions } from "./mentions.ts";
import { type Sightings, widen } from "./sightings.ts";

/** The kubelet knows a static pod by a hash of its manifest, which is shorter than a UID. */
export function isConfigHash(uid: string | null): boolean {
  return uid?.length === 32;
}

/** Gives each pod, node and claimed volume a lifetime for each of its UIDs. */
export function addLifetimes(resources: Resource[], mentions: Mentions, named: Named, sightings: Sightings): void {
  const byUid = new Map<string, Resource["lifetimes"][number]>();
  const add = (candidate: Candidate | undefined, uid: string, at: number): void => {
    const fromUs = sightings.firstUs[at]!;
    if (!candidate || !Number.isFinite(fromUs)) return;
    const known = byUid.get(uid);
    if (known) {
      widen(known, fromUs, sightings.lastUs[at]!);
      return;
    }
    const lifetime = { uid, fromUs, toUs: sightings.lastUs[at]! };
    byUid.set(uid, lifetime);
    resources[candidate.index]!.lifetimes.push(lifetime);
  };
  for (const at of mentions.having("podUid")) add(named.pod[at], mentions.read.podUid(at)!, at);
  for (const at of mentions.having("nodeUid")) add(named.node[at], mentions.read.nodeUid(at)!, at);
  for (const at of mentions.having("claimUid")) add(named.volume[at], mentions.read.claimUid(at)!, at);
  for (const resource of resources) {
    if (resource.lifetimes.length === 0) continue;
    // A static pod's mirror has a UID of its own, which is no second life.
    const hashed = resource.lifetimes.filter(({ uid }) => isConfigHash(uid));
    if (hashed.length > 0) resource.lifetimes = hashed;
    resource.lifetimes.sort((a, b) => a.fromUs - b.fromUs || (a.uid < b.uid ? -1 : 1));
    resource.uid = resource.lifetimes.at(-1)!.uid;
  }
}
