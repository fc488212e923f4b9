import { defineKind } from "../kind.ts";
import { list, required, shape } from "../shape.ts";

const names = list(shape({ name: required }));

const FIELDS = { secrets: names, imagePullSecrets: names };

export const SERVICE_ACCOUNT = defineKind(FIELDS, {
  group: "",
  names: ["serviceaccounts", "sa"],
  columns: { SECRETS: ({ secrets }) => secrets.length },
  references: ({ imagePullSecrets }) =>
    imagePullSecrets.map(({ name }, at) => ({
      kind: "Secret",
      name,
      path: `imagePullSecrets[${at}]`,
      optional: true,
    })),
});
