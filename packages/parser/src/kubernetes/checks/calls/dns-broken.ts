import type { RootCause } from "../../../model/root-cause.ts";
import { LOOKUP_FAULTS } from "../../calls/faults.ts";
import type { Network } from "../../calls/network.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { citeField, rootCause } from "../blame.ts";
import type { CallCheck, FailedCall } from "./call-check.ts";
import { STOCK, tillFails } from "./examples.ts";

/** The usual Service of the cluster's DNS, whichever program serves it, and OpenShift's. */
const DNS_SERVICES = [
  ["kube-system", "kube-dns"],
  ["openshift-dns", "dns-default"],
] as const;

function dnsServices({ cluster }: Network) {
  return DNS_SERVICES.flatMap(([namespace, name]) => cluster.get("Service", namespace, name) ?? []);
}

/** The pod does not ask the cluster's DNS. */
function ownSettings({ caller, service, host = "", fault }: FailedCall, network: Network): RootCause | undefined {
  const isClusterName = service !== undefined || /\.svc\b/.test(host);
  for (const source of caller.workload ? [caller.workload, ...network.podsOf(caller.workload).slice(0, 1)] : []) {
    const settings = podSettingsOf(source);
    if (!settings) continue;
    const { dnsPolicy = "ClusterFirst", dnsConfig, hostNetwork } = settings.spec;
    const servers = dnsConfig?.nameservers ?? [];
    const isClusterDns = dnsServices(network).some(({ addresses }) => addresses.some((each) => servers.includes(each)));
    const usesOwn = dnsPolicy === "None" && !isClusterDns && (isClusterName || fault === "dns-failed");
    const usesNodes = isClusterName && (dnsPolicy === "Default" || (hostNetwork && dnsPolicy === "ClusterFirst"));
    if (!usesOwn && !usesNodes) continue;
    const policy = dnsPolicy === "ClusterFirst" ? "hostNetwork with dnsPolicy ClusterFirst" : `dnsPolicy ${dnsPolicy}`;
    const asked = usesOwn ? `only ${servers.join(", ") || "its own servers"}` : "its node's resolver";
    return rootCause({
      kind: "dns-broken",
      resource: caller.ref,
      field: `${podSettingsOf(caller.workload!)?.path ?? settings.path}.dnsPolicy`,
      found: dnsPolicy,
      expected: hostNetwork ? "ClusterFirstWithHostNet" : "ClusterFirst",
      text: `${caller.name} has ${policy}, so it asks ${asked} and not the cluster's DNS.`,
      certainty: "shown",
      evidence: [
        citeField(source, `${settings.path}.dnsPolicy`, `It has ${policy}`),
        ...(usesOwn ? [citeField(source, `${settings.path}.dnsConfig.nameservers`, `It asks ${asked}`)] : []),
      ],
    });
  }
  return undefined;
}

function clusterDns(network: Network): RootCause | undefined {
  const dns = dnsServices(network).find((each) => network.isServed(each) === false);
  return (
    dns &&
    rootCause({
      kind: "dns-broken",
      resource: (network.backendsOf(dns)[0] ?? dns).ref,
      text: `The cluster's DNS, Service ${dns.name}, has no ready pod.`,
      certainty: "shown",
      evidence: [citeField(network.endpointListsOf(dns)[0] ?? dns, "metadata.name", "It has no ready endpoint")],
    })
  );
}

const NOT_FOUND = "java.net.UnknownHostException: stock";
const OWN_SERVER = { dnsPolicy: "None", dnsConfig: { nameservers: ["10.200.0.9"] } };

export const DNS_SETTINGS: CallCheck = {
  id: "dns-settings",
  explains: LOOKUP_FAULTS,
  run: (call, network) => ownSettings(call, network) ?? clusterDns(network),
  examples: [
    {
      broken: tillFails(NOT_FOUND, STOCK, { spec: OWN_SERVER }),
      gives: {
        kind: "dns-broken",
        resource: "Deployment/depot/till",
        field: "spec.template.spec.dnsPolicy",
        found: "None",
      },
      sound: tillFails(NOT_FOUND, STOCK),
    },
    {
      broken: tillFails(NOT_FOUND, STOCK, { spec: { hostNetwork: true } }),
      gives: { kind: "dns-broken", expected: "ClusterFirstWithHostNet" },
      sound: tillFails(NOT_FOUND, STOCK, { spec: { hostNetwork: true, dnsPolicy: "ClusterFirstWithHostNet" } }),
    },
  ],
};

/** For sources that show no DNS settings, such as `describe`. A new Service's name may be missing for a short while. */
export const NAME_EXISTS: CallCheck = {
  id: "name-exists",
  explains: LOOKUP_FAULTS,
  run({ caller, service, stopsCaller, isGuess, callerCount }, network) {
    if (!service?.live || !stopsCaller || isGuess || network.isServed(service) === false) return undefined;
    const isAlone = callerCount === 1;
    return rootCause({
      kind: "dns-broken",
      resource: isAlone ? caller.ref : undefined,
      text: `Service ${service.name} exists, so ${isAlone ? `the DNS settings of ${caller.name} are` : "the cluster's DNS is"} probably at fault.`,
      certainty: "likely",
      evidence: [citeField(service, "metadata.name", "The Service exists")],
    });
  },
  examples: [
    {
      broken: tillFails(NOT_FOUND, STOCK, { crashes: true }),
      gives: { kind: "dns-broken", resource: "Deployment/depot/till", field: null, certainty: "likely" },
      sound: tillFails(NOT_FOUND, STOCK),
    },
  ],
};
