import { defineKind, joined } from "../kind.ts";
import { formatSelector } from "../selectors.ts";
import { flag, integer, integerOrText, list, required, shape, text, textMap } from "../shape.ts";

const FIELDS = {
  spec: shape({
    type: text,
    selector: textMap,
    clusterIP: text,
    clusterIPs: list(required),
    externalIPs: list(required),
    externalName: text,
    publishNotReadyAddresses: flag,
    ports: list(
      shape({
        name: text,
        port: integer,
        targetPort: integerOrText,
        nodePort: integer,
        protocol: text,
        appProtocol: text,
      }),
    ),
  }),
  status: shape({ loadBalancer: shape({ ingress: list(shape({ ip: text, hostname: text })) }) }),
};

export const SERVICE = defineKind(FIELDS, {
  group: "",
  names: ["services", "svc"],
  lane: "service",
  columns: {
    TYPE: ({ spec }) => spec.type,
    "CLUSTER-IP": ({ spec }) => spec.clusterIP,
    "EXTERNAL-IP": ({ spec, status }) =>
      joined([
        ...status.loadBalancer.ingress.map(({ ip, hostname }) => ip ?? hostname),
        ...spec.externalIPs,
        spec.externalName,
      ]),
    "PORT(S)": ({ spec }) =>
      joined(
        spec.ports.map(
          ({ port, nodePort, protocol = "TCP" }) => `${port}${nodePort ? `:${nodePort}` : ""}/${protocol}`,
        ),
      ),
    SELECTOR: ({ spec }) => formatSelector(spec.selector),
  },
  addresses: ({ spec, status }) =>
    [
      spec.clusterIP,
      ...spec.clusterIPs,
      ...spec.externalIPs,
      ...status.loadBalancer.ingress.map(({ ip }) => ip),
    ].filter((address) => address !== "None"),
});
