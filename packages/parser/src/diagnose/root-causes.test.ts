import { expect, it } from "vitest";
import { BUILT_IN } from "../kubernetes/catalogue.ts";
import { apiObject, capture, deploymentWithPod } from "../kubernetes/checks/examples.ts";
import { deployment, fullList, podEvent, podRefused, till } from "../kubernetes/checks/sample-objects.ts";
import { unitStatus } from "../kubernetes/wordings/examples.ts";
import { analyse } from "../testing/analyse.ts";

const status = {
  state: { waiting: { reason: "CrashLoopBackOff" } },
  lastState: { terminated: { reason: "OOMKilled", exitCode: 137 } },
};
const files = capture(deploymentWithPod({ resources: { limits: { memory: "48Mi" } } }, status));
const giving = (cause) => ({ explains: ["oom-kill"], run: () => ({ evidence: [], text: "Why.", ...cause }) });
const findingsWith = (more) => analyse(files, { catalogue: { ...BUILT_IN, ...more } }).findings;

it("gives an effect the root cause of the finding that explains it", () => {
  expect(findingsWith({})).toMatchObject([
    { kind: "oom-kill", rootCause: { kind: "memory-limit" } },
    { kind: "crashloop-backoff", rootCause: { kind: "memory-limit" } },
  ]);
});

it("prefers a cause that is shown to an earlier one that is only likely", () => {
  const checks = [giving({ kind: "own-error", certainty: "likely" }), ...BUILT_IN.checks];
  expect(findingsWith({ checks })[0].rootCause.kind).toBe("memory-limit");
});

it("keeps a title and its cause to 400 characters", () => {
  const [{ title, rootCause }] = findingsWith({ checks: [giving({ text: "word ".repeat(200) })] });
  expect(`${title} ${rootCause.text}`).toMatch(/^.{390,399}…$/);
});

it("ranks a finding from an object above the failures that it led to", () => {
  const find = (cluster, failures) =>
    cluster.list("Deployment").map((object) => ({ object, title: "Too small", evidence: [], effects: failures }));
  const findings = findingsWith({ objectChecks: [{ slug: "small", severity: "minor", find }] });
  expect(findings.map(({ kind }) => kind)).toEqual(["small", "oom-kill", "crashloop-backoff"]);
  expect(findings[1].causes).toEqual([findings[0].id]);
});

it("links a stuck rollout to its pod's failure", () => {
  const conditions = [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }];
  const objects = [deployment({}, { replicas: 1, conditions }), till({})[1]];
  const noFit = podEvent("FailedScheduling", "0/2 nodes are available: 2 Insufficient cpu.");
  const [cause, rollout] = analyse(capture(objects, noFit)).findings;
  expect(rollout).toMatchObject({
    kind: "rollout-stuck",
    causes: [cause.id],
    rootCause: { kind: "request-too-large" },
  });
});

it("does not blame a ServiceAccount that has been created since", () => {
  const conditions = [{ type: "ReplicaFailure", status: "True", reason: "FailedCreate" }];
  const refused = capture(
    [deployment({}, { conditions })],
    podRefused("exceeded quota: team, requested: pods=1, used: pods=8, limited: pods=8"),
    podRefused('error looking up service account depot/clerk: serviceaccount "clerk" not found'),
  );
  const causesWith = (name) =>
    analyse({ ...refused, ...fullList("ServiceAccount", apiObject("v1", "ServiceAccount", name, {})) }).findings.map(
      ({ rootCause }) => rootCause?.kind,
    );
  expect(causesWith("clerk")).toEqual(["quota-full"]);
  expect(causesWith("default")).toContain("missing-object");
});

it("blames the runtime where the kubelet has stopped with it", () => {
  const units = ["kubelet", "containerd"].map((unit) => [
    `nodes/larch-3/${unit}.txt`,
    unitStatus(unit, "inactive (dead)"),
  ]);
  expect(analyse(Object.fromEntries(units)).findings.map(({ kind }) => kind)).toEqual([
    "runtime-stopped",
    "kubelet-stopped",
  ]);
});
