// The names under which log shippers keep a line and what they know about it. A dot steps into an object or stands in a
// key. Case, spaces, dots and underscores make no difference, so "k8s.pod.name" also finds Loki's "k8s_pod_name".

export const ROLES = [
  "line",
  "time",
  "level",
  "node",
  "namespace",
  "pod",
  "podUid",
  "container",
  "containerId",
  "component",
  /** The systemd unit that wrote the line. */
  "unit",
  /** A host that is a node only if the record has a unit. Otherwise it may be a pod's or the shipper's own. */
  "unitHost",
  /** The path of the file that was tailed, or the name of a CloudWatch stream. */
  "source",
] as const;
export type Role = (typeof ROLES)[number];

/** For each role, the names to try in order. */
export type FieldNames = Partial<Record<Role, string[]>>;

/** Fluentd's too. */
export const FLUENT_BIT = {
  line: ["log", "message"],
  time: ["time", "@timestamp", "timestamp", "date"],
  level: ["level"],
  node: ["kubernetes.host"],
  namespace: ["kubernetes.namespace_name"],
  pod: ["kubernetes.pod_name"],
  podUid: ["kubernetes.pod_id"],
  container: ["kubernetes.container_name"],
  containerId: ["kubernetes.docker_id", "docker.container_id"],
} satisfies FieldNames;

/** The Elastic Common Schema, which Elastic Agent writes too. */
export const FILEBEAT = {
  line: ["message"],
  time: ["@timestamp"],
  level: ["log.level"],
  node: ["kubernetes.node.name"],
  namespace: ["kubernetes.namespace"],
  pod: ["kubernetes.pod.name"],
  podUid: ["kubernetes.pod.uid"],
  container: ["kubernetes.container.name"],
  containerId: ["container.id"],
  unit: ["systemd.unit"],
  unitHost: ["host.hostname", "host.name"],
  source: ["log.file.path"],
} satisfies FieldNames;

export const VECTOR = {
  line: ["message"],
  time: ["timestamp", "@timestamp"],
  node: ["kubernetes.pod_node_name"],
  namespace: ["kubernetes.pod_namespace"],
  pod: ["kubernetes.pod_name"],
  podUid: ["kubernetes.pod_uid"],
  container: ["kubernetes.container_name"],
  containerId: ["kubernetes.container_id"],
  source: ["file"],
} satisfies FieldNames;

/** Loki's labels, as Promtail and Alloy set them. */
export const PROMTAIL = {
  level: ["level", "detected_level"],
  node: ["node_name", "node"],
  namespace: ["namespace"],
  pod: ["pod"],
  container: ["container"],
  component: ["app", "service_name", "job"],
  unit: ["unit"],
  unitHost: ["hostname", "host"],
  source: ["filename"],
} satisfies FieldNames;

/** An attribute stands alone, or under the resource as the exporters for Elasticsearch and OpenSearch write it. */
function attribute(name: string): string[] {
  return [name, `resource.attributes.${name}`, `resource.${name}`];
}

export const OPEN_TELEMETRY = {
  line: ["body", "body.text"],
  time: ["timeUnixNano", "@timestamp", "time", "observedTimeUnixNano"],
  level: ["severityText", "severity"],
  node: attribute("k8s.node.name"),
  namespace: attribute("k8s.namespace.name"),
  pod: attribute("k8s.pod.name"),
  podUid: attribute("k8s.pod.uid"),
  container: attribute("k8s.container.name"),
  containerId: attribute("container.id"),
  component: attribute("service.name"),
  source: ["log.file.path", "attributes.log.file.path"],
} satisfies FieldNames;

/** journald's own fields, and what Container Insights renames them to. */
export const JOURNALD = {
  line: ["MESSAGE"],
  unit: ["SYSLOG_IDENTIFIER", "_SYSTEMD_UNIT", "systemd_unit"],
  unitHost: ["_HOSTNAME", "hostname"],
} satisfies FieldNames;

/** The names of the first table are tried first. */
export function merged(...tables: FieldNames[]): FieldNames {
  return Object.fromEntries(ROLES.map((role) => [role, [...new Set(tables.flatMap((table) => table[role] ?? []))]]));
}

/** The same names inside an object. */
export function under(key: string, table: FieldNames): FieldNames {
  return Object.fromEntries(
    Object.entries(table).map(([role, names]) => [role, names.map((name) => `${key}.${name}`)]),
  );
}

export const LOKI_LABELS = merged(PROMTAIL, OPEN_TELEMETRY);

/** A log service holds the records of whichever shipper feeds it. */
export const ANY_SHIPPER = merged(FLUENT_BIT, FILEBEAT, VECTOR, OPEN_TELEMETRY, JOURNALD, PROMTAIL);
