import { apiObject, capture, deploymentWithPod } from "@klogline/parser/kubernetes/checks/examples";
import { FindingList } from "@klogline/parser/model/api/findings";
import { expect, test } from "vitest";
import { renderJson } from "../report/json.ts";
import { indexOf } from "../testing/index-of.ts";
import { findingList } from "./findings.ts";

test("a root cause and an object's finding cite lines that can be opened, in the API and in JSON", async () => {
  const killed = { state: { terminated: { reason: "OOMKilled", exitCode: 137 } } };
  const files = capture([
    ...deploymentWithPod({ resources: { limits: { memory: "48Mi" } } }, killed),
    apiObject("example.com/v1", "Hopper", "north", { status: { conditions: [{ type: "Ready", status: "False" }] } }),
  ]);
  const index = await indexOf(files);
  const { findings } = FindingList.parse(findingList(index, {}));
  const line = files["objects.json"].split("\n").findIndex((text) => text.includes("48Mi")) + 1;
  expect(findings[0].rootCause).toMatchObject({
    kind: "memory-limit",
    resource: "Deployment/depot/till",
    change: null,
    evidence: [
      { entry: findings[0].evidence[0].entry, object: null },
      {
        file: "objects.json",
        fileId: 1,
        line,
        text: '"memory": "48Mi"',
        path: "spec.template.spec.containers[0].resources.limits.memory",
      },
    ],
  });
  expect(findings[1]).toMatchObject({ rootCause: null, objectEvidence: [{ object: "Hopper/depot/north" }] });
  expect(JSON.parse(await renderJson(index, "Night", [], [])).findings[0].rootCause).toEqual(findings[0].rootCause);
});
