import type { Cluster } from "../../cluster/cluster.ts";
import { sh, step } from "../../failures/commands.ts";
import { ifKnown } from "../../failures/phrases.ts";
import { error, event } from "../../wordings/examples.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check } from "../check.ts";
import { capture } from "../examples.ts";
import { clusterObject, REPLICA_SET } from "../sample-objects.ts";

export const SHOW_WEBHOOKS = step(
  "Find the webhook's configuration",
  "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml",
);

export function webhookNamed(cluster: Cluster, name: string) {
  const all = [...cluster.list("ValidatingWebhookConfiguration"), ...cluster.list("MutatingWebhookConfiguration")];
  for (const object of all) {
    const at = object.fields.webhooks.findIndex((each) => each.name === name);
    if (at >= 0) return { object, path: `webhooks[${at}]`, ...object.fields.webhooks[at]!.clientConfig };
  }
  return undefined;
}

const GUARD = clusterObject("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "guard", {
  webhooks: [{ name: "pods.example.com", clientConfig: { service: { name: "guard", namespace: "policy" } } }],
});

export const WEBHOOK_DOWN: Check = {
  id: "webhook-down",
  explains: ["webhook-failed"],
  run(failure, cluster) {
    const { webhook, policy } = failure.values;
    if (webhook === undefined || policy === "open") return undefined;
    const found = webhookNamed(cluster, webhook);
    const called = /(?:Post|Get) "?https:\/\/([^/\s"]+)/.exec(failure.messages?.().join("\n") ?? "")?.[1];
    const [, name = found?.service?.name, namespace = found?.service?.namespace] =
      /^([\w-]+)\.([\w-]+)\.svc\b/.exec(called ?? "") ?? [];
    const address = name ? `Service ${namespace}/${name}` : (found?.url ?? called);
    const field = found && `${found.path}.clientConfig`;
    const who = found ? `${found.object.kind} ${found.object.name}` : `The webhook ${webhook}`;
    const cause = rootCause({
      kind: "webhook-down",
      resource: found?.object.ref,
      field,
      found: address,
      text: `${who} needs an answer${ifKnown(" from ", address)}, and refuses each request that gets none.`,
      certainty: "shown",
      evidence: [...failure.lines(), ...(field ? [citeField(found.object, field, "Where the webhook is called")] : [])],
    });
    const configuration = sh`kubectl get ${found?.object.kind.toLowerCase()} ${found?.object.name} -o yaml`;
    const endpoints = sh`kubectl get endpointslices -n ${namespace} -l ${name && `kubernetes.io/service-name=${name}`}`;
    return {
      ...cause,
      nextSteps: [step("See whether its Service has pods", endpoints), step("See what it intercepts", configuration)],
    };
  },
  examples: [
    {
      broken: capture(
        [GUARD],
        event(
          "FailedCreate",
          'Error creating: failed calling webhook "pods.example.com": connection refused',
          REPLICA_SET,
        ),
      ),
      gives: {
        resource: "MutatingWebhookConfiguration/guard",
        field: "webhooks[0].clientConfig",
        found: "Service policy/guard",
      },
      sound: capture([GUARD], error("Failed calling webhook, failing open pods.example.com: connection refused")),
    },
  ],
};
