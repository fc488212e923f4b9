// Gathers the lines that report calls. Only the first loop is over entries: the rest works on sets of similar entries.
import { type Caller, callerOf, type Target } from "../../kubernetes/calls/destinations.ts";
import { byPrecedence, type Fault, REJECTIONS } from "../../kubernetes/calls/faults.ts";
import { declaredPorts, type Network } from "../../kubernetes/calls/network.ts";
import { type Protocol, protocolOf } from "../../kubernetes/calls/protocols.ts";
import { addressOfRequest, faultOfRequest, pathOfRequest, REQUEST } from "../../kubernetes/calls/requests.ts";
import { takesPath } from "../../kubernetes/calls/routes.ts";
import { isCallWording } from "../../kubernetes/calls/wordings.ts";
import type { ClusterObject } from "../../kubernetes/cluster/cluster-object.ts";
import { workloadOf } from "../../kubernetes/cluster/relations.ts";
import type { Values } from "../../kubernetes/wordings/wording.ts";
import { groupBy } from "../../resolve/group-by.ts";
import type { EntryIndex, StreamIndex } from "../../scan/table.ts";
import type { IncidentView } from "../incident-view.ts";
import type { KindSignal } from "../signals.ts";

/** One stream's calls to one target, with one outcome. */
export interface Calls {
  stream: StreamIndex;
  writer: Caller;
  target: Target;
  /** Undefined for requests that were answered. */
  fault: Fault | undefined;
  /** They are access lines, so the calls that went well are logged too. */
  isAccessLog: boolean;
  /** In order of time. */
  entries: EntryIndex[];
}

export interface CollectedCalls {
  calls: Calls[];
  /** The servers that report being full or read-only, in their own log or through a probe. */
  suspects: Set<ClusterObject>;
}

/** A path is read from the stored text, once for each shape and status. */
const MAX_PATHS_READ = 3000;

/** A tree with a level for the stream, one for the shape, and one for each signal. */
interface Alike {
  next: Map<number, Alike> | undefined;
  entries: EntryIndex[] | undefined;
}

function childOf(parent: Alike, key: number): Alike {
  parent.next ??= new Map();
  let child = parent.next.get(key);
  if (child === undefined) {
    child = { next: undefined, entries: undefined };
    parent.next.set(key, child);
  }
  return child;
}

function alikeEntries({ input, signals }: IncidentView): EntryIndex[][] {
  const { order, table, signalLists } = input;
  const { offsets, items } = signalLists;
  const isOfCall = Uint8Array.from(signals, ({ wording }) => Number(wording === REQUEST || isCallWording(wording)));
  const root: Alike = { next: undefined, entries: undefined };
  const sets: EntryIndex[][] = [];
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    let alike: Alike | undefined;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      if (isOfCall[items[at]!] === 0) continue;
      alike = childOf(alike ?? childOf(childOf(root, table.stream[entry]!), table.shape[entry]!), items[at]!);
    }
    if (alike === undefined) continue;
    if (alike.entries === undefined) {
      alike.entries = [];
      sets.push(alike.entries);
    }
    alike.entries.push(entry);
  }
  return sets;
}

/** Undefined for a node's own programs, whose calls have rules of their own. */
function writerOf(incident: IncidentView, stream: StreamIndex): Caller | undefined {
  const { cluster, resources, streamPod, streamWorkload, streamNode, table } = incident.input;
  const known = [streamWorkload[stream]!, streamPod[stream]!].filter((resource) => resource !== -1);
  const object = known.map((resource) => incident.objects.objectOf(resource)).findLast(Boolean);
  const workload = object && workloadOf(cluster, object);
  // A table of pods shows no owners, and the pod's name then gives its workload.
  if (workload && (!workload.is("Pod") || known.length === 1)) return callerOf(workload);
  const { component, origin } = table.streams[stream]!;
  const resource = resources[known[0] ?? -1];
  if (!resource) {
    return streamNode[stream] === -1 ? { name: component, namespace: null, ref: undefined, workload } : undefined;
  }
  const { name, namespace } = resource;
  const ofWorkload = origin.workloadKind ?? (/-\d+$/.test(origin.pod ?? "") ? "StatefulSet" : "Deployment");
  const ref = [resource.kind === "pod" ? "Pod" : ofWorkload, namespace, name].filter(Boolean).join("/");
  return { name, namespace, ref, workload };
}

function addressIn({ host, port }: Values = {}): Target {
  return { host: host?.toLowerCase(), port: Number(port) || undefined };
}

function readError(signals: KindSignal[], text: string): Pick<Calls, "fault" | "target"> {
  const matches = signals
    .flatMap(({ wording, values }) => (isCallWording(wording) ? { fault: wording.fault, values } : []))
    .sort((a, b) => byPrecedence(a.fault, b.fault));
  const named = matches.filter(({ values }) => values.host !== undefined);
  // Go names the URL first and then the address that it dialled. A lookup's error has no port, and its URL may.
  const withPort = named.find(({ values }) => values.port && values.host === named[0]!.values.host);
  return {
    fault: matches[0]!.fault,
    target: { ...addressIn((withPort ?? named[0])?.values), protocol: protocolOf(text) },
  };
}

function readRequest(
  values: Values,
  writer: Caller,
  network: Network,
  readPath: () => string | undefined,
): Target | undefined {
  const { upstreamName } = values;
  const address = addressIn(addressOfRequest(values));
  const isProxy = upstreamName !== undefined || address.host !== undefined;
  const path = network.routes.length > 0 ? readPath() : undefined;
  const route = network.routes.find((each) => {
    const { namespace } = each.holder;
    if (path === undefined || !takesPath(each, path)) return false;
    // ingress-nginx names an upstream NAMESPACE-SERVICE-PORT.
    if (upstreamName !== undefined) return upstreamName === `${namespace}-${each.host}-${each.port}`;
    if (address.host !== undefined && network.serviceAt(address.host, writer.namespace)) {
      return network.serviceAt(each.host, namespace) === network.serviceAt(address.host, writer.namespace);
    }
    return each.prefix.length > 1 && (isProxy || namespace === (writer.namespace ?? namespace));
  });
  if (route) return { route, host: route.host };
  if (upstreamName === undefined) return isProxy ? address : undefined;
  const [, name = upstreamName, port] = /^(.+)-(\w+)$/.exec(upstreamName) ?? [];
  const service = network.cluster.list("Service").find((each) => `${each.namespace}-${each.name}` === name);
  return addressIn({ host: service ? `${service.name}.${service.namespace}` : name, port });
}

function serves({ workload, name }: Caller, protocol: Protocol): boolean {
  const ports = workload ? declaredPorts(workload) : [];
  return ports.length > 0 ? ports.some(({ number }) => number === protocol.port) : protocol.words.test(name);
}

/**
 * Another rule knows the line as a failure that goes on, such as a probe's or a pull's. One that reports a single moment,
 * such as a crash, may still name the call behind it.
 */
function isKnownOtherwise(signals: KindSignal[]): boolean {
  return signals.some(({ noise, signOf }) => noise || signOf.some(({ timing }) => timing !== "moment"));
}

/** A driver logs its own error, such as "link failure", both with and without the reason. The bare one takes the reason. */
function withReasons(all: Calls[]): Calls[] {
  const isBare = ({ fault, target }: Calls): boolean => fault === "unavailable" && target.host === undefined;
  const keyOf = ({ stream, target }: Calls): string => `${stream} ${target.protocol?.name}`;
  const reasons = groupBy(
    all.filter((each) => each.target.protocol && !isBare(each)),
    keyOf,
  );
  return all.map((each) =>
    isBare(each) ? { ...(reasons.get(keyOf(each))?.[0] ?? each), entries: each.entries } : each,
  );
}

function merged(incident: IncidentView, network: Network, all: Calls[]): Calls[] {
  const { timeUs } = incident.input;
  const keyOf = ({ stream, fault, isAccessLog, target: { host, port, protocol, route } }: Calls): string =>
    [stream, fault, isAccessLog, host, port, protocol?.name, route && network.routes.indexOf(route)].join();
  return Array.from(groupBy(all, keyOf).values(), (alike) => {
    if (alike.length === 1) return alike[0]!;
    return {
      ...alike[0]!,
      entries: alike.flatMap(({ entries }) => entries).sort((a, b) => timeUs[a]! - timeUs[b]! || a - b),
    };
  });
}

export function collectCalls(incident: IncidentView, network: Network): CollectedCalls {
  const { table, cluster, messageOf } = incident.input;
  const writers = new Map<StreamIndex, Caller | undefined>();
  const suspects = new Set<ClusterObject>();
  const all: Calls[] = [];
  let pathsLeft = MAX_PATHS_READ;
  for (const entries of alikeEntries(incident).sort((a, b) => b.length - a.length)) {
    const first = entries[0]!;
    const stream = table.stream[first]!;
    if (!writers.has(stream)) writers.set(stream, writerOf(incident, stream));
    const writer = writers.get(stream);
    const signals = incident.signalsOf(first);
    const request = signals.find(({ wording }) => wording === REQUEST)?.values;
    if (request) {
      const readPath = () => (pathsLeft-- > 0 ? pathOfRequest(messageOf(first)) : undefined);
      const target = writer && readRequest(request, writer, network, readPath);
      if (target) all.push({ stream, writer, target, fault: faultOfRequest(request), isAccessLog: true, entries });
      continue;
    }
    const { fault, target } = readError(signals, table.shapes[table.shape[first]!]!.text);
    const isOwnState = fault === "full" || fault === "read-only";
    if (incident.isEvent(first) || incident.isSnapshot(first)) {
      const named = isOwnState ? entries.flatMap((entry) => incident.namedBy(entry)) : [];
      for (const pod of named.map((each) => incident.objects.objectOf(each)))
        if (pod) suspects.add(workloadOf(cluster, pod));
    } else if (
      writer &&
      target.protocol &&
      serves(writer, target.protocol) &&
      (REJECTIONS.includes(fault!) || !target.host)
    ) {
      // A server logs the calls that it turns down in the same words as its clients do.
      if (isOwnState && writer.workload) suspects.add(writer.workload);
    } else if (writer && !isKnownOtherwise(signals)) {
      all.push({ stream, writer, target, fault, isAccessLog: false, entries });
    }
  }
  return { calls: merged(incident, network, withReasons(all)), suspects };
}
