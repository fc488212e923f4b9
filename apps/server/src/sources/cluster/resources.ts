import { kindNamed } from "@klogline/parser/kubernetes/objects/index";
import { ProblemError } from "../../problem.ts";
import type { Kubectl } from "./kubectl.ts";

/** Not even a Secret's metadata is safe to fetch: `kubectl apply` copies the values into an annotation. */
const HOLDS_CREDENTIALS = /^(?:secrets|\w*tokens|oauthclients)(?:\.|$)/;
/** Copies of other resources, and large ones that say nothing about a failure. */
const NEEDLESS =
  /^(?:events\.events|customresourcedefinitions|componentstatuses|packagemanifests)\b|\.(?:metrics|flowcontrol\.apiserver)\.k8s\.io$/;

export interface Resource {
  /** As `kubectl get` takes it, such as "deployments.apps". */
  name: string;
  isNamespaced: boolean;
  /** klogline knows the kind well, so it is fetched early. */
  isKnown: boolean;
}

/** Every kind that the cluster can list, custom ones too. */
export async function discoverResources(kubectl: Kubectl, warn: (sentence: string) => void): Promise<Resource[]> {
  const resources: Resource[] = [];
  for (const isNamespaced of [true, false]) {
    const { stdout, failure } = await kubectl(
      ["api-resources", "--verbs=list", `--namespaced=${isNamespaced}`, "-o", "name"],
      1 << 20,
    );
    const names = String(stdout).match(/^[a-z][a-z\d.-]*(?=\r?$)/gm) ?? [];
    if (names.length === 0) {
      throw new ProblemError(
        502,
        "no-cluster",
        `kubectl could not read the cluster: ${failure?.reason ?? "it lists no resources"}.`,
      );
    }
    // An extension that is down, such as the metrics server, fails the call and leaves the rest of the list good.
    if (failure && isNamespaced) warn(`Some kinds could not be discovered: ${failure.reason}.`);
    for (const name of names.filter((each) => !HOLDS_CREDENTIALS.test(each) && !NEEDLESS.test(each))) {
      resources.push({ name, isNamespaced, isKnown: name === "events" || kindNamed(name) !== undefined });
    }
  }
  return resources;
}
