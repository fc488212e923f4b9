// What the columns of `kubectl get` say of each kind, under the API's paths. Null means "not set".
import { DEFAULT_CLASS_ANNOTATION } from "../../../kubernetes/objects/kinds/storage-class.ts";
import { integer, integerOrText } from "../../../kubernetes/objects/shape.ts";
import { parseIngressPoint } from "./describe-network.ts";
import type { Cells } from "./header.ts";
import {
  commaList,
  parseAccessModes,
  parseClaimRef,
  parseKindAndName,
  parseLabels,
  parsePort,
  parseSelector,
} from "./notations.ts";

/** A cell's value: undefined if the table has no such column, and null if the cell is empty. */
export type CellReader = <T = string>(column: string, parse?: (text: string) => T) => T | null | undefined;

export interface TableKind {
  kind: string;
  /** Each set of columns tells the kind. */
  headers: string[];
  /** What the receipt calls the table, if its rows give entries. */
  format?: string;
  /** Without this, a row is one whose AGE is an age. */
  isRow?(cells: Cells): boolean;
  read?(cell: CellReader, cells: Cells): object;
}

const statusIs =
  (pattern: RegExp) =>
  (cells: Cells): boolean =>
    pattern.test(cells.get("STATUS") ?? "");
/** One side of "2/3". */
const part =
  (side: number) =>
  (text: string): number | undefined =>
    integer(text.split("/")[side]);
const storageOf = (storage: string): object => ({ storage });
const PHASES = new Map([
  ["Running", "Running"],
  ["Pending", "Pending"],
  ["ContainerCreating", "Pending"],
  ["Completed", "Succeeded"],
  ["Evicted", "Failed"],
]);

function readPod(cell: CellReader, cells: Cells): object {
  const [ready, total] = cells.get("READY")!.split("/");
  const conditions = [{ type: "Ready", status: ready === total ? "True" : "False" }];
  return {
    spec: { nodeName: cell("NODE") },
    status: { phase: PHASES.get(cells.get("STATUS")!), podIP: cell("IP"), conditions },
  };
}

function readNode(cell: CellReader, cells: Cells): object {
  const [ready, ...others] = cells.get("STATUS")!.split(",");
  const addresses = ["Internal", "External"].flatMap(
    (side) => cell(`${side.toUpperCase()}-IP`, (address) => ({ type: `${side}IP`, address })) ?? [],
  );
  return {
    spec: { unschedulable: others.includes("SchedulingDisabled") },
    status: {
      conditions: [{ type: "Ready", status: ready === "Ready" ? "True" : ready === "Unknown" ? ready : "False" }],
      addresses: addresses.length > 0 ? addresses : undefined,
      nodeInfo: { kubeletVersion: cell("VERSION") },
    },
  };
}

function phaseOf(cells: Cells): { phase: string | undefined; printed: object } {
  const terminating = cells.get("STATUS") === "Terminating" || undefined;
  return { phase: terminating ? undefined : cells.get("STATUS"), printed: { terminating } };
}

/** In a row that does not line up, later cells have slid into the place of empty ones, and AGE is left empty. */
function readClaim(cell: CellReader, cells: Cells): object {
  const { phase, printed } = phaseOf(cells);
  if (!cells.has("AGE"))
    return { spec: { volumeName: phase === "Pending" ? null : cell("VOLUME") }, status: { phase }, printed };
  return {
    spec: { volumeName: cell("VOLUME"), storageClassName: cell("STORAGECLASS"), volumeMode: cell("VOLUMEMODE") },
    status: { phase, capacity: cell("CAPACITY", storageOf), accessModes: cell("ACCESSMODES", parseAccessModes) },
    printed,
  };
}

function readVolume(cell: CellReader, cells: Cells): object {
  const { phase, printed } = phaseOf(cells);
  const claimRef = cells.get("CLAIM")?.includes("/") ? cell("CLAIM", parseClaimRef) : null;
  const spec = {
    capacity: cell("CAPACITY", storageOf),
    accessModes: cell("ACCESSMODES", parseAccessModes),
    persistentVolumeReclaimPolicy: cell("RECLAIMPOLICY"),
    claimRef,
    storageClassName: claimRef || cells.has("AGE") ? cell("STORAGECLASS") : undefined,
  };
  return { spec, status: { phase }, printed };
}

/** The columns that `-o wide` adds for a workload. */
function wideSpec(cell: CellReader): object {
  const images = cell("IMAGES", commaList);
  const containers = cell("CONTAINERS", commaList)?.map((name, at) => ({ name, image: images?.[at] }));
  return { selector: cell("SELECTOR", parseSelector), template: containers && { spec: { containers } } };
}

function readReplicated(cell: CellReader): object {
  const ready = cell("READY", part(0));
  return {
    spec: { replicas: cell("DESIRED", integer) ?? cell("READY", part(1)), ...wideSpec(cell) },
    status: {
      replicas: cell("CURRENT", integer),
      readyReplicas: ready,
      updatedReplicas: cell("UP-TO-DATE", integer),
      availableReplicas: cell("AVAILABLE", integer),
    },
  };
}

function readDaemonSet(cell: CellReader): object {
  const [desiredNumberScheduled, currentNumberScheduled, numberReady, updatedNumberScheduled, numberAvailable] = [
    "DESIRED",
    "CURRENT",
    "READY",
    "UP-TO-DATE",
    "AVAILABLE",
  ].map((column) => cell(column, integer));
  return {
    spec: wideSpec(cell),
    status: { desiredNumberScheduled, currentNumberScheduled, numberReady, updatedNumberScheduled, numberAvailable },
  };
}

function readJob(cell: CellReader): object {
  const conditions = cell("STATUS", (type) => (type === "Running" ? [] : [{ type, status: "True" }]));
  return {
    spec: { completions: cell("COMPLETIONS", part(1)), ...wideSpec(cell) },
    status: { succeeded: cell("COMPLETIONS", part(0)), conditions },
  };
}

function readService(cell: CellReader): object {
  const type = cell("TYPE");
  // "80:30080/TCP" has the node port second. The target port is not printed.
  const ports = cell("PORT(S)", commaList)?.map((text) => {
    const [, port, nodePort, protocol] = /^(\d+)(?::(\d+))?\/(\w+)/.exec(text) ?? [];
    return { port: integer(port), nodePort: integer(nodePort), protocol };
  });
  const external = cell("EXTERNAL-IP", (text) => (text.startsWith("<") ? [] : commaList(text)));
  return {
    spec: {
      type,
      clusterIP: cell("CLUSTER-IP"),
      ports,
      selector: cell("SELECTOR", parseLabels),
      externalName: type === "ExternalName" ? external?.[0] : undefined,
    },
    status: type === "LoadBalancer" ? { loadBalancer: { ingress: external?.map(parseIngressPoint) } } : undefined,
  };
}

/** "10.0.1.7:80,10.0.1.8:80 + 3 more..." lists only ready addresses. */
function subsetsOf(text: string): object[] {
  const targets = commaList(text.split(" + ")[0]!).map((target) => /^\[?(.*?)\]?(?::(\d+))?$/.exec(target)!);
  const addresses = [...new Set(targets.map(([, ip]) => ip))].map((ip) => ({ ip }));
  return [{ addresses, ports: [...new Set(targets.flatMap(([, , port]) => port ?? []))].map(parsePort) }];
}

function readQuota(cell: CellReader): object {
  // "requests.cpu: 900m/1, pods: 4/10"
  const items = ["REQUEST", "LIMIT"]
    .flatMap((column) => cell(column, commaList) ?? [])
    .map((item) => /^(\S+): ([^/]+)\/(\S+)$/.exec(item) ?? []);
  const [used, hard] = [2, 3].map((side) =>
    Object.fromEntries(items.filter((item) => item[1]).map((item) => [item[1], item[side]])),
  );
  return { spec: { hard }, status: { hard, used } };
}

function readStorageClass(cell: CellReader, cells: Cells): object {
  return {
    metadata: { annotations: { [DEFAULT_CLASS_ANNOTATION]: String(cells.get("NAME")!.endsWith("(default)")) } },
    provisioner: cell("PROVISIONER"),
    reclaimPolicy: cell("RECLAIMPOLICY"),
    volumeBindingMode: cell("VOLUMEBINDINGMODE"),
  };
}

function readBudget(cell: CellReader): object {
  const [minAvailable, maxUnavailable] = ["MINAVAILABLE", "MAXUNAVAILABLE"].map((column) =>
    cell(column, (text) => (text === "N/A" ? null : integerOrText(text))),
  );
  return {
    spec: { minAvailable, maxUnavailable },
    status: { disruptionsAllowed: cell("ALLOWEDDISRUPTIONS", integer) },
  };
}

function readAutoscaler(cell: CellReader): object {
  const spec = {
    scaleTargetRef: cell("REFERENCE", parseKindAndName),
    minReplicas: cell("MINPODS", integer),
    maxReplicas: cell("MAXPODS", integer),
  };
  return { spec, status: { currentReplicas: cell("REPLICAS", integer) } };
}

export const POD_TABLE: TableKind = {
  kind: "Pod",
  headers: ["READY STATUS RESTARTS"],
  format: "kubectl get pods",
  isRow: (cells) => /^\d+\/\d+$/.test(cells.get("READY") ?? "") && cells.has("STATUS"),
  read: readPod,
};

/** The first kind that fits the header wins. A kind with no header of its own is recognised by its rows or the prompt. */
export const TABLE_KINDS: TableKind[] = [
  POD_TABLE,
  {
    kind: "Node",
    headers: ["STATUS ROLES", "STATUS AGE VERSION"],
    format: "kubectl get nodes",
    isRow: statusIs(/^(?:Ready|NotReady|Unknown)(?:,|$)/),
    read: readNode,
  },
  {
    kind: "PersistentVolumeClaim",
    headers: ["STATUS VOLUME CAPACITY"],
    format: "kubectl get pvc",
    isRow: statusIs(/^(?:Bound|Pending|Lost|Terminating)$/),
    read: readClaim,
  },
  {
    kind: "PersistentVolume",
    headers: ["CAPACITY STATUS CLAIM"],
    format: "kubectl get pv",
    isRow: statusIs(/^(?:Bound|Pending|Available|Released|Failed|Terminating)$/),
    read: readVolume,
  },
  { kind: "DaemonSet", headers: ["DESIRED READY NODESELECTOR"], read: readDaemonSet },
  { kind: "Deployment", headers: ["UP-TO-DATE AVAILABLE"], read: readReplicated },
  { kind: "ReplicaSet", headers: ["DESIRED CURRENT READY"], read: readReplicated },
  { kind: "StatefulSet", headers: ["READY AGE CONTAINERS"], read: readReplicated },
  { kind: "Job", headers: ["COMPLETIONS DURATION"], read: readJob },
  {
    kind: "CronJob",
    headers: ["SCHEDULE SUSPEND"],
    read: (cell) => ({ spec: { schedule: cell("SCHEDULE"), suspend: cell("SUSPEND") === "True" } }),
  },
  { kind: "Service", headers: ["CLUSTER-IP PORT(S)"], read: readService },
  { kind: "EndpointSlice", headers: ["ADDRESSTYPE ENDPOINTS"] },
  { kind: "Endpoints", headers: ["ENDPOINTS AGE"], read: (cell) => ({ subsets: cell("ENDPOINTS", subsetsOf) }) },
  {
    kind: "Ingress",
    headers: ["HOSTS ADDRESS PORTS"],
    read: (cell) => ({ spec: { ingressClassName: cell("CLASS") } }),
  },
  {
    kind: "NetworkPolicy",
    headers: ["POD-SELECTOR"],
    read: (_, cells) => ({ spec: { podSelector: parseSelector(cells.get("POD-SELECTOR")) } }),
  },
  { kind: "Secret", headers: ["TYPE DATA"], read: (cell) => ({ type: cell("TYPE") }) },
  { kind: "ConfigMap", headers: ["DATA AGE"] },
  { kind: "ServiceAccount", headers: ["SECRETS AGE"] },
  { kind: "StorageClass", headers: ["PROVISIONER"], read: readStorageClass },
  { kind: "ResourceQuota", headers: ["REQUEST LIMIT"], read: readQuota },
  { kind: "PodDisruptionBudget", headers: ["ALLOWEDDISRUPTIONS"], read: readBudget },
  { kind: "HorizontalPodAutoscaler", headers: ["REFERENCE MINPODS"], read: readAutoscaler },
  { kind: "Namespace", headers: [], read: (cell) => ({ status: { phase: cell("STATUS") } }) },
];
