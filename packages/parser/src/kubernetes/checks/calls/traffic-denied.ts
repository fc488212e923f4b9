import type { RootCause } from "../../../model/root-cause.ts";
import { declaredPorts, type Network } from "../../calls/network.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { listOf } from "../../failures/phrases.ts";
import { selects } from "../../objects/selectors.ts";
import { citeField, rootCause } from "../blame.ts";
import { apiObject } from "../examples.ts";
import type { CallCheck, FailedCall } from "./call-check.ts";
import { service, TIMED_OUT, tillFails, workload } from "./examples.ts";

type Policy = ClusterObject<"NetworkPolicy">;
type Direction = "ingress" | "egress";
type Rule = Policy["fields"]["spec"]["ingress"][number];

const DNS_PORT = 53;

/** One end of a connection, and the numbers and names of the port. What is not known is taken to be allowed. */
interface Peer {
  workload: ClusterObject | undefined;
  ports: (number | string | undefined)[] | undefined;
}

function allowsPort(listed: Rule["ports"], ports: Peer["ports"]): boolean {
  if (listed.length === 0 || ports === undefined) return true;
  return listed.some(({ port, endPort }) => {
    const isInRange = (each: unknown): boolean => Number(each) >= Number(port) && Number(each) <= Number(endPort);
    return port === undefined || ports.some((each) => each === port || isInRange(each));
  });
}

function allowsPeer(listed: Rule["from"], policy: Policy, { workload }: Peer, network: Network): boolean {
  if (listed.length === 0 || workload === undefined) return true;
  const namespace = network.cluster.get("Namespace", null, workload.namespace ?? "");
  return listed.some(({ podSelector, namespaceSelector, ipBlock }) => {
    if (ipBlock) return true;
    if (podSelector && !selects(podSelector, network.labelsOf(workload))) return false;
    if (!namespaceSelector) return workload.namespace === policy.namespace;
    if (namespace?.knows("metadata.labels")) return selects(namespaceSelector, namespace.labels);
    return (
      (namespaceSelector.matchLabels.get("kubernetes.io/metadata.name") ?? workload.namespace) === workload.namespace
    );
  });
}

/** The policies that isolate a workload, if none of them lets the peer through. Policies only ever add to each other. */
function denying(own: ClusterObject, direction: Direction, peer: Peer, network: Network): Policy[] {
  if (podSettingsOf(own)?.spec.hostNetwork) return [];
  const selecting = network.cluster.list("NetworkPolicy", own.namespace).filter(({ fields: { spec } }) => {
    return !spec.podSelector || selects(spec.podSelector, network.labelsOf(own));
  });
  // A table shows no rules.
  if (!selecting.every((each) => each.knows("spec.policyTypes"))) return [];
  const isolating = selecting.filter(({ fields: { spec } }) => {
    if (spec.policyTypes.length === 0) return direction === "ingress" || spec.egress.length > 0;
    return spec.policyTypes.some((type) => type.toLowerCase() === direction);
  });
  const allows = (policy: Policy): boolean =>
    policy.fields.spec[direction].some((rule) => {
      return (
        allowsPort(rule.ports, peer.ports) && allowsPeer("from" in rule ? rule.from : rule.to, policy, peer, network)
      );
    });
  return isolating.some(allows) ? [] : isolating;
}

function denied(policies: Policy[], direction: Direction, traffic: string): RootCause | undefined {
  const [policy] = policies;
  if (!policy) return undefined;
  const field = `spec.${direction}`;
  const subject = policies.length > 1 ? "NetworkPolicies" : "NetworkPolicy";
  return rootCause({
    kind: "traffic-denied",
    resource: policy.ref,
    field,
    text: `No ${direction} rule of ${subject} ${listOf(policies.map(({ name }) => name))} allows ${traffic}.`,
    certainty: "shown",
    evidence: policies.slice(0, 3).map((each) => citeField(each, field, `No ${direction} rule allows it`)),
  });
}

/** A policy sees the pod's port, not the Service's. */
function targetPortsOf({ service, port }: FailedCall, backend: ClusterObject): Peer["ports"] {
  const target = service?.fields.spec.ports.find((each) => each.port === port)?.targetPort;
  if (target === undefined) return undefined;
  const declared = declaredPorts(backend).find(({ name, number }) => name === target || number === target);
  return [target, declared?.name, declared?.number];
}

function withPolicy(error: string, app: string, spec: object) {
  const policy = apiObject("networking.k8s.io/v1", "NetworkPolicy", "lock", {
    spec: { podSelector: { matchLabels: { app } }, ...spec },
  });
  return tillFails(error, [workload("stock"), service("stock"), policy]);
}
const from = (app: string, port: number) => ({
  policyTypes: ["Ingress"],
  ingress: [{ from: [{ podSelector: { matchLabels: { app } } }], ports: [{ port }] }],
});
const to = (...ports: number[]) => ({ policyTypes: ["Egress"], egress: [{ ports: ports.map((port) => ({ port })) }] });
const NO_DNS = "dial tcp: lookup stock: i/o timeout";

export const TRAFFIC_DENIED: CallCheck = {
  id: "traffic-denied",
  // Most network plugins drop what is denied. A few reject it.
  explains: ["timeout", "refused", "unavailable", "dns-failed"],
  run(call, network) {
    const { caller, backends, fault } = call;
    const own = caller.workload;
    if (!own || network.labelsOf(own).size === 0) return undefined;
    if (fault === "dns-failed") {
      const policies = denying(own, "egress", { workload: undefined, ports: [DNS_PORT] }, network);
      return denied(policies, "egress", `${caller.name} to reach DNS on port ${DNS_PORT}`);
    }
    // A policy does nothing under a network plugin that ignores it, so it is not blamed while no pod could answer.
    if (!backends.every((each) => network.isUp(each) !== false)) return undefined;
    const causes = backends.map((backend) => {
      const ports = targetPortsOf(call, backend);
      const traffic = `${caller.name} to reach ${backend.name}${ports ? ` on port ${ports[0]}` : ""}`;
      return (
        denied(denying(backend, "ingress", { workload: own, ports }, network), "ingress", traffic) ??
        denied(denying(own, "egress", { workload: backend, ports }, network), "egress", traffic)
      );
    });
    const cause = causes.every(Boolean) ? causes[0] : undefined;
    return cause && { ...cause, certainty: fault === "timeout" ? "shown" : "likely" };
  },
  examples: [
    ...[from("mail", 8080), from("till", 9090)].map((spec) => ({
      broken: withPolicy(TIMED_OUT, "stock", spec),
      gives: { kind: "traffic-denied", resource: "NetworkPolicy/depot/lock", field: "spec.ingress" } as const,
      sound: withPolicy(TIMED_OUT, "stock", from("till", 8080)),
    })),
    {
      broken: withPolicy(NO_DNS, "till", to(8080)),
      gives: { kind: "traffic-denied", field: "spec.egress" },
      sound: withPolicy(NO_DNS, "till", to(8080, DNS_PORT)),
    },
  ],
};
