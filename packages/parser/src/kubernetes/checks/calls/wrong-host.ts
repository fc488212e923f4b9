import type { RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS, LOOKUP_FAULTS } from "../../calls/faults.ts";
import { declaredPorts, type Network } from "../../calls/network.ts";
import { isLoopback } from "../../calls/settings.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { parseDnsName } from "../../cluster/relations.ts";
import { citeField, rootCause } from "../blame.ts";
import type { CallCheck, FailedCall } from "./call-check.ts";
import { calling, database, STOCK, service, tillFails, withEnv, workload } from "./examples.ts";
import { anotherService, meantService, portsOf, wrongHost } from "./wrong-address.ts";

/** The workload that the name belongs to is there, and only its Service is not. */
function missingService({ caller, host = "" }: FailedCall, network: Network): RootCause | undefined {
  const owner = network.workloadsIn(caller.namespace).find(({ name }) => name === host.split(".")[0]);
  if (
    !owner ||
    network.cluster.list("Service", caller.namespace).some((each) => network.backendsOf(each).includes(owner))
  ) {
    return undefined;
  }
  return rootCause({
    kind: "missing-object",
    resource: ["Service", owner.namespace, owner.name].filter(Boolean).join("/"),
    found: owner.name,
    text: `${owner.kind} ${owner.name} has no Service, so its name does not resolve.`,
    certainty: "likely",
    evidence: [citeField(owner, "metadata.name", "The workload exists")],
  });
}

function unknownName(call: FailedCall, network: Network): RootCause | undefined {
  const { caller, host = "", fault, isGuess } = call;
  const [name] = parseDnsName(host, caller.namespace);
  const isInCluster = !host.includes(".") || /\.svc\b/.test(host) || name?.namespace === caller.namespace;
  const isMissing = Boolean(isInCluster && name && network.cluster.lacks("Service", name.namespace, name.service));
  if (!isMissing && fault !== "no-such-host") return undefined;
  const meant = meantService(call, network);
  // A registry such as Eureka has names of its own, and a caller may be given addresses that it never uses.
  const isCertain = isMissing && !isGuess && fault === "no-such-host";
  const missing = isMissing && fault === "no-such-host" ? missingService(call, network) : undefined;
  if (missing || !(isCertain || (meant && call.address) || meant?.name === host.split(".")[0])) return missing;
  return wrongHost(
    call,
    meant,
    isMissing ? "and no Service has that name" : "which does not resolve",
    isMissing && meant !== undefined,
  );
}

function unknownIp(call: FailedCall, network: Network): RootCause | undefined {
  const { caller, host = "", port, address } = call;
  const meant = address && meantService(call, network);
  if (!meant || !caller.workload || !portsOf(meant).includes(port!)) return undefined;
  if (!isLoopback(host)) {
    const isUnused =
      network.cluster.atAddress(host).length === 0 && network.cluster.fullList("Service", caller.namespace);
    return isUnused ? wrongHost(call, meant, "which is no Service's or pod's address", false) : undefined;
  }
  const { spec, containers } = podSettingsOf(caller.workload)!;
  const mayListen =
    spec.hostNetwork || containers.length > 1 || declaredPorts(caller.workload).some(({ number }) => number === port);
  return mayListen ? undefined : wrongHost(call, meant, "which is its own pod", false);
}

const NO_ADDRESSES = "rpc error: code = Unavailable desc = name resolver error: produced zero addresses";
const UNIMPLEMENTED = "rpc error: code = Unimplemented desc = unknown service depot.Stock";
const MAIL = [...workload("mail"), service("mail")];

export const WRONG_HOST: CallCheck = {
  id: "wrong-host",
  explains: [...LOOKUP_FAULTS, ...CONNECT_FAULTS, "not-served"],
  run(call, network) {
    const { host, service, route, fault } = call;
    if (host === undefined || route) return undefined;
    if (fault === "not-served") return service && anotherService(call, service, network);
    if (service) return undefined;
    return isLoopback(host) || /^[\d.]+$|:/.test(host) ? unknownIp(call, network) : unknownName(call, network);
  },
  examples: [
    {
      broken: calling("stok:8080", "dial tcp: lookup stok on 10.96.0.10:53: no such host"),
      gives: {
        kind: "wrong-host",
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].env[0].value",
        found: "stok:8080",
        expected: "stock:8080",
      },
      sound: calling("stock:8080", "dial tcp: lookup stock on 10.96.0.10:53: no such host"),
    },
    {
      broken: calling("stock.shop.svc:8080", NO_ADDRESSES),
      gives: { kind: "wrong-host", found: "stock.shop.svc:8080", certainty: "likely" },
      sound: calling("stock.depot.svc:8080", NO_ADDRESSES),
    },
    {
      broken: calling("mail:8080", UNIMPLEMENTED, MAIL),
      gives: { kind: "wrong-host", found: "mail:8080", expected: "stock:8080" },
      sound: calling("stock:8080", UNIMPLEMENTED, MAIL),
    },
    {
      broken: tillFails(
        "connect ECONNREFUSED 127.0.0.1:6379",
        [database("cache", 6379)],
        withEnv({ CACHE_URL: "redis://localhost:6379" }),
      ),
      gives: { kind: "wrong-host", found: "localhost:6379", expected: "cache:6379" },
      sound: tillFails("connect ECONNREFUSED 127.0.0.1:6379", [database("cache", 6379)]),
    },
    {
      broken: tillFails("getaddrinfo ENOTFOUND stock", [workload("stock")]),
      gives: { kind: "missing-object", resource: "Service/depot/stock" },
      sound: tillFails("getaddrinfo ENOTFOUND stock", STOCK),
    },
  ],
};
