// Who calls whom, from errors, access lines and configured addresses.
import {
  type Caller,
  configuredDestinations,
  type Destination,
  destinationOfRoute,
  targetName,
} from "../../kubernetes/calls/destinations.ts";
import { FAULTS } from "../../kubernetes/calls/faults.ts";
import type { Network } from "../../kubernetes/calls/network.ts";
import { isLoopback } from "../../kubernetes/calls/settings.ts";
import type { CallNode } from "../../model/api/calls.ts";
import { groupBy } from "../../resolve/group-by.ts";
import { stableId } from "../../resolve/stable-id.ts";
import type { CallGraph, StoredCallEdge } from "../../resolve/types.ts";
import type { ExplainedCalls } from "./explain.ts";
import type { Story } from "./findings.ts";

/** A scanner's log may name any number of addresses. Those with the most lines are kept. */
const MAX_EDGES = 5000;

interface Link {
  from: CallNode;
  to: CallNode;
  isConfigured: boolean;
  calls?: ExplainedCalls;
}

function nodeOfCaller({ name, namespace, ref, workload }: Caller, network: Network): CallNode {
  const isUp = (workload && network.isUp(workload)) ?? null;
  return { id: ref ?? `writer/${name}`, name, namespace, object: workload?.ref ?? null, isUp };
}

/** A Service in front of one workload is drawn as that workload, so that its own calls go on from there. */
function nodeOfTarget(destination: Destination, network: Network): CallNode {
  const { service, backends } = destination;
  const object = backends.length === 1 ? backends[0] : service;
  if (!object) {
    const name = destination.host ?? destination.protocol?.name ?? targetName(destination);
    return { id: `address/${name}`, name, namespace: null, object: null, isUp: null };
  }
  const isUp = object === service ? network.isServed(service) : network.isUp(object);
  return { id: object.ref, name: object.name, namespace: object.namespace, object: object.ref, isUp: isUp ?? null };
}

/** A 404 is an ordinary answer, unless a wrong route explains it. */
function hasFailed({ fault, isAccessLog, cause }: ExplainedCalls): boolean {
  return fault !== undefined && (fault !== "not-served" || !isAccessLog || cause !== undefined);
}

function linksOf(network: Network, all: ExplainedCalls[]): Link[] {
  const linkTo = (destination: Destination): Link => ({
    from: nodeOfCaller(destination.caller, network),
    to: nodeOfTarget(destination, network),
    isConfigured: Boolean(destination.address ?? destination.route),
  });
  const logged = all.flatMap((calls) => {
    const { destination, cause } = calls;
    return destination && (cause || !isLoopback(destination.host ?? "")) ? { ...linkTo(destination), calls } : [];
  });
  const configured = [
    ...network.workloadsIn(null).flatMap((each) => configuredDestinations(each, network)),
    ...network.routes.map((route) => destinationOfRoute(route, network)),
  ];
  // Much that looks like an address is none, so only those that lead to a Service count.
  const links = [...logged, ...configured.filter(({ service }) => service).map(linkTo)];
  return links.filter(({ from, to }) => from.id !== to.id);
}

function lineCount(links: Link[]): number {
  return links.reduce((sum, { calls }) => sum + (calls?.entries.length ?? 0), 0);
}

export function callGraphOf(network: Network, all: ExplainedCalls[], stories: Story[], entryCount: number): CallGraph {
  const findingOf = new Map(
    stories.flatMap(({ calls, candidate }) => calls.map((each) => [each, candidate.finding.id])),
  );
  const byEdge = [...groupBy(linksOf(network, all), ({ from, to }) => `${from.id} ${to.id}`)]
    .sort(([, a], [, b]) => lineCount(b) - lineCount(a))
    .slice(0, MAX_EDGES);
  const callOf = new Uint32Array(entryCount);
  const edges = byEdge.map(([key, links], edge): StoredCallEdge => {
    const logged = links.flatMap(({ calls }) => calls ?? []);
    for (const calls of logged) {
      const value = 2 * edge + (hasFailed(calls) ? 2 : 1);
      for (const entry of calls.entries) callOf[entry] = value;
    }
    const failed = logged.filter(hasFailed).sort((a, b) => b.entries.length - a.entries.length);
    const worst = failed.find((each) => findingOf.has(each)) ?? failed[0];
    return {
      id: stableId(key),
      from: links[0]!.from.id,
      to: links[0]!.to.id,
      isConfigured: links.some(({ isConfigured }) => isConfigured),
      reason: worst ? FAULTS[worst.fault!] : null,
      finding: (worst && findingOf.get(worst)) ?? null,
    };
  });
  const nodes = new Map(byEdge.flatMap(([, [link]]) => [link!.from, link!.to]).map((node) => [node.id, node]));
  return { nodes: [...nodes.values()], edges, callOf };
}
