import { describe, expect, it } from "vitest";
import { at, backOff, DISK, diagnose, events, every, idle, info, pods } from "./testing/logs.ts";

describe("status", () => {
  it("is ongoing where the failure recurs up to the end of its log", () => {
    const { findings } = diagnose([backOff(0), backOff(30), idle(60)]);
    expect(findings).toMatchObject([{ status: "ongoing", title: "till-0 is crash-looping (container app)" }]);
  });

  it("is unknown where the log only falls silent", () => {
    expect(diagnose([backOff(0), backOff(30), idle(900)]).findings).toMatchObject([
      { status: "unknown", outcome: null, to: "08:00:30" },
    ]);
  });

  it("is judged by the failing host's own log", () => {
    expect(diagnose([backOff(0), backOff(30), idle(900, "fir-2")]).findings[0]!.status).toBe("ongoing");
  });

  it("is recovered only once the pod has stayed up", () => {
    const ready = info(40, '"SyncLoop (probe)" probe="readiness" status="ready" pod="depot/till-0"');
    expect(diagnose([backOff(0), ready, idle(45)]).findings[0]!.status).toBe("ongoing");
    expect(diagnose([backOff(0), ready, idle(900)]).findings).toMatchObject([
      { status: "recovered", to: "08:00:40", cited: ["1:1", "1:2"] },
    ]);
  });

  it("is not recovered by another pod's success", () => {
    const ready = info(40, '"SyncLoop (probe)" probe="readiness" status="ready" pod="depot/safe-0"');
    expect(diagnose([backOff(0), ready, idle(900)]).findings[0]!.status).toBe("unknown");
  });

  it("is ongoing where the snapshot still shows the pod waiting, however old the Event", () => {
    const event = ["40m", "Warning", "FailedScheduling", "pod/till-0", "0/3 nodes are available: 3 Insufficient cpu."];
    expect(diagnose(pods(["till-0", "0/1", "Pending"]) + events(event)).findings).toMatchObject([
      { status: "ongoing", title: "till-0 cannot be scheduled: of 3 nodes, 3 short of cpu" },
    ]);
  });

  it("is unknown where there are no times", () => {
    expect(diagnose("etcdserver: mvcc: database space exceeded\npanic: out of room").findings).toContainEqual(
      expect.objectContaining({ kind: "etcd-no-space", status: "unknown" }),
    );
  });
});

describe("a disk that another node holds", () => {
  const held = (second: number, site: string) =>
    at(second, `Failed to attach volume "${DISK}" on node "fir-2" with: disk is already being used by 'fir-3'`, {
      site,
    });
  const attached = (second: number, node: string) =>
    info(second, `AttachVolume.Attach succeeded for volume "${DISK}" from node "${node}"`);
  const attempts = every(60, 0, 120).flatMap((second) => [held(second, "a.go:1"), held(second, "b.go:2")]);

  it("counts attempts, not lines, and yields no second finding for the attach that wraps it", () => {
    expect(diagnose(attempts).findings).toMatchObject([{ kind: "multi-attach", attempts: 3 }]);
  });

  it("recovers by an attach to the node that waits, not to the one that holds it", () => {
    expect(diagnose([...attempts, attached(130, "fir-3")]).findings[0]!.status).toBe("ongoing");
    const forced = info(360, `DetachVolume started for volume "${DISK}" on node "fir-3", force detaching`);
    expect(diagnose([...attempts, forced, attached(365, "fir-2")]).findings[0]).toMatchObject({
      outcome: "Recovered by a forced detach",
      to: "08:06:05",
      cited: expect.arrayContaining(["1:1", "1:7", "1:8"]),
    });
  });

  it("ranks above a shorter failure of another pod, when both are over and both pods are listed", () => {
    const waits = every(60, 0, 600).map((second) =>
      at(
        second,
        `Failed to attach volume "${DISK}" on node "fir-2" with: disk is already being used by 'fir-3' pod="depot/safe-0"`,
      ),
    );
    const listed = pods(["till-0", "1/1", "Running"], ["safe-0", "1/1", "Running"]);
    const { kinds } = diagnose([backOff(0), backOff(20), ...waits, attached(610, "fir-2"), idle(3000)], listed);
    expect(kinds).toEqual(["multi-attach", "crashloop-backoff"]);
  });

  it("has the node's deletion as its context, not above it", () => {
    const deleted = info(-30, "Deleting node (no longer present in cloud provider): fir-3");
    const { kinds, findings } = diagnose([deleted, ...attempts]);
    expect(kinds).toEqual(["multi-attach", "node-deleted"]);
    expect(findings[0]).toMatchObject({
      causes: ["node-deleted"],
      title: expect.stringContaining("replaced node fir-3"),
    });
  });
});

describe("pasted Event rows", () => {
  it("need no resource, and keep their count and span", () => {
    const row = "  Warning  BackOff  20s (x37 over 9m)  kubelet  Back-off restarting failed container";
    const [finding] = diagnose(row).findings;
    expect(finding).toMatchObject({ title: "A pod is crash-looping", attempts: 37, status: "ongoing", names: [] });
    expect(finding!.toUs - finding!.fromUs).toBe(520e6);
  });

  it("are linked, as rows of one object", () => {
    const { kinds, findings } = diagnose([
      `  Warning  FailedAttachVolume  3m  attachdetach-controller  Multi-Attach error for volume "${DISK}"`,
      "  Warning  FailedMount  1m  kubelet  Unable to attach or mount volumes: unmounted volumes=[data]: timed out waiting",
    ]);
    expect(kinds).toEqual(["multi-attach", "mount-timeout"]);
    expect(findings[1]!.causes).toEqual(["multi-attach"]);
  });
});

describe("grouping", () => {
  it("gives one finding for many replicas", () => {
    const replicas = ["x2k4q", "b7w9d", "m5zt8", "r4c6h"].map((suffix) => backOff(0, `till-6d5f8c7b9-${suffix}`));
    expect(diagnose(replicas).findings).toMatchObject([{ title: "4 pods of till are crash-looping (container app)" }]);
  });

  it("keeps a few workloads apart, and tells many as one", () => {
    const crashing = (count: number) => every(1, 1, count).map((n) => backOff(0, `app${n}-6d5f8c7b9-x2k4q`));
    expect(diagnose(crashing(3)).findings).toHaveLength(3);
    expect(diagnose(crashing(30)).findings).toHaveLength(1);
  });

  it("takes the reason from a line that names no pod", () => {
    const { findings } = diagnose([
      at(0, '"PullImage from image service failed" err="toomanyrequests: slow down" image="till:9"'),
      at(
        1,
        '"Error syncing pod, skipping" err="ImagePullBackOff: Back-off pulling image \\"till:9\\"" pod="depot/till-0"',
      ),
    ]);
    expect(findings).toMatchObject([{ title: "till-0 cannot pull till:9: the registry limits the rate of pulls" }]);
  });

  it("cites both the journal and the Event", () => {
    const event = JSON.stringify({
      apiVersion: "v1",
      kind: "Event",
      metadata: { name: "till-0.1", namespace: "depot" },
      involvedObject: { kind: "Pod", namespace: "depot", name: "till-0" },
      reason: "BackOff",
      message: "Back-off restarting failed container",
      lastTimestamp: "2024-06-11T08:00:45Z",
    });
    const { findings } = diagnose(
      every(10, 0, 90).map((second) => backOff(second)),
      event,
    );
    expect(findings).toMatchObject([{ attempts: 10, cited: ["1:1", "2:1", "1:10"] }]);
  });

  it("gives each finding an id that a later file leaves as it is", () => {
    const lines = [backOff(0), backOff(0, "safe-0")];
    const ids = diagnose(lines).findings.map(({ id }) => id);
    expect(new Set(ids).size).toBe(2);
    expect(diagnose(lines, [idle(-60, "fir-2")]).findings.map(({ id }) => id)).toEqual(ids);
  });
});

describe("cause and rank", () => {
  const killed = (pod: string) =>
    info(0, `"Message for Container of pod" pod="depot/${pod}" containerMessage="Container app failed liveness probe"`);

  it("puts a cause above its symptom", () => {
    const { kinds, findings } = diagnose([killed("till-0"), ...every(10, 0, 60).map((second) => backOff(second))]);
    expect(kinds).toEqual(["liveness-probe-failed", "crashloop-backoff"]);
    expect(findings[1]!.causes).toEqual(["liveness-probe-failed"]);
  });

  it("links nothing by time alone, even on one node", () => {
    const { findings } = diagnose([killed("safe-0"), backOff(5)]);
    expect(findings.map(({ causes }) => causes)).toEqual([[], []]);
  });

  it("puts what still fails above a longer failure of a pod that is gone", () => {
    const { findings } = diagnose(
      pods(["till-0", "0/1", "Running"], ["safe-0", "1/1", "Running"]) +
        events(
          ["9m", "Warning", "Failed", "pod/old-0", "Error: ErrImagePull"],
          ["50s", "Warning", "Failed", "pod/old-0", "Error: ImagePullBackOff"],
          [
            "40s",
            "Warning",
            "Unhealthy",
            "pod/till-0",
            "Readiness probe failed: HTTP probe failed with statuscode: 503",
          ],
        ),
    );
    expect(findings).toMatchObject([
      { kind: "readiness-probe-failed", status: "ongoing" },
      { kind: "image-pull-failed", status: "unknown", outcome: expect.stringContaining("gone") },
    ]);
  });

  it("reports a pod that is not ready only where nothing else explains it", () => {
    expect(diagnose(pods(["till-0", "0/1", "Pending"])).kinds).toEqual(["pod-not-ready"]);
    expect(diagnose(pods(["till-0", "0/1", "CrashLoopBackOff"])).kinds).toEqual(["crashloop-backoff"]);
  });
});

describe("noise", () => {
  const started = info(0, '"Started kubelet"');
  const noNetwork = (to: number) =>
    every(5, 5, to).map((second) => at(second, '"Container runtime network not ready" reason="NetworkPluginNotReady"'));

  it("is set aside at start-up, with its reason", () => {
    expect(diagnose([started, ...noNetwork(20)])).toMatchObject({
      findings: [],
      setAside: [{ entries: 4, reason: expect.stringContaining("network add-on") }],
    });
  });

  it("is raised where it goes on, or where no start is logged", () => {
    expect(diagnose([started, ...noNetwork(300)]).kinds).toEqual(["cni-not-ready"]);
    expect(diagnose(noNetwork(20)).kinds).toEqual(["cni-not-ready"]);
  });

  it("takes a success in the same second as an Event's failure to follow it", () => {
    const { findings } = diagnose(
      events(
        ["30s", "Normal", "SuccessfulCreate", "replicaset/till-6d5f8c7b9", "Created pod: till-6d5f8c7b9-x2k4q"],
        [
          "30s",
          "Warning",
          "FailedCreate",
          "replicaset/till-6d5f8c7b9",
          'error looking up service account depot/till: serviceaccount "till" not found',
        ],
      ),
    );
    expect(findings).toEqual([]);
  });

  it("reports a slow change of ownership only beside the timeout that it explains", () => {
    const uid = "9e4a7c20-1b6d-4f83-a5c9-2d8e0f7b3a61";
    const chown = info(
      0,
      `Setting volume ownership for /var/lib/kubelet/pods/${uid}/volumes/kubernetes.io~csi/${DISK}/mount`,
    );
    const timeout = at(
      123,
      `Unable to attach or mount volumes for pod "till-0_depot(${uid})": unmounted volumes=[data]: timed out`,
    );
    expect(diagnose([chown]).kinds).toEqual([]);
    expect(diagnose([chown, timeout]).kinds).toEqual(["fsgroup-chown-slow", "mount-timeout"]);
  });

  it("raises a brief error where a pod is still stuck on it", () => {
    const cause =
      "Failed to create pod sandbox: dial unix /run/containerd/containerd.sock: connect: connection refused";
    const stuck = events(["70s", "Warning", "FailedCreatePodSandBox", "pod/till-0", cause]);
    const { kinds } = diagnose(pods(["till-0", "0/1", "ContainerCreating"]) + stuck);
    expect(kinds).toEqual(["runtime-unavailable", "sandbox-create-failed"]);
  });

  it("never sets aside an error that was fatal", () => {
    const refused = 'Get "https://10.8.0.1:443/api/v1/pods": dial tcp 10.8.0.1:443: connect: connection refused';
    expect(diagnose([at(0, refused), idle(600)]).kinds).toEqual([]);
    expect(diagnose([at(0, refused, { level: "F" }), idle(600)]).kinds).toEqual(["apiserver-unreachable"]);
  });

  it("tells a logout from a host that goes down", () => {
    const shutdown = "2024-06-11T08:00:05+0000 fir-1 systemd[4410]: Reached target Shutdown.";
    expect(diagnose([idle(0), shutdown, idle(15)]).kinds).toEqual([]);
    expect(diagnose([idle(0), shutdown]).kinds).toEqual(["host-session-terminated"]);
  });

  it("becomes a finding where it never stops", () => {
    const conflict = (second: number) => at(second, "update of till: the object has been modified");
    expect(diagnose(every(20, 0, 60).map(conflict)).kinds).toEqual([]);
    expect(diagnose(every(20, 0, 900).map(conflict)).kinds).toEqual(["unrecognised"]);
  });
});

describe("errors that no rule knows", () => {
  const jammed = (second: number) => at(second, '"Failed to feed" err="hopper is jammed"');

  it("surface where they are sustained, below what is known", () => {
    const { findings } = diagnose([...every(10, 0, 300).map(jammed), backOff(300)]);
    expect(findings).toMatchObject([
      { kind: "crashloop-backoff" },
      {
        kind: "unrecognised",
        status: "ongoing",
        title: "kubelet on node fir-1 logged an error 31 times in 5m: Failed to feed: hopper is jammed",
      },
    ]);
  });

  it("surface where they start suddenly", () => {
    expect(diagnose([idle(0), ...every(1, 600, 630).map(jammed), idle(900)]).kinds).toEqual(["unrecognised"]);
  });

  it("raise nothing in a long log where they are few, or a burst as it begins", () => {
    const rest = every(1, 600, 900).map((second) => idle(second));
    expect(diagnose([idle(0), jammed(400), jammed(410), ...rest]).kinds).toEqual([]);
    expect(diagnose([...every(1, 0, 30).map(jammed), ...rest]).kinds).toEqual([]);
  });
});
