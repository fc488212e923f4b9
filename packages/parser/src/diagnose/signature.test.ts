import { expect, it } from "vitest";
import { signatureOf } from "./signature.ts";

const lacking = (workload, found = "keys") =>
  signatureOf(
    {
      kind: "volume-mount",
      resources: [],
      rootCause: { kind: "missing-object", resource: `Deployment/shop/${workload}`, found },
    },
    () => {},
  );

it("tells apart names that have a digit in them", () => {
  expect(new Set(["oauth2", "neo4j", "s3", "ec2"].map((name) => lacking(name))).size).toBe(4);
  expect(lacking("till", "s3-keys")).not.toBe(lacking("till", "auth0-keys"));
});

it.each([
  ["worker1", "worker22"],
  ["till-6d8f9c7b54-k2x7m", "till-5c4b7d9f8b-zqwxr"],
  ["till-ab12cd-canary", "till-f00d42-canary"],
  ["till-bc4xz-canary", "till-k2xqm-canary"],
])("is the same for %s and %s", (one, other) => {
  expect(lacking(one)).toBe(lacking(other));
});
