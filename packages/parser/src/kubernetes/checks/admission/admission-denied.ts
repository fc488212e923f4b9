import type { Cluster } from "../../cluster/cluster.ts";
import { formatPath } from "../../cluster/path.ts";
import { sh, step } from "../../failures/commands.ts";
import { because, listOf } from "../../failures/phrases.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Cause, Check } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { clusterObject, podRefused } from "../sample-objects.ts";
import { SHOW_WEBHOOKS, webhookNamed } from "./webhook-down.ts";

const ENFORCE = formatPath(["metadata", "labels", "pod-security.kubernetes.io/enforce"]);

type Refusal = Pick<Cause, "text"> & Partial<Cause>;
type Reader = (message: string, pod: FailingPod, cluster: Cluster) => Refusal | undefined;

const podSecurity: Reader = (message, { namespace }, cluster) => {
  const [, level, details = ""] = /violates PodSecurity "(\w+)[^"]*"(?:: (.*))?/.exec(message) ?? [];
  if (level === undefined) return undefined;
  const object = namespace ? cluster.get("Namespace", null, namespace) : undefined;
  // Each violation is followed by its details in brackets.
  const violations = listOf(Array.from(details.matchAll(/(?:^|\), )([^()]+) \(/g), ([, name]) => name!));
  const preview = sh`kubectl label --dry-run=server --overwrite namespace ${namespace ?? undefined} ${`pod-security.kubernetes.io/enforce=${level}`}`;
  return {
    resource: namespace && `Namespace/${namespace}`,
    field: ENFORCE,
    found: level,
    text: `${namespace ? `Namespace ${namespace}` : "The namespace"} enforces the Pod Security level ${level}, which the pod does not meet${because(violations)}.`,
    evidence: object ? [citeField(object, ENFORCE, `The namespace enforces ${level}`)] : [],
    nextSteps: [
      step("See the namespace's levels", sh`kubectl get namespace ${namespace ?? undefined} --show-labels`),
      step("List the running pods that would be refused too, changing nothing", preview),
    ],
  };
};

const webhook: Reader = (message, _, cluster) => {
  const [, name, why] = /admission webhook "([^"]+)" denied the request(?::\s*([^"].*))?/s.exec(message) ?? [];
  if (name === undefined) return undefined;
  const found = webhookNamed(cluster, name);
  return {
    resource: found?.object.ref ?? null,
    field: found?.path ?? null,
    found: name,
    text: `The admission webhook ${name} refuses the pod${because(why?.replace(/\s+/g, " ").replace(/[\s."]+$/, ""))}.`,
    evidence: found ? [citeField(found.object, found.path, `The webhook ${name}`)] : [],
    nextSteps: [SHOW_WEBHOOKS],
  };
};

const policy: Reader = (message) => {
  const [, name, why] = /ValidatingAdmissionPolicy '([^']+)'.*? denied request: (.*?)[\s."]*$/s.exec(message) ?? [];
  if (name === undefined) return undefined;
  return {
    resource: `ValidatingAdmissionPolicy/${name}`,
    text: `ValidatingAdmissionPolicy ${name} refuses the pod: ${why}.`,
    nextSteps: [step("See its rules", sh`kubectl get validatingadmissionpolicy ${name} -o yaml`)],
  };
};

const limitRange: Reader = (message, pod, cluster) => {
  const rule =
    /(?:m(?:ax|in)imum \S+ usage|\S+ max limit to request ratio) per \w+ is [\d.]*\w+(?:, but [\w ]+ is [\d.]*\w+)?/;
  const [why] = rule.exec(message) ?? [];
  if (why === undefined) return undefined;
  const [range, ...others] = cluster.list("LimitRange", pod.namespace);
  const only = others.length === 0 ? range : undefined;
  return {
    resource: only?.ref ?? (pod.namespace && `Namespace/${pod.namespace}`),
    field: only ? "spec.limits" : null,
    text: `${only ? `LimitRange ${only.name}` : "A LimitRange"} refuses the pod: the ${why}.`,
    evidence: only ? [citeField(only, "spec.limits", "The namespace's limits")] : [],
    nextSteps: [step("See the limits", pod.inNamespace("kubectl describe limitrange"))],
  };
};

const securityPolicy: Reader = (message, { namespace }) => {
  const [, what] =
    /unable to validate against any (security context constraint|pod security policy)/.exec(message) ?? [];
  if (what === undefined) return undefined;
  return {
    resource: namespace && `Namespace/${namespace}`,
    text: `No ${what} that its service account may use allows the pod.`,
  };
};

const NO_CLASS = capture([], podRefused("no PriorityClass with name urgent was found"));

export const ADMISSION_DENIED: Check = {
  id: "admission-denied",
  explains: ["pod-create-failed"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const [refusal] = (failure.messages?.() ?? []).flatMap((message) =>
      [podSecurity, webhook, policy, limitRange, securityPolicy].flatMap((read) => read(message, pod, cluster) ?? []),
    );
    if (refusal === undefined) return undefined;
    const evidence = [...failure.lines(), ...(refusal.evidence ?? [])];
    const cause = rootCause({ ...refusal, kind: "admission-denied", certainty: "shown", evidence });
    return { ...cause, nextSteps: refusal.nextSteps ?? [] };
  },
  examples: [
    {
      broken: capture(
        [],
        podRefused(
          'violates PodSecurity "baseline:latest": host namespaces (hostPID=true), privileged (container "app")',
        ),
      ),
      gives: {
        resource: "Namespace/depot",
        field: ENFORCE,
        text: "Namespace depot enforces the Pod Security level baseline, which the pod does not meet: host namespaces and privileged.",
      },
      sound: NO_CLASS,
    },
    {
      broken: capture(
        [
          clusterObject("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "guard", {
            webhooks: [{ name: "tags.example.com" }],
          }),
        ],
        podRefused('admission webhook "tags.example.com" denied the request: the tag latest is not allowed'),
      ),
      gives: { resource: "ValidatingWebhookConfiguration/guard", field: "webhooks[0]" },
      sound: NO_CLASS,
    },
    {
      broken: capture([], podRefused("ValidatingAdmissionPolicy 'owner' with binding 'all' denied request: no owner")),
      gives: { resource: "ValidatingAdmissionPolicy/owner" },
      sound: NO_CLASS,
    },
    {
      broken: capture(
        [apiObject("v1", "LimitRange", "small", { spec: { limits: [{ type: "Container", max: { cpu: "1" } }] } })],
        podRefused("maximum cpu usage per Container is 1, but limit is 2"),
      ),
      gives: { resource: "LimitRange/depot/small", field: "spec.limits" },
      sound: NO_CLASS,
    },
  ],
};
