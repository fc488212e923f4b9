// Where a call went. An error may name no address, or one that a program further on called.
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { mostAlike } from "./likeness.ts";
import type { Network, Service } from "./network.ts";
import type { Protocol } from "./protocols.ts";
import type { Route } from "./routes.ts";
import { type ConfiguredAddress, formatAddress, isLoopback } from "./settings.ts";

export interface Caller {
  name: string;
  namespace: string | null;
  /** As "KIND/NAMESPACE/NAME". Undefined for a log that does not say whose it is. */
  ref: string | undefined;
  /** Undefined if the incident does not hold it. */
  workload: ClusterObject | undefined;
}

/** What a line says of where a call went. */
export interface Target {
  host?: string | undefined;
  port?: number | undefined;
  protocol?: Protocol | undefined;
  route?: Route | undefined;
}

export interface Destination extends Target {
  /** Who made the call. gRPC passes errors back, so this may not be who logged it. */
  caller: Caller;
  /** The caller's setting that leads there. */
  address?: ConfiguredAddress | undefined;
  service: Service | undefined;
  /** The workloads that should answer. */
  backends: ClusterObject[];
  /** The line does not say where the call went, and this is one of the places that the caller is set to call. */
  isGuess: boolean;
}

/** How many programs an error may have been passed back through. */
const MAX_HOPS = 3;

export function callerOf(workload: ClusterObject): Caller {
  return { name: workload.name, namespace: workload.namespace, ref: workload.ref, workload };
}

export function targetName(destination: Destination): string {
  const { service, backends, host, protocol } = destination;
  const named = service?.name ?? backends[0]?.name ?? (host === undefined ? undefined : formatAddress(destination));
  return named ?? (protocol ? `its ${protocol.name} server` : "what it calls");
}

function locate(caller: Caller, target: Target, network: Network): Destination {
  const { host = "" } = target;
  const service = network.serviceAt(host, caller.namespace);
  const backends = service ? network.backendsOf(service) : [];
  return { ...target, caller, service, backends, isGuess: false };
}

export function configuredDestinations(workload: ClusterObject, network: Network): Destination[] {
  return network.addressesOf(workload).map((address) => {
    return { ...locate(callerOf(workload), { host: address.host, port: address.port }, network), address };
  });
}

/** What a workload is set to call, then what those are set to call, and so on. */
function reachableFrom(workload: ClusterObject | undefined, network: Network): Destination[] {
  const found: Destination[] = [];
  const seen = new Set(workload ? [workload] : []);
  for (let hop = 0, callers = [...seen]; hop < MAX_HOPS; hop++) {
    const next = callers.flatMap((each) => configuredDestinations(each, network));
    found.push(...next);
    callers = next.flatMap(({ backends }) => backends).filter((each) => !seen.has(each) && seen.add(each));
  }
  return found;
}

function isSamePlace(configured: Destination, called: Destination): boolean {
  const [host = "", other = ""] = [configured.host, called.host];
  const isSameHost = called.service
    ? configured.service === called.service
    : host === other || (isLoopback(host) && isLoopback(other));
  return isSameHost && (configured.port === called.port || configured.port === undefined || called.port === undefined);
}

/** Of the servers that speak a protocol, the one that a caller uses, if anything tells them apart. */
function serverFor(
  caller: Caller,
  services: Service[],
  network: Network,
  suspects: Set<ClusterObject>,
): ClusterObject | undefined {
  const servers = [...new Set(services.flatMap((each) => network.backendsOf(each)))];
  const others = network
    .workloadsIn(caller.namespace)
    .filter((each) => each !== caller.workload && !servers.includes(each));
  const choices = [
    servers,
    [mostAlike(servers, [`${caller.name}-db`]) ?? []].flat(),
    servers.filter((each) => suspects.has(each)),
    // A server that is named after another workload is that one's.
    servers.filter((server) => !others.some(({ name }) => server.name.startsWith(name))),
  ];
  return choices.find(({ length }) => length === 1)?.[0];
}

/** A route's calls are made by the gateway that mounts its file, or else by its Ingress. */
export function destinationOfRoute(route: Route, network: Network): Destination {
  const { holder, host, port } = route;
  const workloads = network.workloadsIn(holder.namespace);
  const gateway =
    holder.is("ConfigMap") && network.cluster.referrersOf(holder).find((each) => workloads.includes(each));
  const caller = gateway ? callerOf(gateway) : { ...callerOf(holder), workload: undefined };
  return locate(caller, { route, host, port: typeof port === "number" ? port : undefined }, network);
}

/**
 * One destination where the line and the objects settle it, or else all that the writer may have called, as guesses.
 * `suspects` are the servers that report this fault themselves.
 */
export function destinationsOf(
  writer: Caller,
  target: Target,
  network: Network,
  suspects: Set<ClusterObject>,
): Destination[] {
  const { host, protocol, route } = target;
  if (route) return [destinationOfRoute(route, network)];
  const reachable = reachableFrom(writer.workload, network);
  if (host !== undefined) {
    const called = locate(writer, target, network);
    const configured = reachable.find((each) => isSamePlace(each, called));
    return [configured ? { ...configured, port: called.port ?? configured.port, protocol } : called];
  }
  if (!protocol) return reachable.map((each) => ({ ...each, isGuess: true }));
  const services = network.serversOf(protocol, writer.namespace);
  const configured = reachable.filter(({ service, port, address }) => {
    return services.includes(service!) || port === protocol.port || protocol.words.test(address!.variable.name);
  });
  if (configured.length > 0) return configured.map((each) => ({ ...each, protocol, isGuess: configured.length > 1 }));
  const server = serverFor(writer, services, network, suspects);
  const [service, another] = services.filter((each) => server && network.backendsOf(each).includes(server));
  return [
    {
      caller: writer,
      protocol,
      service: another ? undefined : service,
      backends: server ? [server] : [],
      isGuess: false,
    },
  ];
}
