import { PV, UID } from "../sample-ids.ts";

/** A journal line on the node oak-1. */
export function journal(program: string, message: string): string {
  return `Mar 04 10:15:02 oak-1 ${program}[812]: ${message}`;
}

export function kubelet(message: string): string {
  return journal("kubelet", `I0304 10:15:02.118204     812 kubelet.go:210] ${message}`);
}

export function controller(message: string): string {
  return `I0304 10:15:02.118204       1 reconciler.go:310] ${message}`;
}

/** A row of `kubectl get events`. */
export function event(reason: string, object: string, message: string): string {
  return [
    "NAMESPACE   LAST SEEN   TYPE     REASON                        OBJECT                   MESSAGE",
    `mill        2m          Normal   ${reason.padEnd(30)}${object.padEnd(25)}${message}`,
  ].join("\n");
}

/** A row of `kubectl get pods`. */
export function podRow(ready: string, status: string): string {
  return [
    "NAME    READY   STATUS                       RESTARTS   AGE",
    `saw-0   ${ready}     ${status.padEnd(29)}0          3h`,
  ].join("\n");
}

/** A row of `kubectl get nodes`. */
export function nodeRow(status: string): string {
  return ["NAME    STATUS     ROLES    AGE   VERSION", `oak-1   ${status.padEnd(11)}<none>   9d    v1.31.2`].join("\n");
}

export const POD = 'pod="mill/saw-0"';
export const OLD_POD = `"saw-0_mill(${UID})"`;
export const VOLUME = `volume "${PV}" (UniqueName: "kubernetes.io/csi/disk.test^vol-0a1b2c3d4e")`;
export const VOLUME_OF_POD = `${VOLUME} pod "saw-0" (UID: "${UID}")`;
