import { expect, it } from "vitest";
import { at, DISK, diagnose, events, info, pods } from "./testing/logs.ts";

const commandsOf = (...lines) => diagnose(lines).findings[0].nextSteps.map(({ command }) => command);

it.each(["Multi-Attach error: volume is already used by pods", "Waiting for detach: volume is in use by pods"])(
  "tells the pod that waits from those that hold the disk in: %s",
  (message) => {
    const waiter = { metadata: { name: "till-2", namespace: "depot", uid: "7c1f0b52-3a9e-4d6b-8f21-5e0c9a7d4b13" } };
    const volume = { VolumeName: "kubernetes.io/csi/disk.test^vol-07", NodeName: "fir-3", ScheduledPods: [waiter] };
    const holders = 'pods=["depot/till-0","depot/till-1"] attachedTo=["fir-2"]';
    const [finding] = diagnose(info(0, `"${message}" ${holders} volume=${JSON.stringify(volume)}`)).findings;
    expect(finding.title).toBe("till-2 waits for its disk, which node fir-2 still holds");
    expect(finding.names.filter((name) => name.startsWith("till-"))).toEqual(["till-2"]);
  },
);

it("reports an ownership change that goes on for minutes, and not one that is soon over", () => {
  const path = `7c1f0b52-3a9e-4d6b-8f21-5e0c9a7d4b13/volumes/kubernetes.io~csi/${DISK}/mount`;
  const progress = (age) => [
    age,
    "Warning",
    "VolumePermissionChangeInProgress",
    "pod/till-0",
    `Setting volume ownership for ${path}, processed 9000 files.`,
  ];
  const slow = events(progress("6m"), progress("20s")) + pods(["till-0", "0/1", "ContainerCreating"]);
  expect(diagnose(slow).findings).toMatchObject([{ kind: "fsgroup-chown-slow", status: "ongoing" }]);
  expect(diagnose(events(progress("6m")) + pods(["till-0", "1/1", "Running"])).kinds).toEqual([]);
});

it("tells a volume's node affinity from the pod's own", () => {
  const noFit = "0/3 nodes are available: 3 node(s) didn't match PersistentVolume's node affinity.";
  const [{ title }] = diagnose(events(["9s", "Warning", "FailedScheduling", "pod/till-0", noFit])).findings;
  expect(title).toContain("3 in the wrong zone for its volume");
});

it("suggests the commands of the runtime that reported a cgroup mismatch", () => {
  const commands = commandsOf(at(0, 'runc create failed: expected cgroupsPath to be of format "slice:prefix:name"'));
  expect(commands).toContain("containerd config dump | grep SystemdCgroup");
  expect(commands.join()).not.toContain("docker");
});

it.each([
  ['in the namespace "depot"', "kubectl auth can-i --list --as ann -n depot"],
  ["at the cluster scope", "kubectl auth can-i --list --as ann"],
])("asks for the permissions %s", (scope, command) => {
  const refusal = `pods is forbidden: User "ann" cannot list resource "pods" in API group "" ${scope}`;
  expect(commandsOf(at(0, refusal), at(90, refusal))).toEqual([command]);
});

it("says that a taint, and no timeout, forced a detach", () => {
  const message = '"attacherDetacher.DetachVolume started: node has out-of-service taint, force detaching"';
  const [{ evidence }] = diagnose(info(0, `${message} node="fir-2" volumeName="${DISK}"`)).findings;
  expect(evidence[0].caption).toContain("out-of-service taint");
});

it("names no container where a pasted fragment has none", () => {
  const fragment = ["    State:          Waiting", "      Reason:       CrashLoopBackOff", "    Restart Count:  6"];
  expect(diagnose(fragment).findings).toMatchObject([{ title: "A pod is crash-looping (6 restarts)" }]);
});
