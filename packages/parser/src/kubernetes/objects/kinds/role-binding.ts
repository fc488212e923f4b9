import { defineKind, joined } from "../kind.ts";
import { list, required, shape, text } from "../shape.ts";

const FIELDS = {
  roleRef: shape({ kind: required, name: required }),
  subjects: list(shape({ kind: required, name: required, namespace: text })),
};

export const ROLE_BINDING = defineKind(FIELDS, {
  group: "rbac.authorization.k8s.io",
  names: ["rolebindings"],
  columns: {
    ROLE: ({ roleRef }) => roleRef.name && `${roleRef.kind}/${roleRef.name}`,
    SERVICEACCOUNTS: ({ subjects }) =>
      joined(subjects.filter(({ kind }) => kind === "ServiceAccount").map(({ name }) => name)),
  },
  references: ({ roleRef, subjects }) => [
    { ...roleRef, path: "roleRef" },
    ...subjects.flatMap((subject, at) =>
      subject.kind === "ServiceAccount" ? { ...subject, path: `subjects[${at}]`, optional: true } : [],
    ),
  ],
});
