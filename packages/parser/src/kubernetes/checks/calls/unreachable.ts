// What objects alone show: a Service that leads nowhere, or a workload with no replicas, though no failed call is logged.
import type { RootCause } from "../../../model/root-cause.ts";
import { configuredDestinations, type Destination, destinationOfRoute } from "../../calls/destinations.ts";
import { declaredPorts, hasReadyAddress, type Network, type Service } from "../../calls/network.ts";
import { blameChange } from "../../changes/blame.ts";
import { changeLogOf } from "../../changes/change-log.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { pushTo } from "../../cluster/history.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { selects } from "../../objects/selectors.ts";
import { citeField, rootCause } from "../blame.ts";
import type { ObjectFailure } from "../check.ts";
import { misaddressed } from "./misaddressed.ts";
import { hasNoReplicas, scaledToZero } from "./scaled-to-zero.ts";
import { checkProtocol, checkTargetPort } from "./service-port.ts";
import { checkSelector } from "./service-selector.ts";
import { checkBackendIsMeant } from "./wrong-route.ts";

export interface Unreachable extends ObjectFailure {
  rootCause: RootCause;
  /** False if it may always have been so, and nothing shows that it is needed. */
  isFailing: boolean;
  /** The call that would fail, where the caller is at fault. */
  destination?: Destination;
}

/** The Services that running workloads and routes are set to call, with the ports. */
type Needed = Map<Service, (number | undefined)[]>;

/** The last edit of a field, with the value that it replaced. */
function lastEdit({ cluster }: Network, object: ClusterObject, field: string) {
  const edits = changeLogOf(cluster)
    .of(object.ref)
    .filter(({ tookEffect, verb }) => tookEffect && verb !== "create")
    .flatMap((change) => change.fields().map((edit) => ({ ...edit, timeUs: change.timeUs ?? undefined })));
  return edits.findLast(({ path }) => path.startsWith(field));
}

function hadEndpoints(service: Service, network: Network): boolean {
  return network
    .endpointListsOf(service)
    .some((list) => list.revisions.some((each) => hasReadyAddress(list.after(each))));
}

/** A program may listen on any port, so an undeclared target counts only where the Service's own port is declared. */
function isPlainMismatch(service: Service, cause: RootCause, network: Network): boolean {
  if (cause.kind !== "service-port" || cause.certainty === "shown") return true;
  const declared = network.backendsOf(service).flatMap(declaredPorts);
  return declared.length === 1 && service.fields.spec.ports.length === 1;
}

function checkService(
  service: Service,
  network: Network,
  ports = service.fields.spec.ports.map(({ port }) => port),
): RootCause | undefined {
  const ofPorts = ports.map((port) => checkProtocol(service, network, port) ?? checkTargetPort(service, network, port));
  return checkSelector(service, network) ?? ofPorts.find(Boolean);
}

/** An earlier revision had the same ports, and led to its pods. A port that was only added has broken nothing. */
function wasSound(service: Service, network: Network): boolean {
  const numbersOf = ({ fields }: Service): string => fields.spec.ports.map(({ port }) => port).join();
  return service.revisions.some((revision) => {
    const earlier = service.after(revision);
    const isShown = revision.source !== "manifest" && earlier.knows("spec.ports[0].targetPort");
    return isShown && numbersOf(earlier) === numbersOf(service) && !checkService(earlier, network);
  });
}

function misconfigured(service: Service, network: Network, needed: Needed): Unreachable | undefined {
  const inUse = needed.has(service) ? checkService(service, network, needed.get(service)) : undefined;
  const cause = inUse ?? checkService(service, network);
  if (!cause) return undefined;
  const isSelector = cause.kind === "service-selector";
  // One broken port of several may be one that nothing uses, such as a port for metrics.
  const isPlain =
    isSelector ||
    ((inUse !== undefined || service.fields.spec.ports.length === 1) && isPlainMismatch(service, cause, network));
  // The edit may be of the Service, or of its pods' labels or ports.
  const change = blameChange(cause, undefined, changeLogOf(network.cluster));
  const edit = change?.verb === "create" ? null : change;
  const found = { object: service, rootCause: cause, evidence: cause.evidence };
  if ((edit && isPlain) || (isSelector ? hadEndpoints(service, network) : wasSound(service, network))) {
    const what = isSelector ? "lost its endpoints" : "no longer leads to its pods' port";
    return { ...found, title: `Service ${service.name} ${what}`, fromUs: edit?.timeUs ?? undefined, isFailing: true };
  }
  const hasOwnWorkload = network.workloadsIn(service.namespace).some(({ name }) => name === service.name);
  if (!(hasOwnWorkload || inUse) || !isPlain) return undefined;
  const title = `Service ${service.name} does not lead to its pods, though no failed call is logged`;
  return { ...found, title, severity: "minor", isFailing: hasOwnWorkload && inUse?.certainty === "shown" };
}

function lostItsWorkload(service: Service, network: Network): Unreachable | undefined {
  const { selector } = service.fields.spec;
  if (selector.size === 0 || network.backendsOf(service).length > 0 || network.isServed(service)) return undefined;
  const deleted = network.cluster.everSeen.find((each) => {
    if (!each.is("Deployment", "StatefulSet", "DaemonSet") || each.namespace !== service.namespace) return false;
    const labels = each.live ? podSettingsOf(each)?.labels : undefined;
    // A request to delete holds no labels, so then the name has to tell.
    const isDeleted = each.revisions.findLast(({ tookEffect }) => tookEffect)?.request?.verb === "delete";
    return labels ? selects(selector, labels) : isDeleted && each.name === service.name;
  });
  if (!deleted && !hadEndpoints(service, network)) return undefined;
  const evidence = [citeField(service, "spec.selector", "No pod has these labels")];
  const text = deleted
    ? `${deleted.kind} ${deleted.name}, whose pods it selects, is gone.`
    : "The pods that it selects are gone.";
  return {
    object: service,
    title: `Service ${service.name} lost its endpoints`,
    evidence,
    fromUs: deleted?.revisions.at(-1)?.timeUs ?? undefined,
    rootCause: rootCause({
      kind: "dependency-down",
      resource: (deleted ?? service).ref,
      text,
      certainty: "likely",
      evidence,
    }),
    isFailing: true,
  };
}

function withoutReplicas(workload: ClusterObject, network: Network, needed: Needed): Unreachable | undefined {
  const { cluster } = network;
  const services = cluster
    .list("Service", workload.namespace)
    .filter((each) => network.backendsOf(each).includes(workload));
  // An operator or KEDA scales to zero by design, and a Service may have moved to another workload.
  const isScaler = ({ value }: ClusterObject): boolean => JSON.stringify(value).includes(`"name":"${workload.name}"`);
  const isManaged = workload.owner !== undefined || cluster.list("ScaledObject", workload.namespace).some(isScaler);
  if (isManaged || services.some((each) => !network.backendsOf(each).every(hasNoReplicas))) return undefined;
  const edit = lastEdit(network, workload, "spec.replicas");
  if (!edit && !services.some((each) => needed.has(each))) return undefined;
  const cause = scaledToZero(workload, Number(edit?.before) || undefined);
  const effect = services[0] ? `, so Service ${services[0].name} has no endpoints` : "";
  return {
    object: workload,
    title: `${workload.name} ${edit ? "lost all its" : "has no"} replicas${effect}`,
    evidence: cause.evidence,
    rootCause: cause,
    fromUs: edit?.timeUs,
    severity: edit ? undefined : "minor",
    isFailing: edit !== undefined,
  };
}

function misrouted(network: Network): Unreachable[] {
  return network.routes.flatMap((route) => {
    // Without a failed request, the route's own name has to bear its path out.
    const cause = route.id === undefined ? undefined : checkBackendIsMeant(route, network, true);
    if (!cause) return [];
    const title = `The route ${route.id} may lead to the wrong Service, though no failed request is logged`;
    return {
      object: route.holder,
      title,
      evidence: cause.evidence,
      rootCause: cause,
      severity: "minor",
      isFailing: false,
    };
  });
}

export function findUnreachable(network: Network): Unreachable[] {
  const workloads = network.workloadsIn(null);
  const running = workloads.filter((each) => !hasNoReplicas(each));
  const destinations = [
    ...running.flatMap((each) => configuredDestinations(each, network)),
    ...network.routes.map((route) => destinationOfRoute(route, network)),
  ];
  const needed: Needed = new Map();
  for (const { service, port } of destinations) if (service) pushTo(needed, service, port);
  const services = network.cluster.list("Service").filter(({ live }) => live);
  return [
    ...services.flatMap((each) => misconfigured(each, network, needed) ?? lostItsWorkload(each, network) ?? []),
    ...workloads
      .filter((each) => each.live && hasNoReplicas(each))
      .flatMap((each) => withoutReplicas(each, network, needed) ?? []),
    ...misrouted(network),
    ...running.filter(({ live }) => live).flatMap((each) => misaddressed(each, network)),
  ];
}
