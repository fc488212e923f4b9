// Objects as they can be compared between two clusters, two runs or two replicas.
import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { valueAt } from "../cluster/path.ts";
import { workloadOf } from "../cluster/relations.ts";
import { isMapping } from "../objects/shape.ts";
import type { FieldChange } from "./diff.ts";
import { diffSettings, settingsOf } from "./settings.ts";

/** Plain data, so that it can be sent to another thread. */
export interface Comparable {
  ref: string;
  kind: string;
  namespace: string | null;
  /** Without what Kubernetes or a tool generated. */
  name: string;
  settings: unknown;
  health: { ok: boolean; text: string } | null;
  /** The kinds of source that show it, or "whole" for one that shows every field. */
  shownBy: string[];
}

/** Records that controllers keep. What they show follows from other objects. An audit log may name a kind in the plural. */
const DERIVED_KINDS =
  /^(?:Event|Lease|ReplicaSet|ControllerRevision|EndpointSlice|VolumeAttachment|CSINode|CertificateSigningRequest|IPAddress|\w+Metrics)(?:e?s)?$/i;
/** Fields, labels and annotations that the cluster fills in anew for each object. */
const ASSIGNED =
  /^(?:uid|resourceVersion|creationTimestamp|timeAdded|ownerReferences|clusterIPs?|podCIDRs?|providerID|volumeHandle|caBundle|ca\.crt|subsets|pod-template-hash|pod-template-generation|controller-revision-hash|(?:batch\.kubernetes\.io\/)?(?:controller-uid|job-name)|apps\.kubernetes\.io\/pod-index|kubectl\.kubernetes\.io\/restartedAt|kubernetes\.io\/config\.(?:hash|mirror|seen)|(?:pv|volume|volume\.beta)\.kubernetes\.io\/(?:bind-completed|bound-by-controller|selected-node)|.*\/(?:containerID|podIPs?|pod-networks|networks?-status))$/;
/** People write these, so a time or a UID in them is a setting. */
const VERBATIM = /^(?:env|args|command|image|data)$/;

const UID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z| ?[+-]\d\d:?\d\d)?/g;
const RANDOM = "[bcdfghjklmnpqrstvwxz2456789]";
/** A service account's volume or Secret, and a ConfigMap or Secret to whose name Kustomize added a hash. */
const GENERATED_SUFFIX = new RegExp(`(?<=^kube-api-access|-token|-dockercfg)-${RANDOM}{5}$|-[bcdfghkmt24-9]{10}$`);
/** After a Deployment's pod, a CronJob's Job or its pod, and any other controller's pod. */
const OWNED_SUFFIX = new RegExp(`-(?:\\d{8,10}(?:-${RANDOM}{5})?|(?:${RANDOM}{6,10}-)?${RANDOM}{5})$`);

function stableText(text: string): string {
  return text.replace(UID, "<uid>").replace(TIME, "<time>").replace(GENERATED_SUFFIX, "");
}

/** The name that an object would have in any run. `kind` may be in any case. */
export function stableName(kind: string, name: string): string {
  return stableText(/^(?:pod|job|workload)$/i.test(kind) ? name.replace(OWNED_SUFFIX, "") : name);
}

function stableValue(value: unknown, stable: (text: string) => string): unknown {
  if (typeof value === "string") return stable(value);
  if (Array.isArray(value)) return value.map((each) => stableValue(each, stable));
  if (!isMapping(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !ASSIGNED.test(key));
  return Object.fromEntries(kept.map(([key, each]) => [key, stableValue(each, VERBATIM.test(key) ? String : stable)]));
}

export function comparable(object: ClusterObject): Comparable {
  const { ref, kind, namespace, name, value, health, sources } = object;
  const prefix = valueAt(value, "metadata.generateName");
  // A StatefulSet's pod has its own name in its host name, labels and claims.
  const stable = (text: string): string => stableText(kind === "Pod" ? text.replace(name, "<pod>") : text);
  const isWhole = sources.some(({ header, source }) => header.shows === "whole" && source !== "manifest");
  return {
    ref,
    kind,
    namespace,
    name: typeof prefix === "string" && !object.is("Pod", "Job") ? prefix : stableName(kind, name),
    settings: stableValue(settingsOf(value), stable),
    health: health ? { ok: health.ok, text: health.text } : null,
    shownBy: isWhole ? ["whole"] : [...new Set(sources.map(({ source }) => source))],
  };
}

/** A pod or a Job is left to its workload, if the capture holds that. The unhealthy come first. */
export function comparablesOf(cluster: Cluster): Comparable[] {
  return cluster.objects
    .filter((object) => !DERIVED_KINDS.test(object.kind) && object.name !== "")
    .filter((object) => !object.is("Pod", "Job") || workloadOf(cluster, object).is("Pod", "ReplicaSet", object.kind))
    .map(comparable)
    .sort((one, other) => Number(other.health?.ok === false) - Number(one.health?.ok === false));
}

/** Whether a field that `object` lacks is not set, and not merely left out by sources that show less than the other's. */
function showsAsMuch({ shownBy }: Comparable, other: Comparable): boolean {
  return shownBy.includes("whole") || other.shownBy.every((source) => shownBy.includes(source));
}

/** The settings that differ. One that either side's sources cannot show is no difference. */
export function diffComparables(good: Comparable, bad: Comparable): FieldChange[] {
  return diffSettings(good.settings, bad.settings).filter(({ before, after }) => {
    if (before === undefined) return showsAsMuch(good, bad);
    return after !== undefined || showsAsMuch(bad, good);
  });
}
