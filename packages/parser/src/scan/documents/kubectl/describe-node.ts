// Name:    wk-1
// Taints:  node.kubernetes.io/unreachable:NoExecute
import { conditionsAt } from "./describe-conditions.ts";
import type { Field } from "./fields.ts";
import { apiTime, at, listAt, mapAt, textAt } from "./placed.ts";

const ALLOCATED = /^(\S+)\s+(\S+) \(\S+\)\s+(\S+) \(\S+\)$/;

function taintOf(text: string): object {
  const [, key, value, effect] = /^([^=:]*)(?:=([^:]*))?(?::(\w*))?/.exec(text)!;
  return { key, value, effect };
}

/** `column` is 2 for requests and 3 for limits. */
function allocatedAt(table: Field | undefined, column: number): unknown {
  const cells = table?.children.flatMap((row) => {
    const match = ALLOCATED.exec(row.text);
    return match ? [[match[1], at(row, match[column])]] : [];
  });
  return at(table, cells && Object.fromEntries(cells));
}

export function describeNode(node: Field): object {
  const info = (key: string): unknown => textAt(node.field("System Info")?.field(key));
  const addresses = node.field("Addresses");
  const allocated = node.field("Allocated resources");
  return {
    spec: {
      taints: listAt(node.field("Taints"), taintOf),
      unschedulable: textAt(node.field("Unschedulable"), (text) => text === "true"),
      podCIDR: textAt(node.field("PodCIDR")),
    },
    status: {
      conditions: conditionsAt(node),
      addresses: at(
        addresses,
        addresses?.children.map((each) => at(each, { type: each.key, address: each.value })),
      ),
      capacity: mapAt(node.field("Capacity")),
      allocatable: mapAt(node.field("Allocatable")),
      nodeInfo: {
        kernelVersion: info("Kernel Version"),
        osImage: info("OS Image"),
        operatingSystem: info("Operating System"),
        architecture: info("Architecture"),
        containerRuntimeVersion: info("Container Runtime Version"),
        kubeletVersion: info("Kubelet Version"),
      },
    },
    printed: {
      leaseRenewTime: textAt(node.field("Lease")?.field("RenewTime"), apiTime),
      requests: allocatedAt(allocated, 2),
      limits: allocatedAt(allocated, 3),
    },
  };
}
