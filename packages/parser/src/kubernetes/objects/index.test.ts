import { expect, test } from "vitest";
import { clusterOf } from "../../testing/cluster-of.ts";
import { kindNamed, knownKind } from "./index.ts";
import * as KINDS from "./kinds/index.ts";

test.each(Object.entries(KINDS))("%s is found by each of its names, and only in its own group", (kind, { names }) => {
  for (const name of [kind, ...names]) expect(kindNamed(name)).toBe(kind);
  expect(knownKind(kind, "example.com")).toBeUndefined();
});

test.each(Object.entries(KINDS))(
  "a %s with fields of the wrong type is listed, and is not blamed",
  (kind, { group, columns }) => {
    const metadata = { name: "odd", namespace: "depot", resourceVersion: "7", labels: 3, ownerReferences: "none" };
    const apiVersion = group === "" ? "v1" : `${group}/v1`;
    const [object] = clusterOf(
      JSON.stringify({ apiVersion, kind, metadata, spec: [1], status: "fine" }, null, 2),
    ).objects;
    expect([...object.columns.keys()]).toEqual(Object.keys(columns));
    expect([...object.columns.values()].join()).not.toMatch(/undefined|NaN|\[object/);
    expect(object.health?.ok).not.toBe(false);
    expect(object.references.filter(({ optional }) => !optional)).toEqual([]);
  },
);
