import { expect, test } from "vitest";
import { analyse } from "../../../testing/analyse.ts";
import { parseFields } from "../../decode.ts";
import { read, sample } from "../testing/read.ts";

test("each request is one readable entry, with its level from the response and no latency for a watch", () => {
  expect(read(sample("audit-1.29.jsonl")).entries).toMatchObject([
    {
      level: "warning",
      time: "2024-03-05T10:11:12.112000Z",
      body: `"create pods/eviction orchard/picker-0" user="drainer" code=429 latency="12ms" verb="create" resource="pods/eviction" namespace="orchard" pod="orchard/picker-0" err="Cannot evict pod as it would violate the pod's disruption budget."`,
    },
    {
      level: "error",
      body: '"patch nodes wk-alder" user="drainer" code=504 latency="34s" verb="patch" resource="nodes" node="wk-alder"',
    },
    {
      level: "info",
      body: '"watch pods" user="drainer" code=200 stage="ResponseStarted" verb="watch" resource="pods" namespace="orchard"',
    },
  ]);
});

const request = (objectRef, more = {}) =>
  JSON.stringify({ auditID: "a1", stage: "ResponseComplete", verb: "patch", objectRef, ...more });

test("the verb, user, source address and code are fields", () => {
  const more = { user: { username: "kim" }, sourceIPs: ["10.9.0.4", "10.0.0.1"], responseStatus: { code: 200 } };
  const [body] = read(request({ resource: "configmaps", namespace: "orchard", name: "rows" }, more)).bodies;
  expect(Object.fromEntries(parseFields("klog", body).map(({ key, value }) => [key, value]))).toEqual({
    verb: "patch",
    user: "kim",
    sourceIP: "10.9.0.4",
    code: "200",
    resource: "configmaps",
    namespace: "orchard",
  });
});

test.each([
  ["deployments", "picker", "workload"],
  ["replicasets", "picker-6d5f7c9b84", "workload"],
  ["cronjobs", "picker", "workload"],
  ["persistentvolumeclaims", "picker", "volume"],
])("a request for %s names its resource", (resource, name, kind) => {
  const { resources } = analyse({ "audit.log": request({ resource, namespace: "orchard", name }) });
  expect(resources).toMatchObject([{ kind, namespace: "orchard" }]);
  expect(resources[0].name).toMatch(/picker$/);
});

test("a write of another kind names its namespace and its object", () => {
  const { resources } = analyse({
    "audit.log": request({ resource: "configmaps", namespace: "orchard", name: "rows" }),
  });
  expect(resources.map(({ id }) => id)).toEqual(["namespace/orchard", "object/orchard/configmap/rows"]);
});
