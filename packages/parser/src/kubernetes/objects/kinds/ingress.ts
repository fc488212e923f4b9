import { defineKind, joined } from "../kind.ts";
import { integer, list, optional, required, shape, text } from "../shape.ts";

const backend = shape({ service: optional({ name: required, port: shape({ number: integer, name: text }) }) });

const FIELDS = {
  spec: shape({
    ingressClassName: text,
    defaultBackend: backend,
    tls: list(shape({ hosts: list(required), secretName: text })),
    rules: list(shape({ host: text, http: shape({ paths: list(shape({ path: text, pathType: text, backend })) }) })),
  }),
  status: shape({ loadBalancer: shape({ ingress: list(shape({ ip: text, hostname: text })) }) }),
};

export const INGRESS = defineKind(FIELDS, {
  group: "networking.k8s.io",
  names: ["ingresses", "ing"],
  columns: {
    CLASS: ({ spec }) => spec.ingressClassName,
    HOSTS: ({ spec }) => joined(spec.rules.map(({ host }) => host ?? "*")),
    ADDRESS: ({ status }) => joined(status.loadBalancer.ingress.map(({ ip, hostname }) => ip ?? hostname)),
  },
  references: ({ spec }) => [
    { kind: "Service", name: spec.defaultBackend.service?.name ?? "", path: "spec.defaultBackend.service" },
    ...spec.rules.flatMap(({ http }, rule) =>
      http.paths.map(({ backend }, at) => ({
        kind: "Service",
        name: backend.service?.name ?? "",
        path: `spec.rules[${rule}].http.paths[${at}].backend.service`,
      })),
    ),
    ...spec.tls.map(({ secretName = "" }, at) => ({
      kind: "Secret",
      name: secretName,
      path: `spec.tls[${at}].secretName`,
    })),
  ],
});
