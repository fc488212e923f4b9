import type { CauseKind } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { onNode, sh, step } from "../../failures/commands.ts";
import { ifKnown, listOf } from "../../failures/phrases.ts";
import { NETWORK } from "../../wordings/patterns.ts";
import { rootCause } from "../blame.ts";
import type { Cause, Check, Failure, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { CRASHING, podEvent, podLog, running, till } from "../sample-objects.ts";
import { citeLogged } from "./listening.ts";

interface Pull {
  image: string;
  registry: string;
  /** What the pod has to log in with. */
  login: string;
}

type Verdict = [kind: CauseKind, text: string, certainty?: Cause["certainty"]];

function registryOf(image: string): string {
  return /^([^/]*[.:][^/]*|localhost)\//.exec(image)?.[1] ?? "docker.io";
}

function loginOf({ values }: Failure, pod: FailingPod, cluster: Cluster): string {
  const names = pod.specWith("imagePullSecrets")?.imagePullSecrets.map(({ name }) => name);
  const missing = values.pullSecret ?? names?.find((name) => cluster.lacks("Secret", pod.namespace, name));
  if (missing) return `, and the pull secret ${missing} does not exist`;
  if (names === undefined) return "";
  return names.length === 0 ? ", and the pod names no pull secret" : ` with the pull secret ${listOf(names)}`;
}

/**
 * The first that matches counts, and its words end the text. containerd also gives the code NotFound for an image that
 * lacks the platform.
 */
const PULL_ERRORS: [RegExp, (pull: Pull) => Verdict][] = [
  [
    /no match for platform|no matching manifest|no image found in (?:manifest list|image index)/,
    ({ image }) => ["image-platform", `The image ${image} has no build for the node's platform`],
  ],
  [
    /InvalidImageName|invalid reference format|couldn't parse image/,
    ({ image }) => ["image-not-found", `${image} is not a valid name for an image`],
  ],
  [
    /ErrImageNeverPull|pull policy of Never/,
    ({ image }) => ["image-not-found", `The node has no image ${image}, and the pull policy is Never`],
  ],
  [
    /toomanyrequests|429 Too Many|pull rate limit/,
    ({ registry }) => [
      "registry-denied",
      `The registry ${registry} refuses more pulls for now: its rate limit is reached`,
    ],
  ],
  [
    // Docker Hub gives one answer for a private repository and for a missing one. Its library has no private ones.
    /pull access denied|repository does not exist/,
    ({ image, registry, login }) =>
      /^(?:docker\.io\/)?(?:library\/)?[^/]+$/.test(image)
        ? [
            "image-not-found",
            `Docker Hub has no official image ${image}: the name is wrong, or lacks its registry`,
            "likely",
          ]
        : [
            "registry-denied",
            `The registry ${registry} denies access${login}. The repository is private, or does not exist`,
            "likely",
          ],
  ],
  [
    // A registry does not tell strangers which repositories it has.
    /(?<=failed to fetch anonymous token: .{0,400})(?:401 Unauthorized|403 Forbidden)/,
    ({ registry, login }) => [
      "registry-denied",
      `The registry ${registry} denies access${login}. The repository is private, or its name is wrong`,
      "likely",
    ],
  ],
  [
    /401 Unauthorized|403 Forbidden|unauthorized:|no basic auth|denied:|authentication required|authorization failed/i,
    ({ registry, login }) => ["registry-denied", `The registry ${registry} denies access to the image${login}`],
  ],
  [
    /code = NotFound|: not found|manifest unknown|name unknown|404 Not Found|manifest for \S+ not found/i,
    ({ image }) => [
      "image-not-found",
      `The registry has no image ${image}: the name or tag is wrong, or it was never pushed`,
    ],
  ],
  [
    new RegExp(`${NETWORK.pattern.source}|HTTP response to HTTPS client|x509: [a-z ]+[a-z]|50[234] [A-Z]\\w+`),
    ({ registry }) => ["registry-unreachable", `The node cannot reach the registry ${registry}`],
  ],
];

function imageCause(
  failure: Failure,
  pod: FailingPod,
  image: string | undefined,
  [kind, text, certainty = "shown"]: Verdict,
): Cause {
  // The runtime adds the default registry and tag to a short name.
  const container = pod.containers.find(({ image: name }) =>
    [`/${name}`, `/${name}:latest`].some((end) => `/${image}`.endsWith(end)),
  );
  const field = container ? pod.cite("image", `The image is ${container.image}`, container) : [];
  const evidence = [...failure.lines(), ...field];
  const cause = rootCause({
    kind,
    resource: pod.ref,
    field: pod.containerPath(container, "image"),
    found: image,
    text,
    certainty,
    evidence,
  });
  const url = image && `https://${registryOf(image).replace(/^docker\.io$/, "registry-1.docker.io")}/v2/`;
  const steps: Partial<Record<CauseKind, Cause["nextSteps"]>> = {
    "registry-unreachable": [onNode(failure, "try the registry", sh`curl -sSI --max-time 10 ${url}`)],
    "registry-denied": [
      step(
        "List the pull secrets",
        pod.inNamespace("kubectl get secrets --field-selector type=kubernetes.io/dockerconfigjson"),
      ),
    ],
    "image-platform": [
      step("See the nodes' platforms", "kubectl get nodes -L kubernetes.io/arch,kubernetes.io/os"),
      step("See the image's platforms", sh`docker manifest inspect ${image}`),
    ],
  };
  return { ...cause, nextSteps: steps[kind] ?? [] };
}

function pullFails(error: string, image = "registry.example/till:4.2"): Files {
  const status = running({ state: { waiting: { reason: "ErrImagePull" } } });
  const objects = till({ containers: [{ name: "app", image }] }, status);
  return capture(objects, podEvent("Failed", `Failed to pull image "${image}": ${error}`));
}

const DISK_FULL = pullFails("write /var/lib/containerd/ingest: no space left on device");
const HUB_DENIES = "pull access denied, repository does not exist or may require authorization";

export const IMAGE_PULL: Check = {
  id: "image-pull",
  explains: ["image-pull-failed"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const image = failure.values.image ?? pod.container(failure.values.container)?.image;
    if (image === undefined) return undefined;
    const pull = { image, registry: registryOf(image), login: loginOf(failure, pod, cluster) };
    const messages = failure.messages?.() ?? [];
    // A registry that answered once is not out of reach, so its answer outranks a timeout.
    for (const [pattern, explain] of PULL_ERRORS) {
      const message = messages.find((each) => pattern.test(each));
      if (message === undefined) continue;
      const [kind, text, certainty = "shown"] = explain(pull);
      const words = pattern.exec(message)![0].replace(/^: |:$/, "");
      return imageCause(failure, pod, image, [kind, `${text} ("${words}").`, certainty]);
    }
    return undefined;
  },
  examples: [
    {
      broken: pullFails("rpc error: code = NotFound desc = registry.example/till:4.2: not found"),
      gives: {
        kind: "image-not-found",
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].image",
        found: "registry.example/till:4.2",
      },
      sound: DISK_FULL,
    },
    {
      broken: pullFails("failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden"),
      gives: { kind: "registry-denied", certainty: "likely" },
      sound: DISK_FULL,
    },
    ...(
      [
        ["image-not-found", "reading manifest 4.2 in registry.example/till: manifest unknown"],
        ["image-not-found", HUB_DENIES, "til:4.2"],
        ["image-platform", "rpc error: code = NotFound desc = no match for platform in manifest: not found"],
        ["registry-denied", HUB_DENIES, "depot/till:4.2"],
        ["registry-denied", "failed to authorize: failed to fetch oauth token: 403 Forbidden"],
        ["registry-unreachable", "dial tcp: lookup registry.example on 10.8.0.2:53: no such host"],
        ["registry-unreachable", "dial tcp 10.8.0.9:443: i/o timeout"],
      ] as const
    ).map(([kind, error, image]) => ({ broken: pullFails(error, image), gives: { kind }, sound: DISK_FULL })),
  ],
};

const EXEC_FORMAT = /exec format error/i;
const crashing = (line: string): Files => ({ ...capture(till({}, running(CRASHING))), ...podLog("app", line) });

export const EXEC_FORMAT_ERROR: Check = {
  id: "exec-format-error",
  explains: ["crashloop-backoff", "container-exited", "container-start-failed"],
  run(failure, cluster, logs) {
    const line = logs.search(failure.pod, EXEC_FORMAT).find(({ isNearEnd }) => isNearEnd);
    if (!line && ![failure.lastWords ?? "", ...(failure.messages?.() ?? [])].some((each) => EXEC_FORMAT.test(each)))
      return undefined;
    const pod = new FailingPod(failure, cluster);
    const image = pod.container(failure.values.container)?.image;
    const node = failure.node && cluster.get("Node", null, failure.node.name);
    const architecture = ifKnown(", ", node?.fields.status.nodeInfo.architecture);
    const text = `The image${ifKnown(" ", image)} is not built for the node's architecture${architecture}: exec format error.`;
    // A script with no #! line gives the same error.
    const cause = imageCause(failure, pod, image, ["image-platform", text, "likely"]);
    return { ...cause, evidence: [...citeLogged(line, "The program cannot be run"), ...cause.evidence] };
  },
  examples: [
    {
      broken: crashing("exec /usr/bin/till: exec format error"),
      gives: { kind: "image-platform", field: "spec.template.spec.containers[0].image" },
      sound: crashing("exec /usr/bin/till: no such file or directory"),
    },
  ],
};
