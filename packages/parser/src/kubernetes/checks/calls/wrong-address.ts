// The caller's address leads nowhere. The kind follows the setting: "wrong-host" where one value holds the whole
// address, and "wrong-port" where the port is set by itself, or only the error shows it.
import type { CitedLine, RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS, LOOKUP_FAULTS } from "../../calls/faults.ts";
import { mostAlike } from "../../calls/likeness.ts";
import { declaredPorts, type Network, type Service } from "../../calls/network.ts";
import { formatAddress, isLoopback, type Variable, variablesOf } from "../../calls/settings.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { parseDnsName } from "../../cluster/relations.ts";
import { listOf } from "../../failures/phrases.ts";
import { citeField, rootCause } from "../blame.ts";
import { apiObject } from "../examples.ts";
import type { CallCheck, FailedCall } from "./call-check.ts";
import { database, failing, REFUSED, STOCK_IP, service, tillFails, withEnv, workload } from "./examples.ts";

/** Too many Services have a lower port for it to say which one is meant. */
const FIRST_DISTINCT_PORT = 1024;

function portsOf({ fields }: Service): number[] {
  return [...new Set(fields.spec.ports.flatMap(({ port }) => port ?? []))];
}

function citeVariable({ holder, path, name }: Variable, caption: string): CitedLine {
  return citeField(holder, path, `${name} ${caption}`);
}

/** The Service that the variable's name, the host or the port points to. */
function meantService({ caller, host = "", port, address }: FailedCall, network: Network): Service | undefined {
  const services = network.cluster
    .list("Service", caller.namespace)
    .filter((each) => !caller.workload || !network.backendsOf(each).includes(caller.workload));
  const [label = ""] = host.split(".");
  const onPort = services.filter(
    (each) => port !== undefined && port >= FIRST_DISTINCT_PORT && portsOf(each).includes(port),
  );
  return (
    mostAlike(services, [address?.variable.name ?? ""]) ??
    mostAlike(services, [label]) ??
    services.find((each) => network.backendsOf(each).some(({ name }) => name === label)) ??
    (onPort.length === 1 ? onPort[0] : undefined)
  );
}

function wrongHost(call: FailedCall, meant: Service | undefined, problem: string, isShown: boolean): RootCause {
  const { caller, address, port } = call;
  const found = formatAddress(call);
  const ports = meant ? portsOf(meant) : [];
  const expected = meant && formatAddress({ host: meant.name, port: ports.includes(port!) ? port : ports[0] });
  const subject = address ? `${address.variable.name} of ${caller.name} is` : `${caller.name} calls`;
  return rootCause({
    kind: "wrong-host",
    resource: caller.ref,
    field: address?.variable.field,
    found,
    expected,
    text: `${subject} ${found}, ${problem}.${meant ? ` Service ${meant.name} is at ${expected}.` : ""}`,
    certainty: isShown ? "shown" : "likely",
    evidence: [
      ...(address ? [citeVariable(address.variable, `is ${found}`)] : []),
      ...(meant ? [citeField(meant, "spec.ports", `The Service is at ${expected}`)] : []),
    ],
  });
}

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
  const missing = isMissing && (!isGuess || fault === "no-such-host") ? missingService(call, network) : undefined;
  if (missing || !(isCertain || (meant && call.address) || meant?.name === host.split(".")[0])) return missing;
  return wrongHost(call, meant, isMissing ? "and no Service has that name" : "which does not resolve", isMissing);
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

function anotherService(call: FailedCall, service: Service, network: Network): RootCause | undefined {
  const others = network.cluster.list("Service", call.caller.namespace);
  const meant = call.address && mostAlike(others, [call.address.variable.name]);
  const sharesPods = meant && network.backendsOf(meant).some((each) => network.backendsOf(service).includes(each));
  if (!meant || meant === service || sharesPods) return undefined;
  return wrongHost(call, meant, "which is another Service than its name says", false);
}

const STOCK = [workload("stock"), service("stock")];
const calling = (address: string, error: string, ...more: object[][]) =>
  tillFails(error, [...STOCK, ...more], withEnv({ STOCK_ADDR: address, HELP_ADDR: "help-desk:80" }));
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

const ON_PORT = `dial tcp ${STOCK_IP}:8081: connect: connection refused`;
const apart = (port: string, error: string) =>
  tillFails(error, STOCK, withEnv({ STOCK_HOST: "stock", STOCK_PORT: port }));

const behindPort = (port: number) =>
  tillFails(REFUSED, [workload("stock"), service("stock", {}, { port })], withEnv({ STOCK_ADDR: "stock:8080" }));

export const WRONG_PORT: CallCheck = {
  id: "wrong-port",
  explains: CONNECT_FAULTS,
  run: (call, network) => (call.route ? undefined : portNotServed(call, network)),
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
