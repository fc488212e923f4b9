import type { RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS } from "../../calls/faults.ts";
import type { Network, Service } from "../../calls/network.ts";
import { variablesOf } from "../../calls/settings.ts";
import { listOf } from "../../failures/phrases.ts";
import { citeField, rootCause } from "../blame.ts";
import { apiObject } from "../examples.ts";
import type { CallCheck, FailedCall } from "./call-check.ts";
import {
  calling,
  database,
  failing,
  REFUSED,
  STOCK,
  STOCK_IP,
  service,
  tillFails,
  withEnv,
  workload,
} from "./examples.ts";
import { anotherService, citeVariable, FIRST_DISTINCT_PORT, portsOf, wrongHost } from "./wrong-address.ts";

/** How sure it is that the Service's port is wrong, and not the caller's. */
function blameOfService(service: Service, port: number, network: Network): RootCause["certainty"] | undefined {
  if (service.revisions.some((each) => portsOf(service.after(each)).includes(port))) return "shown";
  const expected = network.workloadsIn(service.namespace).flatMap((each) => {
    return (
      network.addressesOf(each).find(({ host }) => network.serviceAt(host, each.namespace) === service)?.port ?? []
    );
  });
  if (expected.some((each) => each !== port)) return undefined;
  if (expected.length > 1) return "shown";
  // A Service on port 80 is there to hide its pods' port. Otherwise the one that stands alone is suspected.
  const [own] = service.fields.spec.ports;
  return expected.length === 1 && own!.targetPort === port && own!.port! >= FIRST_DISTINCT_PORT ? "likely" : undefined;
}

function portNotServed(call: FailedCall, network: Network): RootCause | undefined {
  const { caller, service, host = "", port, address } = call;
  if (!service || port === undefined) return undefined;
  const ports = portsOf(service);
  const { clusterIP, type } = service.fields.spec;
  // A call to a headless Service or to a pod's address passes no port mapping.
  const isDirect = clusterIP === "None" || network.cluster.atAddress(host).some((each) => each.is("Pod"));
  const isOpen = ports.includes(port) || service.fields.spec.ports.some(({ nodePort }) => nodePort === port);
  if (isDirect || type === "ExternalName" || ports.length === 0 || isOpen) return undefined;
  const served = `serves only port ${listOf(ports.map(String))}`;
  const cited = citeField(service, "spec.ports", `The Service ${served}`);
  const certainty = blameOfService(service, port, network);
  if (certainty) {
    return rootCause({
      kind: "service-port",
      resource: service.ref,
      field: "spec.ports[0].port",
      found: String(ports[0]),
      expected: String(port),
      text: `Service ${service.name} ${served}, and its callers use ${port}.`,
      certainty,
      evidence: [cited],
    });
  }
  if (address && !address.portVariable) {
    const named = { ...call, host: address.host };
    return (
      anotherService(named, service, network) ??
      wrongHost(named, service, "a port that the Service does not have", true)
    );
  }
  const variable = address?.portVariable;
  return rootCause({
    kind: "wrong-port",
    resource: caller.ref,
    field: variable?.field,
    found: String(port),
    expected: String(ports[0]),
    text: `${caller.name} calls port ${port}${variable ? ` (${variable.name})` : ""}, and Service ${service.name} ${served}.`,
    certainty: "shown",
    evidence: [...(variable ? [citeVariable(variable, `gives port ${port}`)] : []), cited],
  });
}

/** The address has no port, and the Service has none that a client would assume. */
function portLeftOut(call: FailedCall, network: Network): RootCause | undefined {
  const { service, address, port, protocol, fault, isGuess } = call;
  if (!service || !address || address.portVariable || port !== undefined || protocol) return undefined;
  const ports = portsOf(service);
  const isAssumed = ports.length === 0 || ports.includes(80) || ports.includes(443);
  if (isGuess || fault !== "unavailable" || isAssumed || !network.isServed(service)) return undefined;
  return wrongHost(call, service, "which has no port", false);
}

const ON_PORT = `dial tcp ${STOCK_IP}:8081: connect: connection refused`;
const apart = (port: string, error: string) =>
  tillFails(error, STOCK, withEnv({ STOCK_HOST: "stock", STOCK_PORT: port }));

const behindPort = (port: number) =>
  tillFails(REFUSED, [workload("stock"), service("stock", {}, { port })], withEnv({ STOCK_ADDR: "stock:8080" }));

export const WRONG_PORT: CallCheck = {
  id: "wrong-port",
  explains: CONNECT_FAULTS,
  run: (call, network) => (call.route ? undefined : (portNotServed(call, network) ?? portLeftOut(call, network))),
  examples: [
    {
      broken: apart("8081", ON_PORT),
      gives: {
        kind: "wrong-port",
        field: "spec.template.spec.containers[0].env[1].value",
        found: "8081",
        expected: "8080",
      },
      sound: apart("8080", REFUSED),
    },
    {
      broken: calling("stock:8081", ON_PORT),
      gives: { kind: "wrong-host", found: "stock:8081", expected: "stock:8080", certainty: "shown" },
      sound: calling("stock:8080", REFUSED),
    },
    {
      broken: calling("stock:8081", ON_PORT, workload("mail", withEnv({ STOCK_URL: "http://stock:8081/items" }))),
      gives: { kind: "service-port", resource: "Service/depot/stock", found: "8080", expected: "8081" },
      sound: calling("stock:8080", REFUSED),
    },
    {
      broken: calling("stock", "dial tcp: address stock: missing port in address"),
      gives: { kind: "wrong-host", found: "stock", expected: "stock:8080", certainty: "likely" },
      sound: calling("stock:8080", 'Get "http://stock:8080/items": context deadline exceeded'),
    },
    {
      broken: behindPort(9090),
      gives: { kind: "service-port", field: "spec.ports[0].port", found: "9090", certainty: "likely" },
      sound: behindPort(8080),
    },
    { broken: behindPort(80), gives: { kind: "wrong-host", expected: "stock:80" }, sound: behindPort(8080) },
  ],
};

const LINK_FAILURE = "CommunicationsException: Communications link failure: Connection refused";
const FROM_SECRET = { container: { envFrom: [{ secretRef: { name: "till-db" } }] }, crashes: true };
const SECRET = apiObject("v1", "Secret", "till-db", { data: { DB_HOST: "", DB_PORT: "" } });

/** The name resolved, the server is ready and nobody else fails on it. What is left is the port, which a Secret hides. */
export const SECRET_PORT: CallCheck = {
  id: "secret-port",
  // A mesh's sidecar accepts the connection first, and then drops it.
  explains: ["refused", "timeout", "unavailable"],
  run({ caller, port, protocol, backends, stopsCaller, callerCount }, network) {
    const isAlone =
      stopsCaller && callerCount === 1 && backends.length > 0 && backends.every(({ health }) => health?.ok);
    if (!isAlone || port !== undefined || !protocol || !caller.workload) return undefined;
    const variable = variablesOf(network.cluster, caller.workload).find(({ name, value, holder }) => {
      const isOfServer = protocol.words.test(`${name} ${holder.name}`) || /(?:^|_)(?:db|database)_/i.test(name);
      return value === undefined && /port$/i.test(name) && isOfServer;
    });
    if (!variable) return undefined;
    const server = backends[0]!;
    return rootCause({
      kind: "wrong-port",
      resource: caller.ref,
      field: variable.field,
      expected: String(protocol.port),
      text: `${server.name} is ready on port ${protocol.port} and only ${caller.name} cannot connect, so its port is probably wrong: see ${variable.name} in ${variable.holder.kind} ${variable.holder.name}.`,
      certainty: "likely",
      evidence: [citeVariable(variable, "sets the port"), citeField(server, "status", `${server.name} is ready`)],
    });
  },
  examples: [
    {
      broken: tillFails(LINK_FAILURE, [database("books", 3306), SECRET], FROM_SECRET),
      gives: {
        kind: "wrong-port",
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].envFrom[0].secretRef",
      },
      sound: {
        ...tillFails(LINK_FAILURE, [database("books", 3306), SECRET, workload("mail", FROM_SECRET)], FROM_SECRET),
        ...failing("mail", LINK_FAILURE),
      },
    },
  ],
};
