import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { container, error, event, info, podRow, syncError } from "../../wordings/examples.ts";
import { CONTAINER, matching, NETWORK_ERRORS, reasons } from "../../wordings/patterns.ts";
import {
  CONTAINER_RUNS,
  CONTAINER_STARTED,
  IMAGE,
  IMAGE_PULLED,
  JOB_OR_CLAIM_CREATED,
  NEVER_STARTED,
  POD_CREATED,
  POD_READY,
} from "../../wordings/pod-start.ts";
import { POD_HEALTHY, POD_NOT_READY, REPLICAS_FAILING } from "../../wordings/status.ts";
import { MOUNTED } from "../../wordings/volumes.ts";
import { describePod, inNamespaceOf, namespaceEvents, sh, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { clearedWithin, stoppedWithin } from "../harmless.ts";
import { be, because, cannot, forHowLong, ifKnown, listOf, reasonsOf, shared } from "../phrases.ts";

const PULL_REASONS = reasons(
  [/toomanyrequests|429 Too Many|pull rate limit/, "the registry limits the rate of pulls"],
  [/QPS exceeded/, "the kubelet limits the rate of pulls"],
  [/pull access denied/, "it does not exist, or needs credentials"],
  [/401 Unauthorized|403 Forbidden|unauthorized:|no basic auth|denied:/, "the registry denies access"],
  [/no match for platform|no matching manifest/, "it is not built for the node's platform"],
  [/code = NotFound(?!.*no match for platform)|: not found|manifest unknown|404 Not Found/, "no such image or tag"],
  [/HTTP response to HTTPS client/, "the registry does not speak HTTPS"],
  [/no space left on device/, "the node's disk is full"],
  [/InvalidImageName|invalid reference format/, "the name is not valid"],
  [/short name mode is enforcing/, "its name has no registry, and the runtime will not guess one"],
  [/ImageInspectError(?!.*short name)/, "the runtime cannot inspect it"],
  [/SignatureValidationFailed/, "its signature is refused"],
  [/RegistryUnavailable/, "the registry is unavailable"],
  [/ErrImageNeverPull|pull policy of Never/, "it is not on the node, and the pull policy is Never"],
  [/no such host|server misbehaving|name resolution/, "the registry's name does not resolve"],
  ...NETWORK_ERRORS,
);

/** Not among alternatives, as in an alert's query. */
const UNUSABLE_STATUS = /(?<!\|)(?:ImageInspectError|SignatureValidationFailed|RegistryUnavailable)(?!\|)/;
const PULL_STATUS = /(?<!\|)(?:ErrImagePull|ImagePullBackOff|InvalidImageName|ErrImageNeverPull)(?!\|)/;

/** The last two parts of a long name: the whole is in the evidence. */
function shortImage(image: string): string {
  const parts = image.replace(/(@sha256:\w{12})\w+/, "$1").split("/");
  return image.length > 60 && parts.length > 2 ? `${parts[0]}/…/${parts.at(-1)}` : parts.join("/");
}

const imagePull: FailureKind = {
  slug: "image-pull-failed",
  name: "An image cannot be pulled",
  severity: "major",
  subject: ["pod"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "image-pull-fails",
      versions: "1.17, 1.34, 1.36+; containerd 1.6, 2",
      caption: "The image of the pod cannot be pulled",
      cues: [
        "Failed to pull",
        "failed pulling image",
        "from image service failed",
        "default image tag",
        "policy of Never",
      ],
      match: matching(
        /Failed (?:to pull (?:and unpack )?|pulling )image|PullImage (?:"[^"]+" )?(?:from image service )?failed|Failed to apply default image tag|pull policy of Never/,
        IMAGE,
        PULL_REASONS.pattern,
      ),
      examples: [
        event("Failed", 'Failed to pull image "registry.example/till:9": rpc error: code = NotFound desc = not found'),
        event("FailedCreatePodSandBox", 'Failed to create pod sandbox: failed pulling image "pause:3.2": i/o timeout'),
        error('"PullImage from image service failed" err="toomanyrequests: slow down" image="till:4.2"'),
      ],
      counterExamples: [event("Pulled", 'Successfully pulled image "registry.example/till:4.2" in 1.2s')],
    },
    {
      id: "image-pull-back-off",
      versions: "1.17, 1.34, 1.36+",
      caption: "The pod waits for its image",
      states: [NEVER_STARTED],
      cues: ["ErrImage", "ImagePullBackOff", "InvalidImageName", "Back-off pulling"],
      match: matching(new RegExp(`${PULL_STATUS.source}|Back-off pulling image`), IMAGE, PULL_REASONS.pattern),
      examples: [
        podRow("0/1", "ImagePullBackOff"),
        syncError('failed to "StartContainer" for "app" with ImagePullBackOff: "Back-off pulling image "till:9""'),
      ],
      counterExamples: [info('Loaded rule: reason=~"ImagePullBackOff|ErrImagePull"')],
    },
    {
      id: "image-unusable",
      versions: "1.17, 1.34, 1.36+",
      caption: "The runtime cannot look up or accept the image of the pod",
      addedLater: true,
      states: [NEVER_STARTED],
      cues: ["ImageInspectError", "Failed to inspect image", "SignatureValidationFailed", "RegistryUnavailable"],
      match: matching(
        [/^(?!.*(?:Failed to pull|Back-off pulling))/, new RegExp(`${UNUSABLE_STATUS.source}|Failed to inspect image`)],
        IMAGE,
        PULL_REASONS.pattern,
      ),
      examples: [
        podRow("0/1", "ImageInspectError"),
        podRow("0/1", "SignatureValidationFailed"),
        event("InspectFailed", 'Failed to inspect image "till:9": short name mode is enforcing'),
      ],
    },
  ],
  clearedBy: [IMAGE_PULLED, POD_READY, POD_HEALTHY],
  context: [
    {
      id: "image-pull-secret-missing",
      versions: "1.34, 1.36+",
      caption: "Its pull secret does not exist",
      cues: ["image pull secrets"],
      match: /Unable to retrieve some image pull secrets \((?<pullSecret>[^)]+)\)/,
      examples: [event("FailedToRetrieveImagePullSecret", "Unable to retrieve some image pull secrets (regcred); x")],
    },
  ],
  identifiedBy: ["image"],
  groupBy: ["image"],
  title(facts) {
    const images = facts.all("image").map(shortImage);
    const what = images.length > 2 ? `${images.length} images` : (listOf(images) ?? "an image");
    const secret = ifKnown(", and pull secret ", facts.values.pullSecret, " does not exist");
    return `${facts.who} ${cannot(facts)} pull ${what}${because(reasonsOf(facts, PULL_REASONS.say))}${images.length > 1 ? "" : secret}`;
  },
  unknowns: ["Whether the image can be pulled from elsewhere, or with other credentials."],
  nextSteps: (facts) => [
    describePod(facts),
    step("Ask the registry for the image", sh`docker manifest inspect ${facts.values.image}`),
  ],
};

const MISSING_OBJECT = /(?<objectKind>secret|configmap|serviceaccount)s? "(?<object>[^"]+)" not found/;
const OBJECT_KINDS = new Map([
  ["secret", "Secret"],
  ["configmap", "ConfigMap"],
  ["serviceaccount", "ServiceAccount"],
]);

function whatIsMissing(facts: Facts): string {
  const objects = facts.all("object");
  const kinds = facts.all("objectKind").map((kind) => OBJECT_KINDS.get(kind.toLowerCase()));
  const [does, lacks] = facts.ongoing ? ["does not", "has no"] : ["did not", "had no"];
  if (objects.length > 1) {
    const what = listOf([...new Set(kinds)].map((kind) => `${kind}s`));
    return `${objects.length} ${what} ${facts.ongoing ? "do not" : does} exist (${listOf(objects)})`;
  }
  const name = objects[0] ? `${kinds[0] ?? "ServiceAccount"} ${objects[0]}` : `its ${kinds[0]}`;
  return facts.values.key ? `${name} ${lacks} key ${facts.values.key}` : `${name} ${does} exist`;
}

const configMissing: FailureKind = {
  slug: "config-object-missing",
  name: "A Secret, ConfigMap or ServiceAccount is missing",
  severity: "major",
  subject: ["pod", "workload"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "config-object-not-found",
      versions: "1.17, 1.34, 1.36+",
      caption: "The object is not found",
      cues: ['secret "', 'secrets "', 'configmap "', 'configmaps "', 'serviceaccount "', 'serviceaccounts "'],
      match: matching([
        MISSING_OBJECT,
        /MountVolume|Couldn't get (?:secret|configMap)|ConfigError|^"Failed: Error: |looking up service account|projected volume/,
      ]),
      examples: [
        event("FailedMount", 'MountVolume.SetUp failed for volume "tls" : secret "till-tls" not found'),
        event("Failed", 'Error: configmap "till-env" not found'),
        event(
          "FailedCreate",
          'Error creating: pods "till-" is forbidden: error looking up service account depot/till: serviceaccount "till" not found',
          "ReplicaSet/till-6d5f8c7b9",
        ),
      ],
      counterExamples: [error('optional configmap "tuning" not found, using defaults')],
    },
    {
      id: "service-account-not-found",
      caption: "The service account is not found",
      cues: ["retry after the service account is created"],
      match: /service account [\w-]+\/(?<object>[\w.-]+) was not found/,
      examples: [error("service account depot/till was not found, retry after the service account is created")],
    },
    {
      id: "config-key-not-found",
      versions: "1.17, 1.34, 1.36+",
      caption: "The key is not found",
      cues: ["t find key", "references non-existent"],
      match: matching(
        /couldn't find key (?<key>\S+) in (?<objectKind>Secret|ConfigMap) (?:[\w-]+\/)?(?<object>[\w.-]+)|(?<objectKind_2>configmap) references non-existent config key: (?<key_2>[\w.-]+)|references non-existent (?<objectKind_3>secret) key: (?<key_3>[\w.-]+)/,
      ),
      examples: [
        event("Failed", "Error: couldn't find key DB_URL in Secret depot/till-env"),
        event("FailedMount", 'MountVolume.SetUp failed for volume "tls" : references non-existent secret key: ca.crt'),
      ],
    },
  ],
  clearedBy: [MOUNTED, POD_CREATED, JOB_OR_CLAIM_CREATED, CONTAINER_STARTED, POD_READY, POD_HEALTHY],
  endedByStates: ["running"],
  confirmedBy: [POD_NOT_READY, REPLICAS_FAILING],
  awaits: ({ object, objectKind = "serviceaccount", key }) =>
    object && !key ? { kind: OBJECT_KINDS.get(objectKind.toLowerCase())!, name: object } : undefined,
  identifiedBy: ["object"],
  groupBy: ["object"],
  harmless: [clearedWithin(MINUTE_US, "Objects that are applied together arrive in any order, and these soon did.")],
  title: (facts) => `${facts.who} ${cannot(facts)} start${forHowLong(facts)}: ${whatIsMissing(facts)}`,
  unknowns: ["Whether the object was never made, was deleted, or is named wrongly in the pod's spec."],
  nextSteps: (facts) => [
    step(
      "List the names that do exist",
      inNamespaceOf(
        facts.pod ?? facts.workload,
        sh`kubectl get ${facts.values.objectKind?.toLowerCase() ?? "serviceaccount"}`,
      ),
    ),
    namespaceEvents(facts),
  ],
};

const START_REASONS = reasons(
  [/exec: "([^"]{1,80})": (?:executable file not found|stat )/, "its command $1 does not exist"],
  [/exec format error/, "the image is built for another architecture"],
  [/has runAsNonRoot/, "it must not run as root, and the image would"],
  [/bind source path does not exist/, "the source of a mount does not exist"],
  [/is reserved for/, "its name is still reserved by an earlier attempt"],
  [/PostStartHook/, "its postStart hook fails"],
  [/(permission denied|no space left on device|read-only file system|not a directory)/, "$1"],
);

const containerStart: FailureKind = {
  slug: "container-start-failed",
  name: "A container cannot be created or started",
  severity: "major",
  subject: ["pod"],
  retryUs: 30 * SECOND_US,
  signs: [
    {
      id: "container-start-error",
      versions: "1.17, 1.34, 1.36+",
      caption: "The runtime cannot start the container",
      states: [NEVER_STARTED],
      cues: [
        "CreateContainerError",
        "CreateContainerConfigError",
        "RunContainerError",
        "StartError",
        "ContainerCannotRun",
        "PostStartHook",
        "Failed: Error: ",
        "Failed: Failed to create container",
        "Failed: Failed to start container",
        "CreateContainer in sandbox",
      ],
      match: matching(
        /(?:CreateContainer(?:Config)?|RunContainer|\bStart|PostStartHook)Error|ContainerCannotRun|FailedPostStartHook|^"Failed: (?:Error: |Failed to (?:create|start) container)|CreateContainer in sandbox .{0,100}failed/,
        CONTAINER,
        START_REASONS.pattern,
      ),
      examples: [
        podRow("0/1", "CreateContainerConfigError"),
        container({ terminated: { reason: "StartError", exitCode: 128 } }),
        event("Failed", 'Error: failed to create containerd task: exec: "serve": executable file not found in $PATH'),
      ],
      counterExamples: [event("Created", "Created container app")],
    },
  ],
  clearedBy: CONTAINER_RUNS,
  groupBy: ["workload"],
  wraps: ["image-pull-failed", "config-object-missing", "oom-kill", "runtime-unavailable"],
  causedBy: ["config-object-missing", "oom-kill"],
  harmless: [stoppedWithin(30 * SECOND_US, "The kubelet's next try worked, or the pod was on its way out.")],
  title: (facts) =>
    `${facts.who} ${cannot(facts)} start ${ifKnown("container ", shared(facts, "container")) || "a container"}${because(reasonsOf(facts, START_REASONS.say), facts.cause)}`,
  unknowns: ["The container never ran, so it has no log of its own."],
  nextSteps: (facts) => [describePod(facts)],
};

const NOT_UP = /^(?:Pending|ContainerCreating|PodInitializing|Init:\d+\/\d+|Unknown|ContainerStatusUnknown)$/;

const podUnready: FailureKind = {
  slug: "pod-not-ready",
  name: "A pod is not ready, and nothing says why",
  severity: "minor",
  subject: ["pod"],
  retryUs: MINUTE_US,
  fallback: true,
  signs: [
    {
      id: "pod-unready-status",
      caption: "The snapshot shows the pod not ready",
      inStatus: ({ pod }) =>
        pod && (pod.status === "Running" ? pod.ready === false : NOT_UP.test(pod.status)) && { status: pod.status },
      examples: [podRow("0/1", "Pending"), podRow("1/2", "Running")],
      counterExamples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
    },
  ],
  clearedBy: [POD_HEALTHY],
  causedBy: ["node-not-ready", "runtime-unavailable", "cni-not-ready", "runtime-stopped", "kubelet-stopped"],
  title: (facts) => `${facts.who} ${be(facts)} not ready (${listOf(facts.all("status"))})`,
  unknowns: ["Why: no Event or error in these files explains it. It may only be starting."],
  nextSteps: (facts) => [describePod(facts)],
};

export const POD_START_KINDS = [imagePull, configMissing, containerStart, podUnready];
