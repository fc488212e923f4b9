import type { CitedLine } from "../../../model/root-cause.ts";
import type { Cluster, FullList } from "../../cluster/cluster.ts";
import { sh, step } from "../../failures/commands.ts";
import { ifKnown } from "../../failures/phrases.ts";
import type { Reference } from "../../objects/kind.ts";
import { referencesOfPodSpec } from "../../objects/pod-spec.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Cause, Check, Failure } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { APP, fullList, podEvent, podRefused, running, till } from "../sample-objects.ts";

type Missing = Pick<Reference, "kind" | "key"> & { name: string | undefined };

/** How Kubernetes says that each kind is missing, and the field that names it where the spec is not at hand. */
const KINDS = new Map<string, [message: RegExp, field: string]>([
  ["ServiceAccount", [/service ?accounts? (?:"|[\w-]+\/)(?<name>[\w.-]+)"? (?:was )?not found/, "serviceAccountName"]],
  [
    "Secret",
    [
      /secrets? "(?<name>[^"]+)" not found|key (?<key>\S+) in Secret (?:[\w-]+\/)?(?<of>[\w.-]+)|non-existent secret key: (?<item>[\w.-]+)/,
      "secretRef",
    ],
  ],
  [
    "ConfigMap",
    [
      /configmaps? "(?<name>[^"]+)" not found|key (?<key>\S+) in ConfigMap (?:[\w-]+\/)?(?<of>[\w.-]+)|non-existent config key: (?<item>[\w.-]+)/,
      "configMapRef",
    ],
  ],
  ["PersistentVolumeClaim", [/persistentvolumeclaim "(?<name>[^"]+)" not found/, "persistentVolumeClaim.claimName"]],
  ["PriorityClass", [/no PriorityClass with name (?<name>\S+) was found/, "priorityClassName"]],
  ["RuntimeClass", [/RuntimeClass "(?<name>[^"]+)" not found/, "runtimeClassName"]],
]);

/** The object that a failure's messages say is missing. */
export function missingIn({ kind, messages }: Failure): Missing | undefined {
  // A claim that came after its pod may then have failed to bind.
  const text =
    messages?.()
      .slice(0, kind === "pvc-unbound" ? 1 : undefined)
      .join("\n") ?? "";
  for (const [missing, [pattern]] of KINDS) {
    const { name, of, key, item } = pattern.exec(text)?.groups ?? {};
    if (name ?? of ?? item) return { kind: missing, name: name ?? of, key: key ?? item };
  }
  return undefined;
}

export function citeList({ fileId, line, kind }: FullList, name: string): CitedLine {
  return { fileId, line, caption: `The list of ${kind}s has no ${name}` };
}

function causeOf(pod: FailingPod, cluster: Cluster, missing: Missing, signs: CitedLine[], ongoing = true): Cause {
  const { kind, name, key } = missing;
  const [reference] = pod.sources.toReversed().flatMap(({ object, spec, path }) =>
    referencesOfPodSpec(spec, path)
      .filter((each) => each.kind === kind && each.name === name && (each.key ?? key) === (key ?? each.key))
      .map((each) => ({ object, path: each.path, field: each.path.slice(path.length + 1) })),
  );
  const usual = KINDS.get(kind)![1];
  const list = name && !key ? cluster.lacks(kind, pod.namespace, name) : undefined;
  const what = name ? `${kind} ${name}` : `a ${kind}`;
  const where = kind.endsWith("Class") ? "" : ifKnown(" in namespace ", pod.namespace ?? undefined);
  const cause = rootCause({
    kind: "missing-object",
    resource: pod.ref,
    field: reference ? pod.path(reference.field) : /^\w+Name$/.test(usual) ? pod.path(usual) : usual,
    found: name,
    text: key
      ? `The pod refers to the key ${key} of ${what}, which ${ongoing ? "has" : "had"} no such key.`
      : `The pod refers to ${what}, which ${ongoing ? "does" : "did"} not exist${where}.`,
    certainty: "shown",
    evidence: [
      ...signs,
      ...(reference ? [citeField(reference.object, reference.path, `It refers to ${what}`)] : []),
      ...(list ? [citeList(list, name!)] : []),
    ],
  });
  const keys = step("List its keys", key && pod.inNamespace(sh`kubectl describe ${kind.toLowerCase()} ${name}`));
  const names = step("List the names that do exist", pod.inNamespace(sh`kubectl get ${kind.toLowerCase()}`));
  return { ...cause, nextSteps: [keys ?? names, pod.show("See what it refers to")] };
}

/** Where no Event says so: a required reference to one of these kinds that a full list lacks. */
export function unlistedReference(
  pod: FailingPod,
  cluster: Cluster,
  kinds: string[],
  signs: CitedLine[],
): Cause | undefined {
  const [source] = pod.sources;
  for (const { kind, name, optional } of source ? referencesOfPodSpec(source.spec, source.path) : []) {
    // Lists often leave out what Kubernetes itself puts in every namespace.
    if (optional || !kinds.includes(kind) || name === "default" || name === "kube-root-ca.crt") continue;
    if (cluster.lacks(kind, pod.namespace, name)?.certainty === "shown") {
      return causeOf(pod, cluster, { kind, name }, signs);
    }
  }
  return undefined;
}

const FROM_SECRET = { containers: [{ ...APP, envFrom: [{ secretRef: { name: "till-env" } }] }] };
const UNCONFIGURED = till(FROM_SECRET, running({ state: { waiting: { reason: "CreateContainerConfigError" } } }));
const NO_CLAIM = podEvent("FailedScheduling", 'persistentvolumeclaim "data" not found');
const secrets = (name: string) => fullList("Secret", apiObject("v1", "Secret", name, {}));

export const MISSING_OBJECT: Check = {
  id: "missing-object",
  explains: [
    "config-object-missing",
    "pvc-unbound",
    "pod-create-failed",
    "container-start-failed",
    "mount-timeout",
    "pod-not-ready",
  ],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const missing = missingIn(failure);
    const isThere =
      missing?.kind === "PersistentVolumeClaim" && cluster.get(missing.kind, pod.namespace, missing.name!)?.live;
    if (missing && !(isThere && failure.ongoing))
      return causeOf(pod, cluster, missing, failure.lines(), failure.ongoing);
    // A pod that has started no longer needs them.
    const isWaiting = /^(?:Pending|ContainerCreating|Init:\d|(?:Init:)?CreateContainerConfigError)/;
    if (!isWaiting.test(pod.object?.health?.text ?? "")) return undefined;
    const isPending = pod.object?.health?.text === "Pending";
    return unlistedReference(
      pod,
      cluster,
      isPending ? ["PersistentVolumeClaim"] : ["Secret", "ConfigMap"],
      failure.lines(),
    );
  },
  examples: [
    {
      broken: capture([], podRefused('error looking up service account depot/clerk: serviceaccount "clerk" not found')),
      gives: { resource: "Deployment/depot/till", field: "spec.template.spec.serviceAccountName", found: "clerk" },
      sound: capture([], podRefused("exceeded quota: team, requested: pods=1, used: pods=8, limited: pods=8")),
    },
    {
      broken: { ...capture(UNCONFIGURED), ...secrets("till-environment") },
      gives: { field: "spec.template.spec.containers[0].envFrom[0].secretRef", found: "till-env" },
      sound: { ...capture(UNCONFIGURED), ...secrets("till-env") },
    },
    {
      broken: capture([], podEvent("Failed", "Error: couldn't find key DB_URL in ConfigMap depot/till-env")),
      gives: { text: "The pod refers to the key DB_URL of ConfigMap till-env, which has no such key." },
      sound: capture([], podEvent("Failed", "Error: container has runAsNonRoot and image will run as root")),
    },
    {
      broken: capture([], NO_CLAIM),
      gives: { field: "persistentVolumeClaim.claimName", found: "data" },
      sound: capture([], podEvent("FailedScheduling", "pod has unbound immediate PersistentVolumeClaims")),
    },
    {
      broken: capture(till({}), NO_CLAIM),
      gives: { found: "data" },
      sound: capture(
        [...till({}), apiObject("v1", "PersistentVolumeClaim", "data", { status: { phase: "Pending" } })],
        NO_CLAIM,
      ),
    },
  ],
};
