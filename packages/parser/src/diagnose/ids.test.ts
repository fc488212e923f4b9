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

it.each([
  {
    when: "it knew no wording for the error",
    id: "unrecognised-22eyon3cduw",
    kind: "config-object-missing",
    lines: [
      "Events:",
      "  Type     Reason  Age                 From     Message",
      '  Warning  Failed  5s (x30 over 9m)    kubelet  spec.containers{app}: Error: secret "till-env" not found',
    ],
  },
  {
    when: "it did not learn the pod's namespace",
    id: "crashloop-backoff-2dudsla5b6a",
    kind: "crashloop-backoff",
    lines: [
      "➜  kubectl get pods -n depot",
      "NAME     READY   STATUS             RESTARTS   AGE",
      "till-0   0/1     CrashLoopBackOff   7          9m",
    ],
  },
  {
    when: "it saw only a symptom",
    id: "pod-not-ready-lqe5swe2fk",
    kind: "multi-attach",
    lines: [
      "NAME     READY   STATUS              RESTARTS   AGE",
      "till-0   0/1     ContainerCreating   0          9m",
      "",
      "LAST SEEN   TYPE      REASON               OBJECT       MESSAGE",
      '20s         Warning   FailedAttachVolume   pod/till-0   Waiting for detach for volume "pvc-1" Volume is already used by pod(s) till-old',
    ],
  },
])("leads from the id that the first release gave where $when", ({ id, kind, lines }) => {
  expect(findingWithId(diagnose(lines).findings, id)).toMatchObject({ kind, aliases: expect.arrayContaining([id]) });
});
