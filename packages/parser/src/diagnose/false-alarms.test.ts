import { describe, expect, it } from "vitest";
import { analyse } from "../testing/analyse.ts";
import { at, diagnose, events, every, idle, info, pods } from "./testing/logs.ts";

const time = (second) => new Date(Date.UTC(2024, 5, 11, 8, 0, second)).toISOString().replace(".000", "");
const json = (kind, name, rest) =>
  JSON.stringify({ apiVersion: "v1", kind, metadata: { name, namespace: "depot", uid: `${kind}-${name}` }, ...rest });
const event = (second, reason, message, name = "till-0", rest = {}) =>
  json("Event", `${name}.${reason}`, {
    ...{
      involvedObject: { kind: "Pod", namespace: "depot", name },
      type: reason === "Pulled" ? "Normal" : "Warning",
      reason,
      message,
    },
    ...{ lastTimestamp: time(second), ...rest },
  });
const readyPod = (since, container = {}) =>
  json("Pod", "till-0", {
    status: {
      phase: "Running",
      containerStatuses: [{ name: "app", ready: true, state: { running: { startedAt: time(since) } }, ...container }],
    },
  });
const NODES = "$ kubectl get nodes\nNAME    STATUS   ROLES    AGE   VERSION\nfir-1   Ready    <none>   9d    v1.31.2\n";
const REFUSED = 'Get "https://10.8.0.1:443/api/v1/pods": dial tcp 10.8.0.1:443: connect: connection refused';

it("gives the state at capture, and none for logs alone", () => {
  const listed = pods(["till-0", "1/1", "Running"], ["sweep-0", "0/1", "Completed"], ["safe-0", "0/1", "Pending"]);
  expect(analyse({ "a.txt": listed + NODES }).capture).toMatchObject({
    pods: { ready: 2, total: 3 },
    workloads: null,
    text: "2 of 3 pods ready, 1 of 1 node, Kubernetes v1.31.2",
  });
  expect(analyse({ "a.log": `${idle(0)}\n` }).capture).toBeNull();
});

describe("the snapshot", () => {
  it("shows that errors are not ongoing where everything is ready", () => {
    const errors = every(10, 0, 120).map((second) => at(second, REFUSED));
    expect(diagnose(errors, pods(["till-0", "1/1", "Running"]) + NODES).findings[0].status).toBe("unknown");
    expect(diagnose(errors, pods(["till-0", "0/1", "Running"]) + NODES).findings[0].status).toBe("ongoing");
  });

  it("shows that a bad condition does no harm where a whole capture has everything ready", () => {
    const status = { conditions: [{ type: "Ready", status: "False", reason: "Stale" }] };
    const files = [
      json("Shelf", "top", { apiVersion: "depot.example/v1", status }),
      every(1, 0, 300).map((second) => idle(second)),
    ];
    const conditionWith = (ready) =>
      diagnose(...files, pods(["till-0", ready, "Running"]) + NODES).findings.find(
        ({ kind }) => kind === "bad-condition",
      );
    expect(conditionWith("1/1")).toMatchObject({ current: false, outcome: expect.stringContaining("Still reported") });
    expect(conditionWith("0/1").status).toBe("ongoing");
  });

  it("does not override an Event that is later than it", () => {
    const backOff = event(600, "BackOff", "Back-off restarting failed container");
    const later = event(750, "Pulled", "Container image is present", "safe-0");
    expect(
      diagnose(readyPod(0), [backOff, event(700, "BackOff", "Back-off restarting failed container"), later]).findings,
    ).toMatchObject([{ status: "ongoing" }]);
    expect(diagnose(readyPod(610), [backOff, later]).findings).toMatchObject([{ status: "recovered", current: false }]);
  });

  it("dates a lastState's message by its own time, and gives it to its pod", () => {
    const terminated = { exitCode: 1, finishedAt: time(0), message: "leaderelection lost" };
    const { findings } = diagnose(readyPod(5, { lastState: { terminated } }), event(3000, "Pulled", "Present"));
    expect(findings).toMatchObject([{ title: "till-0 lost the leader lease", current: false, to: "08:00:00" }]);
  });

  it("keeps a pod that failed long ago as an earlier failure", () => {
    const state = { terminated: { reason: "Error", exitCode: 2, finishedAt: time(0) } };
    const failed = json("Pod", "till-0", { status: { phase: "Failed", containerStatuses: [{ name: "app", state }] } });
    const currentAt = (second) => diagnose(failed, event(second, "Pulled", "Present", "safe-0")).findings[0].current;
    expect([currentAt(60), currentAt(3000)]).toEqual([true, false]);
  });
});

it("takes no failure from a dump of alerting rules", () => {
  const rules = { status: "success", data: { rules: [{ name: "VolumeProvisioningFailed", state: "inactive" }] } };
  for (const indent of [0, 2])
    expect(analyse({ "rules.json": JSON.stringify(rules, null, indent) }).findings).toEqual([]);
});

describe("a normal start or a planned restart", () => {
  it("includes the scheduler's first seconds without its role, and no other user's", () => {
    const forbidden = (user, to) =>
      every(2, 0, to).map((second) => at(second, `pods is forbidden: User "${user}" cannot list resource "pods"`));
    expect(diagnose(forbidden("system:kube-scheduler", 6)).kinds).toEqual([]);
    expect(diagnose(forbidden("system:kube-scheduler", 90)).kinds).toEqual(["rbac-denied"]);
    expect(diagnose(forbidden("till", 6)).kinds).toEqual(["rbac-denied"]);
  });

  it("includes PLEG's complaint after each of several starts", () => {
    const waits = (seconds) =>
      seconds.map((second) => at(second, "PLEG is not healthy: pleg has yet to be successful"));
    expect(diagnose(waits([0, 1, 120, 121, 300])).kinds).toEqual([]);
    expect(diagnose(waits(every(5, 0, 120))).kinds).toEqual(["pleg-unhealthy"]);
  });

  it("includes the outage of an API server whose pod was told to stop", () => {
    const errors = [...every(10, 20, 120).map((second) => at(second, REFUSED)), idle(900)];
    const stopped = event(0, "Killing", "Stopping container kube-apiserver", "kube-apiserver-fir-1", {
      type: "Normal",
    });
    expect(diagnose(errors, stopped).kinds).toEqual([]);
    expect(diagnose(errors).kinds).toEqual(["apiserver-unreachable"]);
  });
});

it("blames a restart on liveness only after a failed liveness probe", () => {
  const marked = info(30, '"SyncLoop (probe)" probe="liveness" status="unhealthy" pod="depot/till-0"');
  const failed = info(29, '"Probe failed" probeType="Liveness" pod="depot/till-0" containerName="app"');
  expect(diagnose([marked]).kinds).toEqual([]);
  expect(diagnose([failed, marked]).findings[0].title).toContain("restarted by its liveness probe");
});

it("counts an Event once, at its exact time, where a table and JSON both show it", () => {
  const message = "Back-off restarting failed container";
  const files = {
    "a.txt": events(["2m", "Warning", "BackOff", "pod/till-0", message]),
    "b.json": event(7, "BackOff", message),
  };
  const { order, timeUs, findings } = analyse(files);
  expect(Array.from(order, (entry) => timeUs[entry])).toEqual([Date.parse(time(7)) * 1000]);
  expect(findings).toMatchObject([{ attempts: 1 }]);
});

it("keeps the reason for a refusal beside the stuck rollout that it led to", () => {
  const refused = [
    "9s",
    "Warning",
    "FailedCreate",
    "deployment/till",
    "Error creating: no PriorityClass with name top",
  ];
  const conditions = [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }];
  const { findings } = diagnose(
    events(refused),
    json("Deployment", "till", { apiVersion: "apps/v1", status: { conditions } }),
  );
  expect(findings).toMatchObject([
    { kind: "pod-create-failed" },
    { kind: "rollout-stuck", causes: ["pod-create-failed"] },
  ]);
});
