// The addresses that a workload is told to call, in its variables and arguments.
import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { formatPath } from "../cluster/path.ts";
import { podSettingsOf } from "../cluster/pods.ts";
import type { PlacedContainer } from "../objects/pod-spec.ts";

/** A variable or an argument. */
export interface Variable {
  name: string;
  /** Undefined for a Secret's. */
  value: string | undefined;
  /** The field of the workload that sets it, or that refers to what does. */
  field: string;
  /** Where its value is written: the workload, a ConfigMap or a Secret. */
  holder: ClusterObject;
  path: string;
}

export interface ConfiguredAddress {
  host: string;
  port: number | undefined;
  variable: Variable;
  /** Where the port is set apart from the host. */
  portVariable?: Variable | undefined;
}

const NAME = String.raw`[a-z](?:[\w.-]*[a-z\d])?|\d+\.\d+\.\d+\.\d+`;
const END = String.raw`(?=$|[\s,;/?"'])`;
const ADDRESS = new RegExp(
  String.raw`://+(?:[^\s/@]*@)?(${NAME})(?::(\d{1,5}))?${END}|(?<=^|[\s,;=])(${NAME}):(\d{2,5})${END}`,
  "gi",
);
const BARE_HOST = new RegExp(`^(?:${NAME})$`, "i");
const HOST_SUFFIX = /(?:host(?:name)?|addr(?:ess)?|server|endpoint)$/i;
/** Where a program listens, or what it says of itself. */
const NOT_CALLED = /listen|bind|advertise|no_proxy|origin|image/i;
/** Longer values are scripts or documents. */
const MAX_VALUE_LENGTH = 2000;

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127\.[\d.]+|::1|0\.0\.0\.0)$/.test(host);
}

export function formatAddress({ host, port }: { host?: string | undefined; port?: number | undefined }): string {
  return port === undefined ? `${host}` : `${host}:${port}`;
}

function keysOf(holder: ClusterObject | undefined, field: string): Variable[] {
  if (!holder?.is("ConfigMap", "Secret")) return [];
  const source: ClusterObject<"ConfigMap"> | ClusterObject<"Secret"> = holder;
  const entries = source.is("Secret") ? [...source.fields.data, ...source.fields.stringData] : [...source.fields.data];
  return entries.map(([name, value]) => ({
    name,
    value: source.kind === "Secret" ? undefined : value,
    field,
    holder,
    path: formatPath(["data", name]),
  }));
}

function variablesOfContainer(cluster: Cluster, workload: ClusterObject, container: PlacedContainer): Variable[] {
  const keysIn = (kind: string, ref: { name: string } | undefined, field: string): Variable[] =>
    ref ? keysOf(cluster.get(kind, workload.namespace, ref.name), field) : [];
  const own = (name: string, value: string | undefined, field: string): Variable => {
    return { name, value, field, holder: workload, path: field };
  };
  const imported = container.envFrom.flatMap(({ prefix = "", configMapRef, secretRef }, at) =>
    [
      ...keysIn("ConfigMap", configMapRef, `${container.path}.envFrom[${at}].configMapRef`),
      ...keysIn("Secret", secretRef, `${container.path}.envFrom[${at}].secretRef`),
    ].map((each) => ({ ...each, name: prefix + each.name })),
  );
  const listed = container.env.map(({ name, value, valueFrom }, at) => {
    const field = `${container.path}.env[${at}].${valueFrom ? "valueFrom" : "value"}`;
    const ref = valueFrom?.configMapKeyRef ?? valueFrom?.secretKeyRef;
    const keys = keysIn(valueFrom?.secretKeyRef ? "Secret" : "ConfigMap", ref, field);
    return { ...(keys.find((each) => each.name === ref?.key) ?? own(name, value, field)), name };
  });
  const words = (["command", "args"] as const).flatMap((key) =>
    container[key].map((word, at, all) => {
      const flag = /^--?[\w.-]+(?==)/.exec(word)?.[0];
      const name = flag ?? /^--?[\w.-]+$/.exec(all[at - 1] ?? "")?.[0] ?? "an argument";
      return own(name, flag ? word.slice(flag.length + 1) : word, `${container.path}.${key}[${at}]`);
    }),
  );
  // Of two variables with one name, the later counts.
  return [...new Map([...imported, ...listed].map((each) => [each.name, each])).values(), ...words];
}

export function variablesOf(cluster: Cluster, workload: ClusterObject): Variable[] {
  return podSettingsOf(workload)?.containers.flatMap((each) => variablesOfContainer(cluster, workload, each)) ?? [];
}

function addressesIn(variable: Variable, all: Variable[]): ConfiguredAddress[] {
  const { name, value = "" } = variable;
  if (NOT_CALLED.test(name) || value.length > MAX_VALUE_LENGTH) return [];
  if (HOST_SUFFIX.test(name) && BARE_HOST.test(value)) {
    const portName = name.replace(HOST_SUFFIX, "port").toLowerCase();
    const portVariable = all.find((each) => each.name.toLowerCase() === portName);
    return [{ host: value.toLowerCase(), port: Number(portVariable?.value) || undefined, variable, portVariable }];
  }
  return Array.from(value.matchAll(ADDRESS), ([, urlHost, urlPort, host, port]) => ({
    host: (urlHost ?? host)!.toLowerCase(),
    port: Number(urlPort ?? port) || undefined,
    variable,
  }));
}

export function configuredAddresses(cluster: Cluster, workload: ClusterObject): ConfiguredAddress[] {
  const variables = variablesOf(cluster, workload);
  return variables.flatMap((each) => addressesIn(each, variables));
}
