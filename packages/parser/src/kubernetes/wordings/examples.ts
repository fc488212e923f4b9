// Builds the wordings' examples, in the formats that Kubernetes and the hosts write.

export const POD_UID = "7c1f0b52-3a9e-4d6b-8f21-5e0c9a7d4b13";
export const VOLUME = "pvc-0d94c1e7-62b8-4f35-a7c0-91e3b5d8f246";
export const POD = 'pod="depot/till-0"';
export const OLD_POD = `"till-0_depot(${POD_UID})"`;
export const DISK = `volume "${VOLUME}" (UniqueName: "kubernetes.io/csi/disk.test^vol-0a1b2c3d4e")`;
export const DISK_OF_POD = `${DISK} pod "till-0" (UID: "${POD_UID}")`;

function klog(level: string, message: string): string {
  return `${level}0611 08:15:42.120455    2210 source.go:118] ${message}`;
}

export function info(message: string): string {
  return klog("I", message);
}

export function error(message: string): string {
  return klog("E", message);
}

export function journal(program: string, message: string): string {
  return `Jun 11 08:15:42 larch-3 ${program}: ${message}`;
}

export function kubelet(message: string): string {
  return journal("kubelet[2210]", info(message));
}

export function syncError(cause: string): string {
  return error(`"Error syncing pod, skipping" err=${JSON.stringify(cause)} pod="depot/till-0" podUID="${POD_UID}"`);
}

export function etcd(message: string, fields: Record<string, string> = {}): string {
  return JSON.stringify({
    level: "warn",
    ts: "2024-06-11T08:15:42.120Z",
    caller: "a/b.go:17",
    msg: message,
    ...fields,
  });
}

/** An Event as `kubectl get events -o json` has it. `object` is KIND/NAME. */
export function event(reason: string, message: string, object = "Pod/till-0"): string {
  const [kind, name] = object.split("/");
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Event",
    metadata: { name: `${name}.17d7e5a1c2b3f408`, namespace: "depot" },
    involvedObject: { kind, name, namespace: kind === "Node" ? undefined : "depot" },
    reason,
    message,
    lastTimestamp: "2024-06-11T08:15:42Z",
  });
}

export function nodeEvent(reason: string, message = `Node larch-3 status is now: ${reason}`): string {
  return event(reason, message, "Node/larch-3");
}

/** An object as `kubectl get -o json` has it. */
export function object(kind: string, status: object): string {
  const metadata = kind === "Node" ? { name: "larch-3" } : { name: "till-0", namespace: "depot" };
  return JSON.stringify({ apiVersion: "v1", kind, metadata, spec: {}, status });
}

export function container(state: object, lastState: object = {}): string {
  return object("Pod", { phase: "Running", containerStatuses: [{ name: "app", restartCount: 4, state, lastState }] });
}

export function nodeCondition(type: string, status: string, message = ""): string {
  return object("Node", { conditions: [{ type, status, message }] });
}

/** An audit record of a request about the pod till-0. `target` is RESOURCE or RESOURCE/SUBRESOURCE. */
export function audit(verb: string, target: string, code: number, more: object = {}): string {
  const [resource, subresource] = target.split("/");
  return JSON.stringify({
    apiVersion: "audit.k8s.io/v1",
    kind: "Event",
    stage: "ResponseComplete",
    verb,
    user: { username: "ann" },
    objectRef: { resource, subresource, namespace: "depot", name: "till-0" },
    responseStatus: { code },
    stageTimestamp: "2024-06-11T08:15:42.120455Z",
    ...more,
  });
}

/** A row of `kubectl get pods`. */
export function podRow(ready: string, status: string): string {
  return `NAME     READY   ${"STATUS".padEnd(30)}RESTARTS   AGE\ntill-0   ${ready}     ${status.padEnd(30)}0          9m`;
}

/** What `systemctl status` prints of a service. */
export function unitStatus(unit: string, active: string, enabled = "enabled"): string {
  return [
    `* ${unit}.service - A service`,
    `     Loaded: loaded (/etc/systemd/system/${unit}.service; ${enabled}; preset: enabled)`,
    `     Active: ${active} since Tue 2024-06-11 08:15:42 UTC; 4min ago`,
  ].join("\n");
}
