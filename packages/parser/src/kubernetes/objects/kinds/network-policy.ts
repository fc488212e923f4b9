import { defineKind } from "../kind.ts";
import { formatSelector, labelSelector } from "../selectors.ts";
import { integer, integerOrText, list, optional, required, shape, text } from "../shape.ts";

const peers = list(
  shape({
    podSelector: labelSelector,
    namespaceSelector: labelSelector,
    ipBlock: optional({ cidr: required, except: list(required) }),
  }),
);
const ports = list(shape({ port: integerOrText, endPort: integer, protocol: text }));

const FIELDS = {
  spec: shape({
    podSelector: labelSelector,
    policyTypes: list(required),
    ingress: list(shape({ from: peers, ports })),
    egress: list(shape({ to: peers, ports })),
  }),
};

export const NETWORK_POLICY = defineKind(FIELDS, {
  group: "networking.k8s.io",
  names: ["networkpolicies", "netpol"],
  columns: { "POD-SELECTOR": ({ spec }) => formatSelector(spec.podSelector) },
});
