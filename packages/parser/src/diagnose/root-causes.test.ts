import { expect, it } from "vitest";
import { BUILT_IN } from "../kubernetes/catalogue.ts";
import { capture, deploymentWithPod } from "../kubernetes/checks/examples.ts";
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
