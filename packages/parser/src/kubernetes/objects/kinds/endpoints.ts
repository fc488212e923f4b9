import { defineKind, joined } from "../kind.ts";
import { integer, list, optional, required, shape, text } from "../shape.ts";

const MOST_SHOWN = 10;
const addresses = list(
  shape({ ip: required, nodeName: text, targetRef: optional({ kind: required, name: required }) }),
);

const FIELDS = {
  subsets: list(
    shape({
      addresses,
      notReadyAddresses: addresses,
      ports: list(shape({ name: text, port: integer, protocol: text })),
    }),
  ),
};

export const ENDPOINTS = defineKind(FIELDS, {
  group: "",
  names: ["endpoints", "ep"],
  columns: {
    ENDPOINTS: ({ subsets }) =>
      joined(
        subsets
          .flatMap(({ addresses, ports }) =>
            addresses.flatMap(({ ip }) => (ports.length === 0 ? ip : ports.map(({ port }) => `${ip}:${port}`))),
          )
          .slice(0, MOST_SHOWN),
      ),
  },
  references: ({ metadata }) => [{ kind: "Service", name: metadata.name ?? "", path: "metadata.name", optional: true }],
});
