// For each kind of root cause: the objects and fields whose change can bring it about.

import { parseQuantity } from "../../model/quantity.ts";
import type { CauseKind, RootCause } from "../../model/root-cause.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { formatPath, stepsOf, valueAt } from "../cluster/path.ts";
import { podSettingsOf } from "../cluster/pods.ts";
import { labelSelector, selects } from "../objects/selectors.ts";
import type { ChangeLog } from "./change-log.ts";
import { type FieldChange, valueText } from "./diff.ts";
import { inRolloutOrder } from "./rollouts.ts";

const WORKLOADS = ["Deployment", "StatefulSet", "DaemonSet"];

export interface Suspect {
  ref: string;
  /** Parts of a field's path. `[*]` stands for any element of a list. Without any, only a deletion is suspected. */
  paths: string[];
  /** Whether this change of the field can do the harm. */
  harms?(field: FieldChange): boolean;
  /** The cause lies in this object, so its creation counts, and a request whose content is not known may. */
  isAtFault?: true;
}

/** A root cause, with what is needed to find its suspects. */
class Case {
  readonly object: ClusterObject | undefined;
  private readonly words: ReadonlySet<string>;

  constructor(
    readonly cause: RootCause,
    readonly log: ChangeLog,
  ) {
    this.object = log.objectOf(cause.resource ?? "");
    const text = [cause.text, cause.found, cause.expected].join(" ");
    this.words = new Set([/[\w./-]*\w/g, /[\w-]+/g].flatMap((word) => text.match(word) ?? []));
  }

  /** The cause's field, with a list's element by its name, since positions shift. */
  get field(): string {
    const steps = stepsOf(this.cause.field ?? "");
    const parts = steps.map((step, at) => {
      if (typeof step === "string") return formatPath(["_", step]).slice(1);
      return `[${valueAt(this.object?.value, [...steps.slice(0, at + 1), "name"]) ?? "*"}]`;
    });
    return parts.join("").replace(/^\./, "");
  }

  mentions(value: unknown): boolean {
    return this.words.has(String(value));
  }

  /** Fields of the object at fault. */
  own(paths: string[], harms?: Suspect["harms"]): Suspect[] {
    const ref = this.cause.resource;
    return ref === null ? [] : [{ ref, paths: paths.filter(Boolean), isAtFault: true, ...(harms && { harms }) }];
  }

  /** All that were ever seen. Unless they have no namespace, those beside the object at fault. */
  all(...kinds: string[]): ClusterObject[] {
    const [, namespace, name] = this.cause.resource?.split("/") ?? [];
    const isNear = (each: ClusterObject): boolean => !name || each.namespace === null || each.namespace === namespace;
    return this.log.cluster.everSeen.filter((each) => kinds.includes(each.kind) && isNear(each));
  }

  /** The objects that the cause names with their kind, such as "Secret db-login". */
  named(...kinds: string[]): ClusterObject[] {
    return this.all(...kinds).filter(({ kind, name }) => this.mentions(kind) && this.mentions(name));
  }

  /** The workloads whose pods a Service or a budget selects, whether or not they have any now. */
  workloadsBehind(object: ClusterObject | undefined): ClusterObject[] {
    const selector = object?.is("Service")
      ? object.fields.spec.selector
      : labelSelector(valueAt(object?.value, "spec.selector"));
    if (!selector || (selector instanceof Map && selector.size === 0)) return [];
    return this.all(...WORKLOADS).filter((each) => {
      const labels = each.namespace === object!.namespace ? podSettingsOf(each)?.labels : undefined;
      return labels !== undefined && selects(selector, labels);
    });
  }
}

function others(objects: ClusterObject[], paths: string[], harms?: Suspect["harms"]): Suspect[] {
  return objects.map(({ ref }) => ({ ref, paths, ...(harms && { harms }) }));
}

const amountOf = (value: unknown): number | undefined => parseQuantity(valueText(value) ?? undefined);
const raises = ({ before, after }: FieldChange): boolean => (amountOf(after) ?? 0) > (amountOf(before) ?? 0);
/** No limit is the highest. */
const lowers = ({ before, after }: FieldChange): boolean =>
  (amountOf(after) ?? Number.POSITIVE_INFINITY) < (amountOf(before) ?? Number.POSITIVE_INFINITY);
const sets = ({ after }: FieldChange): boolean => after !== undefined;
const removes = ({ after }: FieldChange): boolean => after === undefined;
const cordons = ({ after }: FieldChange): boolean => after === true;
const empties = ({ after }: FieldChange): boolean => after === 0;

/** The last key of a path: `zone` of `metadata.labels.zone`. */
const keyOf = ({ path }: FieldChange): string => String(stepsOf(path).at(-1));

/** A field that names another object, and not a container, a variable or a volume. */
const REFERENCE = /(?:Name|[^\]]\.name)$/;
const TEMPLATE_LABELS = "spec.template.metadata.labels";

function addsNamedTaint(found: Case): Suspect["harms"] {
  return ({ path, after }) => {
    const key = valueAt(after, "key") ?? /^spec\.taints\[(\D.*)\]/.exec(path)?.[1];
    return after !== undefined && found.mentions(key);
  };
}

/** A probe or a Service leads to a container's port, so a change at either end can part them. */
function probe(found: Case, ...siblings: string[]): Suspect[] {
  const [, container = "", name = "Probe"] = /^(.*?)(\w+Probe)/.exec(found.field) ?? [];
  return found.own([name, ...siblings].map((path) => container + path));
}

function servicePorts(found: Case): Suspect[] {
  return [...found.own(["spec.ports"]), ...others(found.workloadsBehind(found.object), ["containers[*].ports"])];
}

/** A setting may stand in a ConfigMap or an Ingress, which the cause then cites first. */
function address(found: Case): Suspect[] {
  const { object, path } = found.cause.evidence.find((line) => line.object && line.path) ?? {};
  const isElsewhere = object && path && /^(?:ConfigMap|Ingress|HTTPRoute)\//.test(object);
  if (!isElsewhere) return found.own([found.field.replace(/\.value$/, "")]);
  return [{ ref: object, paths: [path.replace(/\[\d+\]/g, "[*]")], isAtFault: true }];
}

/** The namespace became stricter, or a workload that now fails asked for more. */
function podSecurity(found: Case): Suspect[] {
  const name = found.cause.resource!.slice("Namespace/".length);
  const failing = found.all(...WORKLOADS).filter(({ namespace, health }) => namespace === name && health?.ok === false);
  return [
    ...found.own(['metadata.labels["pod-security.kubernetes.io/enforce'], sets),
    ...others(failing, ["securityContext", "hostNetwork", "hostPID", "hostIPC", "hostPath", "hostPort"]),
  ];
}

/** The webhook's configuration, its Service, or the workload that answers there. */
function webhook(found: Case): Suspect[] {
  const paths = ["clientConfig", "failurePolicy", "rules", "namespaceSelector", "objectSelector"];
  const references = found.object?.references ?? [];
  const services = references.flatMap(
    ({ namespace, name }) => found.log.objectOf(`Service/${namespace}/${name}`) ?? [],
  );
  return [
    ...found.own(paths.map((path) => `webhooks[*].${path}`)),
    ...others(services, ["spec.selector", "spec.ports"]),
    ...others(
      services.flatMap((service) => found.workloadsBehind(service)),
      ["spec.replicas"],
      empties,
    ),
  ];
}

/** The pods of the newest template fail, while those of an older one are ready. */
function newTemplate(found: Case): Suspect[] {
  const ready = inRolloutOrder(found.log.setsOf(found.cause.resource ?? "")).map(({ value }) => {
    return Boolean(valueAt(value, "status.readyReplicas"));
  });
  if (ready.at(-1) !== false || !ready.includes(true)) return [];
  return others(found.object ? [found.object] : [], ["spec.template.spec"]);
}

const SUSPECTS: Partial<Record<CauseKind, (found: Case) => Suspect[]>> = {
  "missing-object": (found) => [
    ...found.own(["spec.template.spec"], ({ path, after }) => after === found.cause.found && REFERENCE.test(path)),
    ...found.own(["configMapKeyRef.key", "secretKeyRef.key"], ({ after }) => found.mentions(after)),
    ...others(found.named("ConfigMap", "Secret"), ["data"], (field) => removes(field) && found.mentions(keyOf(field))),
    ...others(found.named("ServiceAccount", "PersistentVolumeClaim", "Service", "PriorityClass", "RuntimeClass"), []),
  ],
  "quota-full": (found) =>
    found.own(["spec.hard"], (field) => lowers(field) && (found.cause.field ?? keyOf(field)).includes(keyOf(field))),
  "admission-denied": (found) =>
    found.cause.resource?.startsWith("Namespace/") ? podSecurity(found) : found.own(["spec", "webhooks"]),
  "webhook-down": webhook,
  "scaled-to-zero": (found) => found.own(["spec.replicas"], empties),
  "disruption-budget": (found) => [
    ...found.own(["spec.minAvailable", "spec.maxUnavailable", "spec.selector"], sets),
    ...others(
      found.workloadsBehind(found.object),
      ["spec.replicas"],
      (field) => field.before !== undefined && lowers(field),
    ),
  ],
  "nodes-cordoned": (found) => {
    const cordoned = found
      .all("Node")
      .filter(({ name, value }) => found.mentions(name) || valueAt(value, "spec.unschedulable"));
    return cordoned.map(({ ref }) => ({ ref, paths: ["spec.unschedulable"], harms: cordons, isAtFault: true }));
  },
  "placement-unmet": (found) => [
    ...found.own([
      /nodeSelector|\w+Affinity|tolerations|topologySpreadConstraints/.exec(found.field)?.[0] ?? found.field,
    ]),
    ...others(found.all("Node"), ["metadata.labels"], (field) => {
      return found.mentions(keyOf(field)) && (removes(field) || found.mentions(field.before));
    }),
    ...(/tolerations/.test(found.field) ? others(found.all("Node"), ["spec.taints"], addsNamedTaint(found)) : []),
  ],
  // A container with a limit and no request asks for its limit.
  "request-too-large": (found) => {
    const path = found.field.replace(/^.*?(?=(?:requests|limits)\.\w+$)/, "");
    const requested = found.own([path], raises);
    const limited = found.own(
      [path.replace("requests", "limits")],
      (field) => raises(field) && found.mentions(field.after),
    );
    return [...requested, ...limited];
  },
  "node-tainted": (found) => found.own(["spec.taints"], addsNamedTaint(found)),
  "claim-unmatched": (found) => [
    ...found.own([found.field]),
    ...others(found.named("StorageClass", "PersistentVolume"), []),
  ],
  "registry-denied": (found) => [...found.own([found.field, "imagePullSecrets"]), ...others(found.named("Secret"), [])],
  "memory-limit": (found) => found.own([found.field], lowers),
  "probe-port": (found) => probe(found, "ports"),
  "probe-protocol": (found) => probe(found),
  "probe-timing": (found) => probe(found, "startupProbe"),
  "port-conflict": (found) => found.own(["containers[*].ports"], sets),
  "file-permission": (found) => found.own(["securityContext"]),
  "service-selector": (found) => {
    const selector = found.object?.is("Service") ? found.object.fields.spec.selector : undefined;
    const workloads = found.all(...WORKLOADS).filter((each) => podSettingsOf(each) !== undefined);
    const unselects = (field: FieldChange): boolean =>
      field.before !== undefined && selector?.get(keyOf(field)) === field.before;
    return [...found.own(["spec.selector"]), ...others(workloads, [TEMPLATE_LABELS], unselects)];
  },
  "service-port": servicePorts,
  "service-protocol": servicePorts,
  "wrong-host": (found) => [
    ...address(found),
    ...others(
      found.all("Service").filter(({ name }) => found.mentions(name)),
      [],
    ),
  ],
  "wrong-port": (found) => [...address(found), ...others(found.named("Service"), ["spec.ports[*].port"])],
  "wrong-route": address,
  "dns-broken": (found) => found.own([found.field, "dnsPolicy", "dnsConfig"]),
  "traffic-denied": (found) => found.own(["spec"]),
  "dependency-down": (found) => found.own(["spec.replicas"], empties),
  "component-down": () => [],
  "own-error": newTemplate,
};

export function suspectsOf(cause: RootCause, log: ChangeLog): Suspect[] {
  const found = new Case(cause, log);
  return SUSPECTS[cause.kind]?.(found) ?? found.own([found.field]);
}
