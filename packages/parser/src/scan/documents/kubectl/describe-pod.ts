// Name:    cart-0
// Node:    wk-1/10.0.4.7
// Status:  Running
import { integer } from "../../../kubernetes/objects/shape.ts";
import { conditionsAt } from "./describe-conditions.ts";
import { containerSpecOf, containerStatusOf } from "./describe-container.ts";
import type { Field } from "./fields.ts";
import { apiTime, at, listAt, mapAt, textAt } from "./placed.ts";

const TOLERATION = /^(?!op=)([^\s=:]+)?(?:=([^\s:]*))?(?::(\w+))?/;
const isTrue = (text: string): boolean => text === "true";

function tolerationOf(text: string): object {
  const [, key, value, effect] = TOLERATION.exec(text) ?? [];
  const operator = text.includes("op=Exists") ? "Exists" : "Equal";
  return { key, operator, value, effect, tolerationSeconds: integer(/ for (\d+)s$/.exec(text)?.[1]) };
}

function projectedSources({ children }: Field): unknown[] {
  return children.flatMap((line, index) => {
    const key = line.key === "ConfigMapName" ? "configMap" : line.key === "SecretName" ? "secret" : undefined;
    // Older versions print the address of the flag, where it is set.
    const optional = /^(?:true|0x)/.test(children[index + 1]?.value ?? "");
    return key ? [at(line, { [key]: { name: line.value, optional } })] : [];
  });
}

function volumeSourceOf(volume: Field): object {
  const optional = textAt(volume.field("Optional"), isTrue);
  const claimName = textAt(volume.field("ClaimName"));
  if (claimName) return { persistentVolumeClaim: { claimName, readOnly: textAt(volume.field("ReadOnly"), isTrue) } };
  switch (volume.get("Type")?.split(" ")[0]) {
    case "ConfigMap":
      return { configMap: { name: textAt(volume.field("Name")), optional } };
    case "Secret":
      return { secret: { secretName: textAt(volume.field("SecretName")), optional } };
    case "Projected":
      return { projected: { sources: projectedSources(volume) } };
    case "HostPath":
      return { hostPath: { path: textAt(volume.field("Path")), type: textAt(volume.field("HostPathType")) } };
    case "EmptyDir":
      return { emptyDir: { medium: textAt(volume.field("Medium")), sizeLimit: textAt(volume.field("SizeLimit")) } };
    default:
      return {};
  }
}

/** What `describe` makes of each named part under a heading. */
function partsAt(pod: Field, heading: string, describe: (part: Field) => object | undefined): unknown {
  const parts = pod.field(heading)?.children.filter(({ key }) => key !== "");
  return at(
    pod.field(heading),
    parts?.flatMap((part) => at(part, describe(part)) ?? []),
  );
}

/** Of a pod, or of a workload's "Pod Template". */
export function podSpecOf(pod: Field): object {
  return {
    serviceAccountName: textAt(pod.field("Service Account")),
    priorityClassName: textAt(pod.field("Priority Class Name")),
    initContainers:
      partsAt(pod, "Init Containers", containerSpecOf) ?? (pod.field("Labels") && pod.field("Containers") && null),
    containers: partsAt(pod, "Containers", containerSpecOf),
    volumes: partsAt(pod, "Volumes", (volume) => ({ name: volume.key, ...volumeSourceOf(volume) })),
    nodeSelector: mapAt(pod.field("Node-Selectors")),
    tolerations: listAt(pod.field("Tolerations"), tolerationOf),
  };
}

export function nodeOfPod(pod: Field): string | undefined {
  return pod.get("Node")?.split("/")[0] || undefined;
}

/** "Terminating (lasts 3m)" stands in the place of the phase. */
export function phaseAt(described: Field): unknown {
  return textAt(described.field("Status"), (text) => (text.startsWith("Terminating") ? null : text.split(" ")[0]));
}

export function terminatingOf(described: Field): true | undefined {
  return described.get("Status")?.startsWith("Terminating") || undefined;
}

export function describePod(pod: Field): object {
  // A paste of one container's lines alone, or one that has lost its indentation.
  const lone = containerStatusOf(pod);
  const message = pod.field("Message");
  return {
    spec: {
      nodeName: at(pod.field("Node"), nodeOfPod(pod) ?? null),
      ...podSpecOf(pod),
      ...(lone && { containers: [containerSpecOf(pod)] }),
    },
    status: {
      phase: phaseAt(pod),
      reason: textAt(pod.field("Reason")),
      message: at(message, message?.values().join("\n")),
      startTime: textAt(pod.field("Start Time"), apiTime),
      hostIP: at(pod.field("Node"), pod.get("Node")?.split("/")[1] || undefined),
      podIP: textAt(pod.field("IP")),
      podIPs: listAt(pod.field("IPs"), (text) => ({ ip: text.replace(/^IP:\s*/, "") })),
      qosClass: textAt(pod.field("QoS Class")),
      conditions: conditionsAt(pod),
      initContainerStatuses: partsAt(pod, "Init Containers", containerStatusOf),
      containerStatuses: lone ? [lone] : partsAt(pod, "Containers", containerStatusOf),
    },
    printed: terminatingOf(pod) && { terminating: true },
  };
}
