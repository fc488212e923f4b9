import { expect, it } from "vitest";
import { at, diagnose, every, idle, info } from "./testing/logs.ts";

const time = (second) => new Date(Date.UTC(2024, 5, 11, 8, 0, second)).toISOString();

function eviction(second, code) {
  const message = code === 429 ? "Cannot evict pod as it would violate the pod's disruption budget." : undefined;
  return JSON.stringify({
    apiVersion: "audit.k8s.io/v1",
    kind: "Event",
    stage: "ResponseComplete",
    verb: "create",
    user: { username: "ann" },
    objectRef: { resource: "pods", subresource: "eviction", namespace: "depot", name: "till-0" },
    responseStatus: { code, message },
    stageTimestamp: time(second),
  });
}

it("reports a drain that a budget goes on refusing, and not one that it only delays", () => {
  const refusals = every(5, 0, 90).map((second) => eviction(second, 429));
  expect(diagnose(refusals).findings).toMatchObject([{ kind: "eviction-blocked", status: "ongoing", attempts: 19 }]);
  expect(diagnose([...refusals, eviction(95, 201)]).kinds).toEqual([]);
});

it("names the pod in kubectl's own report of a refused eviction", () => {
  const refusal = `error when evicting pods/"till-0" -n "depot" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.`;
  const drain = ["$ kubectl drain fir-1", "evicting pod depot/till-0", refusal, "evicting pod depot/till-0", refusal];
  expect(diagnose(drain).findings).toMatchObject([{ kind: "eviction-blocked", names: ["till-0"] }]);
  expect(diagnose([...drain, "pod/till-0 evicted"]).kinds).toEqual([]);
});

const taintEviction = (second) => [
  info(second, '"Not all taints are tolerated after update for pod on node" pod="depot/till-0" node="fir-2"'),
  info(second, '"Deleting pod" controller="taint-eviction-controller" pod="depot/till-0"'),
];

it("reports pods that a taint evicts, after the node's failure if that brought the taint", () => {
  expect(diagnose(taintEviction(0)).findings).toMatchObject([
    { title: "till-0 was evicted from node fir-2 by a NoExecute taint" },
  ]);
  const lost = info(0, '"Node is unresponsive. Adding it to the Taint queue" node="fir-2"');
  expect(diagnose([lost, ...taintEviction(300)]).findings).toMatchObject([
    { kind: "node-not-ready" },
    { kind: "taint-eviction", causes: ["node-not-ready"] },
  ]);
});

const trace = (second, step) =>
  `${info(second, 'Trace[71]: "Update" resource:leases (11-Jun-2024 08:00:00.000) (total time: 7002ms):')}
${time(second).slice(0, 19)}+0000 fir-1 kubelet[7]: Trace[71]:  ---${step} (08:00:07.000)]`;

it("blames a stalled etcd for a lease that another program lost meanwhile", () => {
  const stalled = [10, 15, 20].map((second) => trace(second, '"Txn call failed" err:context canceled 7001ms'));
  const apiServer = [...stalled, trace(30, '"Txn call completed" 9000ms'), idle(40)];
  const scheduler = at(18, "failed to renew lease kube-system/kube-scheduler: timed out", { host: "fir-2" });
  expect(diagnose(apiServer, scheduler).findings).toMatchObject([
    { kind: "etcd-unavailable", status: "recovered", to: "08:00:30" },
    { kind: "leader-election-lost", causes: ["etcd-unavailable"] },
  ]);
});

it("does not blame one missing etcd member for a lease lost elsewhere", () => {
  const member = every(10, 0, 60).map((second) => at(second, "prober detected unhealthy status: i/o timeout"));
  const scheduler = at(18, "failed to renew lease kube-system/kube-scheduler: timed out", { host: "fir-2" });
  expect(diagnose(member, scheduler).findings).toMatchObject([
    { kind: "etcd-unavailable" },
    { kind: "leader-election-lost", causes: [] },
  ]);
});

it("does not blame etcd for a write whose client went away at once", () => {
  expect(diagnose(trace(10, '"Txn call failed" err:context canceled 512ms')).kinds).toEqual([]);
});

it("keeps the reason of refused pods beside the rollout that they hold up", () => {
  const refusal = `pods \\"till-6d5f8c7b9-x2k4q\\" is forbidden: violates PodSecurity \\"baseline:latest\\": privileged (container \\"app\\" must not set securityContext.privileged=true), hostPath volumes (volume \\"logs\\")`;
  const log = at(0, `"Unhandled Error" err="sync \\"depot/till-6d5f8c7b9\\" failed with ${refusal}"`);
  const conditions = [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }];
  const metadata = { name: "till", namespace: "depot" };
  const deployment = JSON.stringify({ apiVersion: "apps/v1", kind: "Deployment", metadata, status: { conditions } });
  expect(diagnose(log, deployment).findings).toMatchObject([
    { title: 'till cannot create pods: violates PodSecurity "baseline:latest" (privileged and hostPath volumes)' },
    { kind: "rollout-stuck", causes: ["pod-create-failed"] },
  ]);
});
