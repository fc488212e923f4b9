import { expect, it } from "vitest";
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
