import { defineKind, joined } from "../kind.ts";
import { flag, integer, list, optional, required, shape, text } from "../shape.ts";

const MOST_SHOWN = 10;

const FIELDS = {
  addressType: text,
  ports: list(shape({ name: text, port: integer, protocol: text })),
  endpoints: list(
    shape({
      addresses: list(required),
      conditions: shape({ ready: flag }),
      nodeName: text,
      targetRef: optional({ kind: required, name: required }),
    }),
  ),
};

export const ENDPOINT_SLICE = defineKind(FIELDS, {
  group: "discovery.k8s.io",
  names: ["endpointslices"],
  columns: {
    ADDRESSTYPE: ({ addressType }) => addressType,
    PORTS: ({ ports }) => joined(ports.map(({ port }) => port)),
    ENDPOINTS: ({ endpoints }) => joined(endpoints.flatMap(({ addresses }) => addresses).slice(0, MOST_SHOWN)),
  },
  references: ({ metadata }) => [
    {
      kind: "Service",
      name: metadata.labels.get("kubernetes.io/service-name") ?? "",
      path: "metadata.labels",
      optional: true,
    },
  ],
});
