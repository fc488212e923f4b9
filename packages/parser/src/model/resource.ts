export interface ResourceTraits {
  /** Its ref has its namespace. */
  namespaced: boolean;
  /** Its lane is listed without being asked for. */
  hasLane: boolean;
  /** A lane nests only under one of less depth. */
  depth: number;
}

/** The kinds of resource, in the order of their lanes. `object` is any Kubernetes object of no other kind here. */
export const RESOURCE_TRAITS = {
  node: { namespaced: false, hasLane: true, depth: 0 },
  pod: { namespaced: true, hasLane: true, depth: 1 },
  volume: { namespaced: false, hasLane: true, depth: 2 },
  container: { namespaced: false, hasLane: false, depth: 2 },
  workload: { namespaced: true, hasLane: false, depth: 0 },
  namespace: { namespaced: false, hasLane: false, depth: 0 },
  service: { namespaced: true, hasLane: false, depth: 0 },
  object: { namespaced: true, hasLane: false, depth: 0 },
} satisfies Record<string, ResourceTraits>;

export type ResourceKind = keyof typeof RESOURCE_TRAITS;
export const RESOURCE_KINDS = Object.keys(RESOURCE_TRAITS) as [ResourceKind, ...ResourceKind[]];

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

/** `NAMESPACE/NAME`, or the name alone for a kind that has no namespace and where it is unknown. */
export function qualifiedName({ kind, name, namespace }: ResourceName): string {
  return namespace !== null && RESOURCE_TRAITS[kind].namespaced ? `${namespace}/${name}` : name;
}

/** Such as `node/NAME` or `pod/NAMESPACE/NAME`. */
export function refOf(resource: ResourceName): string {
  return `${resource.kind}/${qualifiedName(resource)}`;
}

/** Of a container, or of a volume that lives and dies with its pod. */
export function partId(podId: string, kind: ResourceKind, name: string): string {
  return `${podId}/${kind}/${name}`;
}
