import type { RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS } from "../../calls/faults.ts";
import { type DeclaredPort, declaredPorts, type Network, type Service } from "../../calls/network.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { listOf } from "../../failures/phrases.ts";
import { citeField, rootCause } from "../blame.ts";
import type { CallCheck } from "./call-check.ts";
import { REFUSED, service, TIMED_OUT, tillFails, withEnv, workload } from "./examples.ts";

/** What shows a backend's ports best: a pod has the sidecars that were added to it. */
function portSources(service: Service, network: Network): ClusterObject[] {
  return network.backendsOf(service).flatMap((each) => [each, ...network.podsOf(each).slice(0, 1)]);
}

/** The positions of the Service's ports that a call to `port` uses. One broken port of several proves nothing. */
function positionsOf({ fields }: Service, port: number | undefined): number[] {
  const { ports } = fields.spec;
  return [...ports.keys()].filter((at) => (port === undefined ? ports.length === 1 : ports[at]!.port === port));
}

/** A program may listen on a port that it does not declare. Its probes, arguments or variables then often name it. */
function mentionsPort(source: ClusterObject, port: number): boolean {
  const settings = podSettingsOf(source)?.containers.map(({ command, args, env, livenessProbe, readinessProbe }) => {
    return [command, args, env.filter(({ name }) => /port|listen|bind/i.test(name)), livenessProbe, readinessProbe];
  });
  return new RegExp(String.raw`\b${port}\b`).test(JSON.stringify(settings ?? []));
}

function formatPort({ name, number }: DeclaredPort): string {
  return name ? `${number} (${name})` : `${number}`;
}

export function checkTargetPort(service: Service, network: Network, port?: number): RootCause | undefined {
  const sources = portSources(service, network);
  const source = sources.find((each) => declaredPorts(each).length > 0);
  if (source === undefined) return undefined;
  const all = sources.flatMap(declaredPorts);
  for (const at of positionsOf(service, port)) {
    const field = `spec.ports[${at}].targetPort`;
    const { port: own, targetPort = own } = service.fields.spec.ports[at]!;
    if (targetPort === undefined || !service.knows(field)) continue;
    const isName = typeof targetPort === "string";
    if (all.some(({ name, number }) => (isName ? name : number) === targetPort)) continue;
    // Before 1.34, `describe` prints no port's name. The endpoints then show whether the name was found.
    if (isName && !all.some(({ name }) => name) && !lacksEndpointPort(service, source, network)) continue;
    if (!isName && sources.some((each) => mentionsPort(each, targetPort))) continue;
    const declared = declaredPorts(source);
    const meant = declared.find(({ number }) => number === own) ?? declared[0]!;
    const lacks = isName ? "a name that its pods give no port" : "which its pods do not declare";
    return rootCause({
      kind: "service-port",
      resource: service.ref,
      field,
      found: String(targetPort),
      expected: String(meant.number),
      text: `Service ${service.name} sends port ${own} to targetPort ${targetPort}, ${lacks}. They have ${listOf(declared.map(formatPort))}.`,
      certainty: isName ? "shown" : "likely",
      evidence: [
        citeField(service, field, `The target port is ${targetPort}`),
        citeField(source, meant.path, `The container's port is ${formatPort(meant)}`),
      ],
    });
  }
  return undefined;
}

function lacksEndpointPort(service: Service, source: ClusterObject, network: Network): boolean {
  if (source.knows(`${declaredPorts(source)[0]!.path}.name`)) return true;
  const lists = network.endpointListsOf(service);
  const portsOf = (list: ClusterObject): unknown[] =>
    list.is("Endpoints")
      ? list.fields.subsets.flatMap(({ ports }) => ports)
      : list.is("EndpointSlice")
        ? list.fields.ports
        : [];
  return lists.length > 0 && network.isUp(source) === true && lists.every((list) => portsOf(list).length === 0);
}

/** `usesTcp` says that a call to the port is known to have failed: every wording of a call is of TCP. */
export function checkProtocol(
  service: Service,
  network: Network,
  port?: number,
  usesTcp = false,
): RootCause | undefined {
  const { ports } = service.fields.spec;
  const sources = portSources(service, network);
  for (const at of positionsOf(service, port)) {
    const { port: own, targetPort = own, protocol = "TCP" } = ports[at]!;
    const targets = sources.flatMap((source) =>
      declaredPorts(source)
        .filter(({ name, number }) => name === targetPort || number === targetPort)
        .map((declared) => ({ source, declared })),
    );
    const served = targets.filter(({ declared }) => declared.protocol !== protocol);
    const expected = usesTcp
      ? "TCP"
      : served.length === targets.length
        ? (served[0]?.declared.protocol ?? protocol)
        : protocol;
    if (ports.some((each) => each.port === own && (each.protocol ?? "TCP") === expected)) continue;
    const field = `spec.ports[${at}].protocol`;
    return rootCause({
      kind: "service-protocol",
      resource: service.ref,
      field,
      found: protocol,
      expected,
      text: `Service ${service.name} forwards only ${protocol} on port ${own}, and ${served[0] ? "its pods serve" : "callers use"} ${expected}.`,
      certainty: "shown",
      evidence: [
        citeField(service, field, `The Service's protocol is ${protocol}`),
        ...served
          .slice(0, 1)
          .map(({ source, declared }) => citeField(source, declared.path, `The container's port is ${expected}`)),
      ],
    });
  }
  return undefined;
}

const withPort = (error: string, port: object, container = {}) =>
  tillFails(error, [workload("stock", { container }), service("stock", {}, port)], withEnv({ STOCK: "stock:8080" }));

export const SERVICE_PORT: CallCheck = {
  id: "service-port",
  explains: CONNECT_FAULTS,
  run: ({ service, port }, network) => service && checkTargetPort(service, network, port),
  examples: [
    {
      broken: withPort(REFUSED, { targetPort: "web" }),
      gives: { kind: "service-port", field: "spec.ports[0].targetPort", found: "web", expected: "8080" },
      sound: withPort(REFUSED, { targetPort: "http" }),
    },
    {
      broken: withPort("upstream connect error or disconnect/reset before headers", { targetPort: 9090 }),
      gives: { kind: "service-port", resource: "Service/depot/stock", found: "9090", certainty: "likely" },
      sound: withPort(REFUSED, { targetPort: 9090 }, { args: ["--listen=:9090"] }),
    },
  ],
};

export const SERVICE_PROTOCOL: CallCheck = {
  id: "service-protocol",
  explains: CONNECT_FAULTS,
  run: ({ service, port, isGuess }, network) =>
    service && checkProtocol(service, network, port, !isGuess && port !== undefined),
  examples: [
    {
      broken: withPort(TIMED_OUT, { protocol: "UDP" }),
      gives: { kind: "service-protocol", field: "spec.ports[0].protocol", found: "UDP", expected: "TCP" },
      sound: withPort(TIMED_OUT, {}),
    },
  ],
};
