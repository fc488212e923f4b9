import { expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

const POD = 'pod="orchard/picker-6b7d9c5f84-x2kqp"';

test("a pod gives its status, its containers' and its unmet conditions, each at its own lines", () => {
  const { entries } = read(sample("describe-pod-1.30.txt"));
  expect(entries.slice(0, 5)).toMatchObject([
    {
      lines: [7, 7],
      time: "0s ago",
      level: "warning",
      snapshot: true,
      body: `"Pod status" ${POD} node="wk-alder" phase="Running" status="CrashLoopBackOff" ready="0/1" restarts=5 owner="ReplicaSet/picker-6b7d9c5f84" claims="crates-picker"`,
    },
    { lines: [12, 16], time: "2024-03-05T10:02:03Z", level: "info" },
    {
      lines: [23, 24],
      body: `"Container status" ${POD} containerName="app" containerID="7be1f04c9a2d" state="waiting" reason="CrashLoopBackOff" ready="false" restarts=5 image="registry.example/picker:4" memoryLimit="64Mi"`,
    },
    {
      lines: [25, 29],
      time: "2024-03-05T10:10:46Z",
      body: `"Container last state" ${POD} containerName="app" containerID="7be1f04c9a2d" reason="OOMKilled" exitCode=137 memoryLimit="64Mi"`,
    },
    { body: `"Pod condition" ${POD} type="Ready" status="False"` },
  ]);
});

test("Events are about the described pod, also after a probe's output, and the next pod starts afresh", () => {
  expect(read(sample("describe-pod-1.30.txt")).entries.slice(6)).toMatchObject([
    { lines: [46, 47], body: expect.stringContaining("no peers yet") },
    {
      time: "26s ago",
      origin: { node: "wk-alder" },
      body: '"BackOff: Back-off restarting failed container" kind="Pod" object="orchard/picker-6b7d9c5f84-x2kqp" count=37',
    },
    { body: '"Pod status" pod="orchard/sorter-0" node="wk-alder" status="Terminating" restarts=0' },
  ]);
});

test("nodes, claims, volumes and workloads are told by their keys", () => {
  expect(read(sample("describe-node-and-storage-1.28.txt")).bodies).toEqual([
    '"Node status" node="wk-alder" status="NotReady,SchedulingDisabled" hostname="wk-alder" internalIP="10.40.2.11" taints="node.kubernetes.io/unreachable:NoExecute,node.kubernetes.io/unschedulable:NoSchedule"',
    '"Node condition" node="wk-alder" type="DiskPressure" status="True" reason="KubeletHasDiskPressure" message="kubelet has disk pressure"',
    '"Node condition" node="wk-alder" type="Ready" status="Unknown" reason="NodeStatusUnknown" message="Kubelet stopped posting node status."',
    '"NodeNotReady: Node wk-alder status is now: NodeNotReady" kind="Node" object="wk-alder"',
    '"Claim status" claim="orchard/crates-picker" phase="Pending" storageClass="fast" usedBy="picker-0,picker-1"',
    '"Volume status" volume="pv-quince" phase="Bound" claim="orchard/crates-sorter" storageClass="fast" driver="disk.csi.example" volumeHandle="vol-0a51c3"',
    '"Workload condition" kind="ReplicaSet" object="orchard/picker-6b7d9c5f84" type="ReplicaFailure" status="True" reason="FailedCreate"',
  ]);
});

test("the layout with tabs is read, with the scheduler's reasons below its row", () => {
  expect(read(sample("describe-pod-1.4.txt")).entries).toMatchObject([
    { body: expect.stringContaining('status="Pending" restarts=0 owner="ReplicaSet/press-1184302"') },
    { time: "120s ago", origin: { node: "wk-alder" }, body: expect.stringContaining("spec.containers{app}") },
    { time: "20s ago", repeat: { count: 7, spanUs: 40e6 }, body: expect.stringContaining("Insufficient cpu") },
  ]);
});

test("a container's lines alone belong to the pod in the prompt", () => {
  const paste =
    "$ k describe po picker-0 | grep -A2 State\n    Last State:  Terminated\n      Reason:    OOMKilled\n      Exit Code: 137\n";
  expect(read(paste).bodies).toEqual(['"Container last state" pod="picker-0" reason="OOMKilled" exitCode=137']);
});

test("CRLF, blank lines, indentation and a title change no entry", () => {
  const text = sample("describe-node-and-storage-1.28.txt");
  const messy = `What I see\n${text.replace(/^/gm, "    ").replaceAll("\n", "\r\n\r\n")}`;
  expect(read(messy).bodies).toEqual(read(text).bodies);
});

test("a log that follows a description is still a log", () => {
  const { entries } = read(
    "Name:  picker-0\nNode:  wk-alder\nLabels: <none>\nI0305 10:11:12.332041 1 main.go:40] up\n",
  );
  expect(entries.at(-1)).toMatchObject({ site: "main.go:40", body: "up" });
});

test("a paste that lost its indentation still tells why the container ended", () => {
  const flat = sample("describe-pod-1.30.txt")
    .replace(/Init Containers:.*?(?=^Containers:)/ms, "")
    .replace(/^ +/gm, "");
  const { bodies } = read(flat);
  expect(bodies[0]).toContain('status="CrashLoopBackOff"');
  expect(bodies[2]).toContain('reason="OOMKilled" exitCode=137');
  expect(bodies.at(-2)).toContain('object="orchard/picker-6b7d9c5f84-x2kqp" count=37');
});
