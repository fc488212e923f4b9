import type { CitedLine } from "../../model/root-cause.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { type PodSettings, podSettingsOf } from "../cluster/pods.ts";
import { inNamespaceOf, sh, step } from "../failures/commands.ts";
import type { PlacedContainer, PodSpec } from "../objects/pod-spec.ts";
import { citeField, workloadRef } from "./blame.ts";
import type { Failure } from "./check.ts";

export interface SpecSource extends PodSettings {
  object: ClusterObject;
}

/** The pod of a failure, or the pod that could not be created, with its settings from every object that shows them. */
export class FailingPod {
  /** What people edit, as "KIND/NAMESPACE/NAME". */
  readonly ref: string | undefined;
  readonly namespace: string | null;
  readonly object: ClusterObject<"Pod"> | undefined;
  readonly workload: ClusterObject | undefined;
  /** The pod, which shows what really ran, then its ReplicaSet, then its workload. */
  readonly sources: SpecSource[];

  constructor(failure: Partial<Failure>, cluster: Cluster) {
    const { pod, workload: named, ongoing } = failure;
    const subject = failure.object && podSettingsOf(failure.object) ? failure.object : undefined;
    const own = subject ?? (pod && cluster.get("Pod", pod.namespace, pod.name));
    this.object = own?.is("Pod") ? own : undefined;
    this.namespace = (own ?? pod ?? named ?? failure.volume)?.namespace ?? null;
    this.ref = workloadRef({ object: own, pod }, cluster) ?? refusedWorkload(failure);
    const [kind, ...rest] = this.ref?.split("/") ?? [];
    this.workload = kind && kind !== "Pod" ? cluster.get(kind, this.namespace, rest.at(-1)!) : undefined;
    const replicaSet = pod && cluster.get("ReplicaSet", this.namespace, pod.name.replace(/-\w{5}$/, ""));
    // The workload may have been edited since a pod that is gone was made from it.
    const isReplaced = !own && !ongoing && cluster.fullList("Pod", this.namespace) !== undefined;
    const objects = new Set([own, replicaSet, isReplaced ? undefined : this.workload]);
    this.sources = [...objects].flatMap((object) => {
      const settings = object && podSettingsOf(object);
      return object && settings ? { ...settings, object } : [];
    });
  }

  /** Those that ran, with any that a webhook injected. */
  get containers(): PlacedContainer[] {
    return this.sources.find(({ containers }) => containers.length > 0)?.containers ?? [];
  }

  /** The container of that name or, without a name, the only one that the workload itself has. */
  container(name: string | undefined): PlacedContainer | undefined {
    const own = this.sources.findLast(({ spec }) => spec.containers.length > 0)?.spec.containers;
    const wanted = name ?? (own?.length === 1 ? own[0]!.name : undefined);
    return this.containers.find((each) => each.name === wanted);
  }

  /** The spec of the first source that can show this field of it. */
  specWith(field: string): PodSpec | undefined {
    return this.sources.find(({ object, path }) => object.knows(`${path}.${field}`))?.spec;
  }

  /** The path in `ref` of a field of the pod's spec. */
  path(field: string): string {
    if (this.ref?.startsWith("Pod/")) return `spec.${field}`;
    return `${this.ref?.startsWith("CronJob/") ? "spec.jobTemplate." : ""}spec.template.spec.${field}`;
  }

  /** The path in `ref` of a container's field. Without the container, only the path within it is known. */
  containerPath(container: PlacedContainer | undefined, field: string): string {
    // An injected container shifts the others' positions in the pod.
    const place = this.sources.map((source) => placeIn(source, container)).findLast(Boolean);
    return place ? this.path(`${place}.${field}`) : field;
  }

  /** The line of a field of the spec, or of a container. It is in the workload, unless that has changed since. */
  cite(field: string, caption: string, container?: PlacedContainer): CitedLine[] {
    const shown = this.sources.flatMap((source) => {
      const place = container ? placeIn(source, container) : "";
      const path = [source.path, place, field].filter(Boolean).join(".");
      const { known, value } = source.object.field(path);
      return known && place !== undefined ? { object: source.object, path, value: JSON.stringify(value) } : [];
    });
    const best = shown.findLast(({ value }) => value === shown[0]!.value);
    return best ? [citeField(best.object, best.path, caption)] : [];
  }

  /** Suggests printing `ref`. */
  show(purpose: string): ReturnType<typeof step> {
    const [kind, ...rest] = this.ref?.split("/") ?? [];
    return step(purpose, this.inNamespace(sh`kubectl get ${kind?.toLowerCase()} ${rest.at(-1)} -o yaml`));
  }

  inNamespace(command: string | undefined): string | undefined {
    return inNamespaceOf(this, command);
  }
}

/** Such as "containers[1]". */
function placeIn({ containers, path }: SpecSource, container: PlacedContainer | undefined): string | undefined {
  return container && containers.find(({ name }) => name === container.name)?.path.slice(path.length + 1);
}

/** With Events alone, the name of the refused pod tells the workload's kind. */
function refusedWorkload({ workload, messages }: Partial<Failure>): string | undefined {
  const text = messages?.().join("\n") ?? "";
  const isOfDeployment = /pods "[^"]+-[b-df-hj-np-tv-xz2-9]{6,10}-\w{0,5}"/.test(text);
  const kind = text.includes(" in StatefulSet ") ? "StatefulSet" : isOfDeployment && "Deployment";
  return workload && kind ? [kind, workload.namespace, workload.name].filter(Boolean).join("/") : undefined;
}
