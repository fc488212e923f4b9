//   app:
//     Image:      registry.example/cart:4
//     Liveness:   http-get http://:8080/healthz delay=5s timeout=1s period=10s #success=1 #failure=3
import { integer, integerOrText } from "../../../kubernetes/objects/shape.ts";
import type { Field } from "./fields.ts";
import { commaList } from "./notations.ts";
import { apiTime, at, listAt, mapAt, textAt } from "./placed.ts";

const PROBE_TIMES = / delay=(\d+)s timeout=(\d+)s period=(\d+)s #success=(\d+) #failure=(\d+)/;
const KEY_REF = /^<set to the key '(.*)' (in secret|of config map) '(.*)'>\s+Optional: (\w+)/;
const ENV_SOURCE = /^(\S+)\s+(ConfigMap|Secret)(?: with prefix '(.*)')?\s+Optional: (\w+)/;

function handlerOf(text: string): object {
  const [, scheme, host, httpPort, path] = /^http-get (\w+):\/\/([^/]*?):?([^:/]*)(\/.*)?$/.exec(text) ?? [];
  if (scheme)
    return { httpGet: { scheme: scheme.toUpperCase(), host: host || null, port: integerOrText(httpPort), path } };
  const [, type, port, service] = /^(tcp-socket|grpc) \S*:(\S+)(?: (\S+))?/.exec(text) ?? [];
  if (type)
    return type === "grpc" ? { grpc: { port: integer(port), service } } : { tcpSocket: { port: integerOrText(port) } };
  return text.startsWith("exec [") ? { exec: { command: text.slice("exec [".length, -1).split(" ") } } : {};
}

function probeAt(field: Field | undefined): unknown {
  const text = field?.values().join("\n") ?? "";
  const times = PROBE_TIMES.exec(text);
  const [initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold] =
    times?.slice(1).map(Number) ?? [];
  return at(field, {
    ...{ httpGet: null, tcpSocket: null, grpc: null, exec: null },
    ...handlerOf(text.slice(0, times?.index).trim()),
    ...{ initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold },
  });
}

function portsAt(container: Field): unknown {
  const hostPorts = commaList(container.get("Host Ports") ?? container.get("Host Port") ?? "");
  return textAt(container.field("Ports") ?? container.field("Port"), (text) =>
    commaList(text).map((each, index) => {
      // The port's name follows in brackets, in recent versions.
      const [, port, protocol, name] = /^(\d+)\/(\w+)(?: \((.+)\))?/.exec(each) ?? [];
      return {
        name,
        containerPort: integer(port),
        hostPort: Number.parseInt(hostPorts[index] ?? "", 10) || undefined,
        protocol,
      };
    }),
  );
}

function variableOf(variable: Field): object {
  const value = variable.values().join("\n");
  const [, key, kind, name, optional] = KEY_REF.exec(value) ?? [];
  const fieldPath = /\(v1:(\S+)\)$/.exec(value)?.[1];
  const keyRef = kind && {
    [kind === "in secret" ? "secretKeyRef" : "configMapKeyRef"]: { name, key, optional: optional === "true" },
  };
  const valueFrom = keyRef ?? (fieldPath && { fieldRef: { fieldPath } });
  return { name: variable.key, value: valueFrom ? null : value, valueFrom: valueFrom ?? null };
}

function envSourceOf(text: string): object | undefined {
  const [, name, kind, prefix, optional] = ENV_SOURCE.exec(text) ?? [];
  if (!name) return undefined;
  return { prefix, [kind === "Secret" ? "secretRef" : "configMapRef"]: { name, optional: optional === "true" } };
}

function mountOf(text: string): object | undefined {
  const [, mountPath, name, mode, subPath] = /^(\/.*) from (\S+) \((r[ow])(?:,path="(.*)")?\)$/.exec(text) ?? [];
  return name ? { name, mountPath, readOnly: mode === "ro", subPath } : undefined;
}

export function containerSpecOf(container: Field): object {
  // What is not set has no line. That shows something only if the container was pasted from its start to its end.
  const unset = container.field("Image") && container.field("Mounts") ? null : undefined;
  const environment = container.field("Environment");
  return {
    name: container.key || undefined,
    image: textAt(container.field("Image")),
    command: listAt(container.field("Command")) ?? unset,
    args: listAt(container.field("Args")) ?? unset,
    ports: portsAt(container),
    resources: {
      limits: mapAt(container.field("Limits")) ?? unset,
      requests: mapAt(container.field("Requests")) ?? unset,
    },
    livenessProbe: probeAt(container.field("Liveness")) ?? unset,
    readinessProbe: probeAt(container.field("Readiness")) ?? unset,
    startupProbe: probeAt(container.field("Startup")) ?? unset,
    envFrom: listAt(container.field("Environment Variables from"), envSourceOf) ?? unset,
    env: at(
      environment,
      environment?.children.filter(({ key }) => key !== "").map((each) => at(each, variableOf(each))),
    ),
    volumeMounts: listAt(container.field("Mounts"), mountOf),
  };
}

function stateAt(state: Field | undefined, containerID: string | undefined): unknown {
  if (!state?.value) return undefined;
  const message = state.field("Message");
  const run = {
    reason: textAt(state.field("Reason")),
    message: at(message, message?.values().join("\n")),
    exitCode: textAt(state.field("Exit Code"), integer),
    signal: textAt(state.field("Signal"), integer),
    startedAt: textAt(state.field("Started"), apiTime),
    finishedAt: textAt(state.field("Finished"), apiTime),
    containerID,
  };
  return at(state, { [state.value.toLowerCase()]: run });
}

/** Undefined for a container that has no status yet. */
export function containerStatusOf(container: Field): object | undefined {
  const [state, lastState] = [
    container.field("State"),
    container.field("Last State") ?? container.field("Last Termination State"),
  ];
  if (!state && !lastState) return undefined;
  return {
    name: container.key || undefined,
    containerID: textAt(container.field("Container ID")),
    state: stateAt(state, undefined),
    // While a container waits to restart, its id is still that of the last run.
    lastState: stateAt(lastState, state?.value === "Waiting" ? container.get("Container ID") : undefined),
    ready: textAt(container.field("Ready"), (text) => text === "True"),
    restartCount: textAt(container.field("Restart Count"), integer),
  };
}
