import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { podSettingsOf } from "../cluster/pods.ts";
import { podsOf, serviceAt, workloadOf } from "../cluster/relations.ts";
import type { PlacedContainer } from "../objects/pod-spec.ts";
import { labelSelector, selects } from "../objects/selectors.ts";
import type { Labels } from "../objects/shape.ts";
import type { Protocol } from "./protocols.ts";
import { type Route, routesOf } from "./routes.ts";
import { type ConfiguredAddress, configuredAddresses } from "./settings.ts";

export type Service = ClusterObject<"Service">;

/** A port that a container declares. */
export interface DeclaredPort {
  name: string | undefined;
  number: number | undefined;
  protocol: string;
  container: PlacedContainer;
  path: string;
}

const WORKLOAD_KINDS = ["Deployment", "StatefulSet", "DaemonSet"];

/** Gives a function that works out each answer once. */
function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => (known.has(key) ? known.get(key)! : known.set(key, compute(key)).get(key)!);
}

export function declaredPorts(workload: ClusterObject): DeclaredPort[] {
  return (podSettingsOf(workload)?.containers ?? []).flatMap((container) =>
    container.ports.map(({ name, containerPort: number, protocol = "TCP" }, at) => {
      return { name, number, protocol, container, path: `${container.path}.ports[${at}]` };
    }),
  );
}

/** A cluster as calls see it: what stands behind each Service, and where workloads and routes point. */
export class Network {
  private knownRoutes: Route[] | undefined;

  constructor(readonly cluster: Cluster) {}

  get routes(): Route[] {
    this.knownRoutes ??= routesOf(this.cluster);
    return this.knownRoutes;
  }

  /** The long-running ones. In all namespaces, for null. */
  readonly workloadsIn = remembering((namespace: string | null): ClusterObject[] =>
    WORKLOAD_KINDS.flatMap((kind) => this.cluster.list(kind, namespace)),
  );

  readonly podsOf = remembering((workload: ClusterObject): ClusterObject<"Pod">[] =>
    workload.is("Pod") ? [workload] : podsOf(this.cluster, workload),
  );

  readonly addressesOf = remembering((workload: ClusterObject): ConfiguredAddress[] =>
    configuredAddresses(this.cluster, workload),
  );

  /** The labels of a workload's pods. A wide table shows only those that the workload selects by. */
  readonly labelsOf = remembering((workload: ClusterObject): Labels => {
    const labels = podSettingsOf(workload)?.labels;
    return labels?.size ? labels : (labelSelector(workload.field("spec.selector").value)?.matchLabels ?? new Map());
  });

  /** The workloads whose pods a Service selects, or would select if they ran. */
  readonly backendsOf = remembering((service: Service): ClusterObject[] => {
    const { selector } = service.fields.spec;
    if (selector.size === 0) return [];
    const ofPods = podsOf(this.cluster, service).map((pod) => workloadOf(this.cluster, pod));
    const ofTemplates = this.workloadsIn(service.namespace).filter((each) => selects(selector, this.labelsOf(each)));
    return [...new Set([...ofTemplates, ...ofPods])];
  });

  /** The Endpoints or EndpointSlices of a Service, as far as the incident shows their addresses. */
  endpointListsOf({ namespace, name }: Service): ClusterObject[] {
    const slices = this.cluster.select("EndpointSlice", namespace, new Map([["kubernetes.io/service-name", name]]));
    const endpoints = this.cluster.get("Endpoints", namespace, name);
    const lists = endpoints?.knows("subsets") ? [endpoints] : slices.filter((each) => each.knows("endpoints"));
    return lists.filter(({ isOutdated }) => !isOutdated);
  }

  /** Whether a Service has a ready endpoint. Undefined if the incident does not show it. */
  readonly isServed = remembering((service: Service): boolean | undefined => {
    const lists = this.endpointListsOf(service);
    if (lists.length > 0) return lists.some(hasReadyAddress);
    const states = this.backendsOf(service).map((each) => this.isUp(each));
    return states.includes(true) || (states.length > 0 && !states.includes(undefined) ? false : undefined);
  });

  /** Whether a workload has a ready pod. Undefined if the incident does not show it. */
  isUp(workload: ClusterObject): boolean | undefined {
    const pods = this.podsOf(workload).filter(({ health }) => health);
    if (pods.length > 0) return pods.some(({ health }) => health!.ok);
    const ready = /^\d+(?=\/)/.exec(workload.columns.get("READY") ?? "");
    return ready ? ready[0] !== "0" : undefined;
  }

  /** The Service that a name or an address leads to. A pod's address leads to a Service in front of that pod. */
  serviceAt(host: string, from: string | null): Service | undefined {
    const [pod, another] = this.cluster.atAddress(host).filter((each) => !each.is("Service"));
    if (!pod?.is("Pod") || another || pod.fields.spec.hostNetwork) return serviceAt(this.cluster, host, from);
    const workload = workloadOf(this.cluster, pod);
    return this.cluster.list("Service", pod.namespace).find((each) => this.backendsOf(each).includes(workload));
  }

  /** The Services of a namespace that speak a protocol, going by their ports. */
  serversOf({ port }: Protocol, namespace: string | null): Service[] {
    return this.cluster
      .list("Service", namespace)
      .filter(({ fields }) => fields.spec.ports.some((each) => each.port === port || each.targetPort === port));
  }
}

export function hasReadyAddress(list: ClusterObject): boolean {
  if (list.is("Endpoints")) return list.fields.subsets.some(({ addresses }) => addresses.length > 0);
  return list.is("EndpointSlice") && list.fields.endpoints.some(({ conditions }) => conditions.ready !== false);
}
