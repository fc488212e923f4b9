// "BackOff: Back-off restarting failed container" kind="Pod" object="shop/cart-0" count=37
import type { WrittenTime } from "../../timestamps.ts";
import type { EntryExtra, RawEntry } from "../../types.ts";
import { entryOf, type Lines, qualified, warningIf } from "../entry.ts";
import type { DocumentHost } from "../types.ts";
import { readScaling } from "./scaling.ts";

/** The object that an Event is about. */
export interface Subject {
  kind?: string | undefined;
  namespace?: string | undefined;
  name?: string | undefined;
  uid?: string | undefined;
}

/** An Event, whichever way it was printed. */
export interface KubernetesEvent {
  type: string | undefined;
  reason: string | undefined;
  message: string;
  subject: Subject;
  fieldPath: string | undefined;
  source: string | undefined;
  sourceHost: string | undefined;
  lastSeen: WrittenTime;
  /** From when it was first seen to when it was last seen. */
  spanUs: number;
  count: number | undefined;
  uid?: string | undefined;
}

/** Events about these are filed under "default", which is not their namespace. */
const CLUSTER_KINDS: ReadonlySet<string | undefined> = new Set(["Node", "PersistentVolume", "Namespace"]);

export function eventEntry(event: KubernetesEvent, lines: Lines, host: DocumentHost): RawEntry {
  const { kind, namespace, name, uid } = event.subject;
  const count = event.count || undefined;
  const object = CLUSTER_KINDS.has(kind) ? name : qualified(namespace, name);
  const message = [event.reason, event.message.trim()].filter(Boolean).join(": ");
  const extra: EntryExtra = {};
  if (object) extra.eventKey = `${kind}/${object} ${message.replace(/\s+/g, " ")}`;
  if (count !== undefined && count > 1) extra.repeat = { count, spanUs: Math.max(event.spanUs, 0) };
  if (event.uid) extra.identity = event.uid;
  const scaling = event.reason === "ScalingReplicaSet" && readScaling(event.message, event.subject);
  if (scaling) extra.scaling = scaling;
  return entryOf(host.stream(event.source ?? "events", event.sourceHost ? { node: event.sourceHost } : {}), {
    message,
    pairs: {
      kind,
      object,
      // The kubelet gives its node's name as the UID.
      uid: uid === name ? undefined : uid,
      fieldPath: event.fieldPath,
      count,
    },
    level: warningIf(event.type === "Warning" || event.type === "Error"),
    time: event.lastSeen,
    lines,
    extra: Object.keys(extra).length > 0 ? extra : undefined,
  });
}
