import { apiObject, capture } from "@klogline/parser/kubernetes/checks/examples";
import { clusterOf } from "@klogline/parser/testing/cluster-of";
import { expect, test } from "vitest";
import { SMALL_CLUSTER } from "../../query/testing/small-cluster.ts";
import { indexOf } from "../../testing/index-of.ts";

test("the objects of several files come back from the incident file, with their fields and lines", async () => {
  const { cluster } = await indexOf({
    ...capture([apiObject("example.com/v1", "Hopper", "north", { spec: { size: 3 } })]),
    "get.txt": "$ kubectl get configmaps -n depot\nNAME    DATA   AGE\nrates   2      4d\n",
    "rates.yaml":
      "apiVersion: v1\nkind: Service\nmetadata:\n  name: till\n  namespace: depot\nspec:\n  type: NodePort\n",
  });
  expect(cluster.objects.map(({ ref }) => ref)).toEqual([
    "ConfigMap/depot/rates",
    "Hopper/depot/north",
    "Service/depot/till",
  ]);
  expect(cluster.get("Hopper", "depot", "north")?.field("spec.size").value).toBe(3);
  expect(cluster.get("Service", "depot", "till")?.field("spec.type")).toMatchObject({ fileId: 3, line: 7 });
  expect(cluster.lacks("ConfigMap", "depot", "other")).toMatchObject({ fileId: 1 });
});

test("a stored summary is what the object's fields give", async () => {
  const text = SMALL_CLUSTER["objects.json"];
  const { cluster } = await indexOf({ "objects.json": text });
  expect([...cluster.summaries()]).toHaveLength(7);
  expect([...cluster.summaries()]).toEqual([...clusterOf(text).summaries()]);
});

test("an incident of logs alone has an empty cluster", async () => {
  const { cluster } = await indexOf({ "a.log": "I0517 09:00:01.000000 1 main.go:4] up\n" });
  expect(cluster.everSeen).toEqual([]);
});
