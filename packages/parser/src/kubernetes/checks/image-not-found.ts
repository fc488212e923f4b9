import { event } from "../wordings/examples.ts";
import { citeField, containerOf, rootCause, workloadPath, workloadRef } from "./blame.ts";
import type { Check, Files } from "./check.ts";
import { capture, deploymentWithPod, POD_NAME } from "./examples.ts";

/** The registry answered, and has no such image. "Pull access denied" may also mean a missing login. */
const NOT_FOUND = /code = NotFound|: not found|manifest unknown|404 Not Found/i;

function pullFails(error: string): Files {
  const waiting = { state: { waiting: { reason: "ErrImagePull" } } };
  const message = `Failed to pull image "registry.example/till:4.2": ${error}`;
  return capture(deploymentWithPod({}, waiting), event("Failed", message, `Pod/${POD_NAME}`));
}

export const IMAGE_NOT_FOUND: Check = {
  id: "image-not-found",
  explains: ["image-pull-failed"],
  run(failure, cluster) {
    const { image, reason = "" } = failure.values;
    // containerd also gives the code NotFound for an image that lacks the node's platform.
    if (image === undefined || !NOT_FOUND.test(reason) || /platform/.test(failure.cause ?? "")) return undefined;
    // The runtime adds the default registry and tag to a short name.
    const isPulled = (name: string | undefined): boolean =>
      [`/${name}`, `/${name}:latest`].some((end) => `/${image}`.endsWith(end));
    const found = containerOf(failure, cluster, (each) => isPulled(each.image));
    const resource = workloadRef(failure, cluster);
    const field =
      found && citeField(found.object, `${found.container.path}.image`, `The image is ${found.container.image}`);
    return rootCause({
      kind: "image-not-found",
      resource,
      field: workloadPath(resource, found, "image"),
      found: image,
      text: `The registry has no image ${image}: the name or tag is wrong, or it was never pushed.`,
      certainty: "shown",
      evidence: [...failure.lines(), ...(field ? [field] : [])],
    });
  },
  examples: [
    {
      broken: pullFails("rpc error: code = NotFound desc = registry.example/till:4.2: not found"),
      gives: {
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].image",
        found: "registry.example/till:4.2",
      },
      sound: pullFails("dial tcp 10.8.0.9:443: i/o timeout"),
    },
    {
      broken: pullFails("reading manifest 4.2 in registry.example/till: manifest unknown"),
      gives: { kind: "image-not-found" },
      sound: pullFails("rpc error: code = NotFound desc = no match for platform in manifest: not found"),
    },
  ],
};
