import { badCondition, type Condition, conditions, findCondition } from "../conditions.ts";
import { defineKind, joined } from "../kind.ts";
import { flag, list, required, shape, text, textMap } from "../shape.ts";

const ROLE_LABEL = /^node-role\.kubernetes\.io\/(.+)/;
/** Most of a node's conditions name a problem, and should be false. These should be true. */
const GOOD_CONDITION = /(?:Ready|Healthy|Available|IsVoter)$/;

export function isBadNodeCondition({ type, status }: Condition): boolean {
  return type === "Ready" ? status !== "True" : status === (GOOD_CONDITION.test(type) ? "False" : "True");
}

export function nodeStatusColumn(all: Condition[], unschedulable: boolean | undefined): string | undefined {
  const ready = findCondition(all, "Ready")?.status;
  return joined([ready && (ready === "True" ? "Ready" : "NotReady"), unschedulable ? "SchedulingDisabled" : undefined]);
}

const FIELDS = {
  spec: shape({
    unschedulable: flag,
    podCIDR: text,
    taints: list(shape({ key: required, value: text, effect: required, timeAdded: text })),
  }),
  status: shape({
    conditions,
    capacity: textMap,
    allocatable: textMap,
    addresses: list(shape({ type: required, address: required })),
    nodeInfo: shape({
      architecture: text,
      operatingSystem: text,
      osImage: text,
      kernelVersion: text,
      kubeletVersion: text,
      containerRuntimeVersion: text,
    }),
  }),
};

export const NODE = defineKind(FIELDS, {
  group: "",
  names: ["nodes", "no"],
  clusterScoped: true,
  lane: "node",
  columns: {
    STATUS: ({ spec, status }) => nodeStatusColumn(status.conditions, spec.unschedulable),
    ROLES: ({ metadata: { labels } }) =>
      joined(
        new Set([...[...labels.keys()].map((key) => ROLE_LABEL.exec(key)?.[1]), labels.get("kubernetes.io/role")]),
      ),
    VERSION: ({ status }) => status.nodeInfo.kubeletVersion,
    "INTERNAL-IP": ({ status }) => status.addresses.find(({ type }) => type === "InternalIP")?.address,
  },
  health: ({ status }) => badCondition(status.conditions, isBadNodeCondition),
  addresses: ({ status }) => status.addresses.filter(({ type }) => type.endsWith("IP")).map(({ address }) => address),
});
