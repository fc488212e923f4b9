import { expect, it } from "vitest";
import { discoverResources } from "./resources.ts";

it("takes the earlier templates of every kind of workload, and nothing that holds credentials", async () => {
  const wanted = ["replicasets.apps", "controllerrevisions.apps", "externalsecrets.external-secrets.io"];
  const others = ["secrets", "oauthaccesstokens.oauth.openshift.io", "events.events.k8s.io", "pods.metrics.k8s.io"];
  const kubectl = async (args) => ({
    stdout: Buffer.from(args.includes("--namespaced=true") ? [...others, ...wanted].join("\n") : "nodes\n"),
  });
  expect((await discoverResources(kubectl, () => {})).map(({ name }) => name)).toEqual([...wanted, "nodes"]);
});
