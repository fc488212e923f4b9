// Reads a pod's settings the same way from a pod and from any workload's template.
import { containersOf, type PlacedContainer, type PodSpec, podTemplate } from "../objects/pod-spec.ts";
import { isMapping, type Labels } from "../objects/shape.ts";
import type { ClusterObject } from "./cluster-object.ts";
import { valueAt } from "./path.ts";

export interface PodSettings {
  /** Of `spec` in the object, such as "spec.template.spec". */
  path: string;
  spec: PodSpec;
  /** Those that its pods get. */
  labels: Labels;
  /** Init containers first. */
  containers: PlacedContainer[];
}

const TEMPLATE_PATHS = ["spec.template", "spec.jobTemplate.spec.template"];

/** Undefined for an object that runs no pods. A custom workload's template is read too. */
export function podSettingsOf(object: ClusterObject): PodSettings | undefined {
  const { value } = object;
  const template =
    object.kind === "Pod" ? "" : TEMPLATE_PATHS.find((path) => isMapping(valueAt(value, `${path}.spec`)));
  if (template === undefined) return undefined;
  const { metadata, spec } = podTemplate(valueAt(value, template));
  const path = template === "" ? "spec" : `${template}.spec`;
  return { path, spec, labels: metadata.labels, containers: containersOf(spec, path) };
}
