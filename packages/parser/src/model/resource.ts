export const RESOURCE_KINDS = ["node", "pod", "volume", "container", "workload", "namespace"] as const;
export type ResourceKind = (typeof RESOURCE_KINDS)[number];

export const STATES = [
  "ready",
  "not-ready",
  "deleted",
  "pending",
  "running",
  "crash-looping",
  "terminating",
  "orphaned",
  "attaching",
  "attach-failing",
  "attached",
  "mounted",
  "mount-failing",
  "unmount-failing",
  "detaching",
  "detached",
] as const;
export type State = (typeof STATES)[number];

/** The states that the screen colours as trouble. */
export const TROUBLE_STATES: ReadonlySet<State> = new Set<State>([
  "not-ready",
  "crash-looping",
  "orphaned",
  "attach-failing",
  "mount-failing",
  "unmount-failing",
]);

/** Read as "subject, relation, object": a pod is on a node, a volume is used by a pod. */
export const RELATION_KINDS = ["on-node", "used-by", "attached-to", "of-workload", "of-pod"] as const;
export type RelationKind = (typeof RELATION_KINDS)[number];

/** Points in a resource's life that change no state. */
export const MILESTONE_KINDS = ["reboot", "restart"] as const;
export type MilestoneKind = (typeof MILESTONE_KINDS)[number];

export interface ResourceName {
  kind: ResourceKind;
  /** The UID, where no name is known. */
  name: string;
  namespace: string | null;
}

/** `KIND/NAMESPACE/NAME` for a pod or a workload whose namespace is known, and otherwise `KIND/NAME`. */
export function refOf({ kind, name, namespace }: ResourceName): string {
  return namespace === null || kind === "volume" || kind === "namespace"
    ? `${kind}/${name}`
    : `${kind}/${namespace}/${name}`;
}

/** Of a container, or of a volume that lives and dies with its pod. */
export function partId(podId: string, kind: ResourceKind, name: string): string {
  return `${podId}/${kind}/${name}`;
}
