import { describe, expect, it } from "vitest";
import { analyse } from "../testing/analyse.ts";
import { at, backOff, DISK, diagnose, events, every, idle, info, pods } from "./testing/logs.ts";

const control = (second: number, message: string) => info(second, message, "fir-0");
const captions = ({ evidence }: { evidence: { caption: string }[] }) => evidence.map(({ caption }) => caption);

describe("a node that fails and is deleted", () => {
  const down = every(5, 0, 60).map((second) => at(second, "container runtime is down", { host: "fir-3" }));
  const notReady = control(10, "Recording status change NodeNotReady event message for node fir-3");
  const deleted = control(150, "Deleting node (no longer present in cloud provider): fir-3");
  const later = idle(900, "fir-0");
  const find = (kind: string, ...files: string[][]) => diagnose(...files).findings.find((each) => each.kind === kind)!;

  it("no longer fails, though its own log ends on the failure", () => {
    expect(find("runtime-unavailable", down, [notReady, deleted, later])).toMatchObject({
      status: "unknown",
      title: "The container runtime on node fir-3 was down for at least 1m",
    });
  });

  it("was not ready until the deletion, and for no stated time where nothing ends that", () => {
    expect(find("node-not-ready", [notReady, deleted, later])).toMatchObject({
      title: "Node fir-3 was not ready for 2m 20s",
      outcome: "Ended when the node was deleted",
    });
    const again = control(14, "Recording status change NodeNotReady event message for node fir-3");
    expect(find("node-not-ready", [notReady, again, later]).title).toBe("Node fir-3 was not ready");
  });

  it("is deleted once, however often that is logged", () => {
    const again = control(155, "Deleting node (no longer present in cloud provider): fir-3");
    expect(find("node-deleted", [deleted, again, later]).attempts).toBe(1);
  });

  it("is only the context of the wait for its disk, which is told once, by name, above a crash loop", () => {
    const wait = [
      control(160, `Failed to attach volume "${DISK}" on node "fir-2" with: disk is already being used by 'fir-3'`),
      control(440, `AttachVolume.Attach succeeded for volume "${DISK}" from node "fir-2"`),
    ];
    const unconfirmed = every(60, 160, 400).map((second) =>
      at(second, `Volume not attached according to node status for volume "${DISK}"`, { host: "fir-2" }),
    );
    const crashes = [...every(30, 0, 420).map((second) => backOff(second)), idle(900)];
    const { kinds, findings } = diagnose([notReady, deleted, ...wait, later], unconfirmed, crashes);
    expect(kinds[0]).toBe("multi-attach");
    expect(kinds).not.toContain("attach-not-confirmed");
    expect(captions(findings[0]!)).toEqual([
      "Node fir-3 goes NotReady",
      "Node fir-3 is deleted",
      "Node fir-3 still holds volume pvc-3b7e91c4",
      "Volume pvc-3b7e91c4 is attached to node fir-2",
    ]);
  });
});

describe("a finding of several subjects", () => {
  it("calls only the last of all their signs the last", () => {
    const [long, late] = ["till-6d5f8c7b9-x2k4q", "till-6d5f8c7b9-b7w9d"];
    const { findings } = diagnose([backOff(0, long), backOff(60, long), backOff(70, late), backOff(80, late)]);
    expect(captions(findings[0]!).at(-1)).toBe(`Last seen: the kubelet holds back the next restart of ${late}`);
  });

  it("counts the nodes on which etcd cannot reach a peer", () => {
    const lines = ["fir-1", "fir-2", "fir-3"].map((host) => at(0, "failed to reach the peer URL", { host }));
    expect(diagnose(lines).findings[0]!.title).toBe("etcd on 3 nodes cannot reach an etcd peer");
  });
});

it("gives a crash loop its pod's fatal error as the reason, and as no finding of its own", () => {
  const fatal = '{"level":"fatal","ts":"2024-06-11T08:00:20Z","msg":"no ledger to open","path":"/data"}';
  const { findings } = analyse({
    "journal.log": `${backOff(0)}\n${backOff(30)}\n`,
    "pods/depot_till-0_9e4a7c20-1b6d-4f83-a5c9-2d8e0f7b3a61/app/0.log": `${fatal}\n`,
  });
  expect(findings).toMatchObject([
    { title: 'till-0 is crash-looping (container app): no ledger to open path="/data"' },
  ]);
});

it("does not take a file's name for a program's", () => {
  const titleOf = (message: string) =>
    analyse({ "previous.log": `E0611 08:15:42.120455       1 source.go:118] ${message}\n` }).findings[0]!.title;
  expect(titleOf("leaderelection lost")).toBe("A program lost the leader lease");
  expect(titleOf("failed to renew lease kube-system/kube-scheduler")).toBe("kube-scheduler lost its leader lease");
});

describe("a pasted table of Events", () => {
  const held = `  Warning  FailedAttachVolume  4m  attachdetach-controller  Multi-Attach error for volume "${DISK}"`;
  const timeout =
    "  Warning  FailedMount  2m  kubelet, fir-2  Unable to attach or mount volumes: unmounted volumes=[data]: timed out";
  const pulling = '  Normal  Pulling  30s  kubelet, fir-2  Pulling image "till:9"';

  it("is all about the pod that one of its rows names", () => {
    const scheduled = "  Normal  Scheduled  4m  default-scheduler  Successfully assigned depot/till-0 to fir-2";
    expect(
      diagnose([scheduled, `${held} Volume is already used by pod(s) till-9`, timeout, pulling]).findings,
    ).toMatchObject([
      { kind: "multi-attach", status: "recovered", title: expect.stringMatching(/^till-0 waited 3m 30s/) },
      { kind: "mount-timeout", status: "recovered", causes: ["multi-attach"] },
    ]);
  });

  it("is of one object though its rows name none, and come from different hosts", () => {
    expect(diagnose([held, timeout, pulling]).findings).toMatchObject([
      { kind: "multi-attach", status: "recovered" },
      { kind: "mount-timeout", causes: ["multi-attach"] },
    ]);
  });
});

describe("probes", () => {
  const fails = (age: string, pod: string, probe: string) => [
    age,
    "Warning",
    "Unhealthy",
    `pod/${pod}`,
    `${probe} probe failed: refused`,
  ];
  const killing = (age: string) => [
    age,
    "Normal",
    "Killing",
    "pod/till-0",
    "Container app failed liveness probe, will be restarted",
  ];

  it("rank a pod that is being restarted above one that is only starting", () => {
    const listed = pods(["till-0", "1/1", "Running"], ["safe-0", "0/1", "Running"]);
    const { kinds } = diagnose(listed + events(killing("5s"), fails("3s", "safe-0", "Readiness")));
    expect(kinds).toEqual(["liveness-probe-failed", "readiness-probe-failed"]);
  });

  it("rank a recent kill above a healthy pod's slip", () => {
    const listed = pods(["till-0", "1/1", "Running"], ["safe-0", "1/1", "Running"]);
    const { findings } = diagnose(listed + events(killing("60s"), fails("3s", "safe-0", "Liveness")));
    expect(findings.map(({ names }) => names[0])).toEqual(["till-0", "safe-0"]);
  });

  it("raise nothing for a pod that is being stopped, or that has passed its startup probe", () => {
    const failure = (probe: string) => info(1, `"Probe failed" probeType="${probe}" pod="depot/till-0"`);
    expect(
      diagnose([info(0, '"SyncLoop DELETE" source="api" pods=["depot/till-0"]'), failure("Readiness")]).kinds,
    ).toEqual([]);
    expect(
      diagnose([failure("Startup"), info(9, '"SyncLoop (probe)" probe="startup" status="started" pod="depot/till-0"')])
        .kinds,
    ).toEqual([]);
  });
});

describe("noise that goes on", () => {
  it("is raised for a lease that is never read", () => {
    const lines = every(4, 0, 240).map((second) =>
      at(second, "error retrieving resource lock depot/till: Unauthorized"),
    );
    const rest = every(1, 10, 310).map((second) => idle(second));
    expect(diagnose([...lines.slice(0, 3), ...rest]).kinds).toEqual([]);
    expect(diagnose(lines).kinds).toEqual(["unrecognised"]);
  });

  it("is raised for image collection that fails at every round", () => {
    const lines = every(300, 0, 2400).map((second) => at(second, "invalid capacity 0 on image filesystem"));
    expect(diagnose(lines).kinds).toEqual(["unrecognised"]);
  });

  it("is raised for an Event that repeats closely, not for one that came at each of a few starts", () => {
    const row = (repeat: string) =>
      `  Warning  FailedMount  10s (${repeat})  kubelet  MountVolume.SetUp failed: object "depot"/"ca" not registered`;
    expect(diagnose(row("x19 over 20m")).kinds).toEqual(["unrecognised"]);
    expect(diagnose(row("x3 over 9h")).kinds).toEqual([]);
  });
});
