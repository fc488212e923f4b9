import { assign, type Candidate, type Candidates, type Lookup, offer, partOf } from "./candidates.ts";
import type { Mention, Mentions } from "./mentions.ts";

const POD_LOCAL_PLUGINS = new Set([
  "secret",
  "configmap",
  "projected",
  "downward-api",
  "empty-dir",
  "host-path",
  "git-repo",
  "image",
]);
const PROVISIONED_NAME = /pvc-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/;
/** Shorter, or with no digit, the last part of a path is too common to tell disks apart. */
const DISK_NAME = /(?<=\/)(?=[^/]*\d)[^/]{12,}$/;

export interface Volumes {
  /** By mention. */
  volumeOf: (Candidate | undefined)[];
  /** Volumes that outlive a pod, by name, disk id, claim name and claim UID. */
  byToken: Lookup;
}

/** A handle less its driver and its path, which in-tree plugins and CSI drivers write differently for one disk. */
function diskOf(handle: string): string {
  const id = handle.slice(handle.indexOf("^") + 1);
  return DISK_NAME.exec(id)?.[0] ?? id;
}

function claimOf({ namespace, claim }: Mention): string {
  return namespace === undefined ? claim! : `${namespace}/${claim}`;
}

function isPodLocal(plugin: string | undefined, volume: string | undefined): boolean {
  return plugin !== undefined && POD_LOCAL_PLUGINS.has(plugin) && !volume?.startsWith("pvc-");
}

/** The PersistentVolume's name, where the mention leaves no doubt that it is one. */
function pvNameOf({ pv, volume, handle }: Mention): string | undefined {
  if (pv !== undefined) return pv;
  return handle !== undefined || PROVISIONED_NAME.test(volume ?? "") ? volume : undefined;
}

/** A volume is its PersistentVolume. Handles and claims lead to one where any mention ties them to it. */
class SharedVolumes {
  readonly byToken: Lookup = new Map();
  private readonly byDisk = new Map<string, Candidate>();
  private readonly byClaim = new Map<string, Candidate>();
  private readonly byClaimName: Lookup = new Map();
  /** When each claim was last seen bound: a claim that is made anew gets another volume. */
  private readonly boundUs = new Map<string, number>();

  constructor(private readonly candidates: Candidates) {}

  named(name: string): Candidate {
    return this.candidates.get(`volume/${name}`, "volume", name, null);
  }

  find(name: string): Candidate | undefined {
    return this.candidates.find(`volume/${name}`);
  }

  ofHandle(handle: string): Candidate {
    const disk = diskOf(handle);
    return this.byDisk.get(disk) ?? this.named(PROVISIONED_NAME.exec(handle)?.[0] ?? disk);
  }

  ofClaim(mention: Mention): Candidate | undefined {
    const bound = mention.claimUid === undefined ? undefined : this.find(`pvc-${mention.claimUid}`);
    const known = bound ?? this.byClaim.get(claimOf(mention));
    return known ?? (mention.namespace === undefined ? (this.byClaimName.get(mention.claim!) ?? undefined) : undefined);
  }

  /** `isShared` says that another namespace has an unbound claim of this name. */
  unbound(mention: Mention, isShared: boolean): Candidate {
    const name = mention.claim!;
    const id = `volume/${isShared ? claimOf(mention) : name}`;
    return this.candidates.get(id, "volume", name, mention.namespace ?? null);
  }

  learn(mention: Mention, volume: Candidate, timeUs: number): void {
    const { plugin, handle, claim, claimUid, namespace } = mention;
    offer(this.byToken, volume.name, volume);
    if (handle !== undefined) {
      const disk = diskOf(handle);
      assign(this.byDisk, disk, volume);
      offer(this.byToken, disk, volume);
      volume.aliases.push(disk, plugin === undefined ? handle : `kubernetes.io/${plugin}/${handle}`);
    }
    if (claim === undefined) return;
    const key = claimOf(mention);
    const latestUs = this.boundUs.get(key) ?? Number.NEGATIVE_INFINITY;
    if (timeUs > latestUs) this.byClaim.set(key, volume);
    else if (timeUs === latestUs) assign(this.byClaim, key, volume);
    this.boundUs.set(key, Math.max(timeUs, latestUs));
    offer(this.byClaimName, claim, volume);
    offer(this.byToken, claim, volume);
    volume.aliases.push(claim, key);
    if (namespace !== undefined && (volume.namespace === null || namespace < volume.namespace))
      volume.namespace = namespace;
    if (claimUid === undefined) return;
    offer(this.byToken, claimUid, volume);
    volume.aliases.push(claimUid);
  }
}

function claimNamesInSeveralNamespaces(mentions: Mention[]): Set<string> {
  const namespaces = new Map<string, string>();
  const shared = new Set<string>();
  for (const { claim, namespace } of mentions) {
    if (claim === undefined || namespace === undefined) continue;
    if ((namespaces.get(claim) ?? namespace) !== namespace) shared.add(claim);
    namespaces.set(claim, namespace);
  }
  return shared;
}

/** `lastUs` gives, by mention, when it was last seen. */
export function gatherVolumes(
  candidates: Candidates,
  mentions: Mentions,
  podOf: (Candidate | undefined)[],
  lastUs: Float64Array,
): Volumes {
  const shared = new SharedVolumes(candidates);
  const volumeOf = new Array<Candidate | undefined>(mentions.count).fill(undefined);
  const { read } = mentions;
  let open: { at: number; mention: Mention }[] = [];
  for (let at = 0; at < mentions.count; at++) {
    // In early releases, a pod's own volume had a unique name that did not hold the pod's UID.
    const name = read.volume(at) ?? read.handle(at);
    if (isPodLocal(read.plugin(at), read.volume(at))) {
      volumeOf[at] = podOf[at] ? partOf(podOf[at]!, "volume", name!) : shared.named(name!);
    } else if ((name ?? read.pv(at) ?? read.claim(at)) !== undefined) open.push({ at, mention: mentions.at(at) });
  }
  const sharedClaimNames = claimNamesInSeveralNamespaces(open.map(({ mention }) => mention));

  const step = (find: (mention: Mention, pod: Candidate | undefined) => Candidate | undefined): void => {
    const found = open.map(({ at, mention }) => find(mention, podOf[at]));
    open = open.filter(({ at, mention }, position) => {
      const volume = found[position];
      volumeOf[at] = volume;
      if (volume && !volume.owner) shared.learn(mention, volume, lastUs[at]!);
      return !volume;
    });
  };
  step((mention) => {
    const name = pvNameOf(mention);
    return name === undefined ? undefined : shared.named(name);
  });
  step(({ handle }) => (handle === undefined ? undefined : shared.ofHandle(handle)));
  step((mention) => (mention.claimUid === undefined ? undefined : shared.find(`pvc-${mention.claimUid}`)));
  step(({ volume }, pod) => {
    if (volume === undefined || !pod) return undefined;
    return pod.volumes?.get(volume) ?? shared.find(volume) ?? partOf(pod, "volume", volume);
  });
  step(({ volume }) => (volume === undefined ? undefined : shared.named(volume)));
  for (const hasNamespace of [true, false]) {
    step((mention) => {
      if ((mention.namespace !== undefined) !== hasNamespace) return undefined;
      return shared.ofClaim(mention) ?? shared.unbound(mention, sharedClaimNames.has(mention.claim!));
    });
  }
  return { volumeOf, byToken: shared.byToken };
}
