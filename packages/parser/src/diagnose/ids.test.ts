import { expect, it } from "vitest";
import { findingWithId } from "../model/finding-id.ts";
import { at, backOff, DISK, diagnose, pods } from "./testing/logs.ts";

it("gives findings the ids that the first release gave them, since links carry those", () => {
  const forbidden = 'User "system:serviceaccount:depot:till" cannot list resource "pods" in API group ""';
  const { findings } = diagnose(
    [
      backOff(0),
      at(0, `pods is forbidden: ${forbidden} in the namespace "depot"`),
      at(0, `Multi-Attach error for volume "${DISK}" Volume is already used by pod(s) safe-1, safe-2`),
    ],
    pods(["safe-0", "0/1", "CrashLoopBackOff"], ["bank-0", "0/1", "Pending"]),
  );
  expect(findings.map(({ id }) => id).sort()).toEqual([
    "crashloop-backoff-h4le6w5s23",
    "crashloop-backoff-xecweub0kl",
    "multi-attach-vd8jyta30r",
    "pod-not-ready-1rqltbhg5di",
    "rbac-denied-fy48zcx2sk",
  ]);
});

it("leads from the id that a failure has alone to the finding that it is merged into", () => {
  const lines = ["a", "b", "c", "d"].map((name) => backOff(0, `${name}-0`));
  const apart = diagnose(lines.slice(0, 3)).findings;
  const { findings } = diagnose(lines);
  expect([apart.length, findings.length]).toEqual([3, 1]);
  for (const { id } of apart) expect(findingWithId(findings, id)).toBe(findings[0]);
});
