// What the two kinds of webhook configuration have in common.
import { defineKind } from "./kind.ts";
import { labelSelector } from "./selectors.ts";
import { integer, list, optional, required, shape, text } from "./shape.ts";

const webhook = shape({
  name: required,
  clientConfig: shape({ url: text, service: optional({ name: required, namespace: text, port: integer, path: text }) }),
  failurePolicy: text,
  timeoutSeconds: integer,
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
  rules: list(shape({ operations: list(required), apiGroups: list(required), resources: list(required) })),
});

export function defineWebhookKind(plural: string) {
  return defineKind(
    { webhooks: list(webhook) },
    {
      group: "admissionregistration.k8s.io",
      names: [plural],
      clusterScoped: true,
      columns: { WEBHOOKS: ({ webhooks }) => webhooks.length },
      references: ({ webhooks }) =>
        webhooks.map(({ clientConfig: { service } }, at) => ({
          kind: "Service",
          name: service?.name ?? "",
          namespace: service?.namespace,
          path: `webhooks[${at}].clientConfig.service`,
        })),
    },
  );
}
