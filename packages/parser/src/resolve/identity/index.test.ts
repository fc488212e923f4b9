import { describe, expect, it } from "vitest";
import { CONTAINER_ID, PV, SANDBOX_ID, UID } from "../../kubernetes/sample-ids.ts";
import { listAt } from "../../scan/lists.ts";
import { analyse } from "../../testing/analyse.ts";

const OTHER_UID = "e04d92b7-6c1a-4e58-8f23-a97b5d30c416";
const klog = (message: string, site = "main.go", minute = 15) =>
  `I0304 10:${minute}:02.118204       1 ${site}:10] ${message}\n`;
const journal = (host: string, program: string, message: string) =>
  `Mar 04 10:15:02 ${host} ${program}[8]: ${message.trimEnd()}\n`;
const kubelet = (host: string, message: string) => journal(host, "kubelet", klog(message, "kubelet.go"));
const mounted = (name: string, uniqueName: string, pod = "saw-0", uid = UID) =>
  klog(
    `MountVolume.SetUp succeeded for volume "${name}" (UniqueName: "kubernetes.io/${uniqueName}") pod "${pod}" (UID: "${uid}")`,
  );

function read(texts: Record<string, string> | string, options = {}) {
  const result = analyse(typeof texts === "string" ? { "a.log": texts } : texts, options);
  const idOf = (resource: number) => result.resources[resource]!.id;
  return {
    ...result,
    ids: (kind: string) => result.resources.filter((resource) => resource.kind === kind).map(({ id }) => id),
    linksOf: (entry: number) => [...listAt(result.links, entry)].map(idOf),
    related: result.relations.map(({ subject, kind, object }) => `${idOf(subject)} ${kind} ${idOf(object)}`),
  };
}

it("puts a pod that only its controller names in that controller's namespace", () => {
  const lines = ["Syncing StatefulSet mill/saw with 2 pods", "StatefulSet saw blocked from scaling on pod saw-1"];
  expect(read(lines.map((line) => klog(line)).join("")).ids("pod")).toEqual(["pod/mill/saw-1"]);
});

describe("a pod", () => {
  const files = {
    "kernel.log": journal("oak-1", "kernel", `Task in /kubepods/pod${UID}/${CONTAINER_ID} killed as a result of limit`),
    "runtime.log": [
      `RunPodSandbox for &PodSandboxMetadata{Name:saw-0,Uid:${UID},Namespace:mill,Attempt:0,} returns sandbox id "${SANDBOX_ID}"`,
      `CreateContainer within sandbox "${SANDBOX_ID}" for &ContainerMetadata{Name:blade,Attempt:0,} returns container id "${CONTAINER_ID}"`,
    ]
      .map((message) => journal("oak-1", "containerd", message))
      .join(""),
    "scheduler.log": klog('"Successfully bound pod to node" pod="mill/saw-0" node="oak-1.mill.test"'),
    "systemd.log": journal("oak-1", "systemd", `cri-containerd-${CONTAINER_ID}.scope: Deactivated successfully.`),
  };

  it("is one resource for the scheduler, the runtime, systemd and the kernel", () => {
    const { ids, linksOf, related } = read(files);
    const all = ["pod/mill/saw-0", "pod/mill/saw-0/container/blade", "node/oak-1.mill.test"];
    expect(ids("pod")).toEqual(["pod/mill/saw-0"]);
    expect([linksOf(0), linksOf(4)]).toEqual([all, all]);
    expect(related).toContain("pod/mill/saw-0 on-node node/oak-1.mill.test");
  });

  it("is the same in any order of files", () => {
    const forward = read(files);
    const backward = read(Object.fromEntries(Object.entries(files).reverse()));
    expect([backward.resources, backward.relations]).toEqual([forward.resources, forward.relations]);
  });

  it("is found by a bare name only when one pod fits", () => {
    const bare = klog("Updating ready status of pod saw-0 to false");
    const one = klog('"Syncing" pod="mill/saw-0"');
    expect(read(bare + one).linksOf(0)).toEqual(["pod/mill/saw-0"]);
    expect(read(bare + one + klog('"Syncing" pod="yard/saw-0"')).linksOf(0)).toEqual([]);
  });

  it("is not made from a name that a pager cut", () => {
    const text =
      klog("PodGC is force deleting Pod: mill/saw-6d5f7c9b84-x7") + klog('"Syncing" pod="mill/saw-6d5f7c9b84-x7k2p"');
    expect(read(text).ids("pod")).toEqual(["pod/mill/saw-6d5f7c9b84-x7k2p"]);
  });

  it("has a lifetime for each UID, but none for a static pod's mirror", () => {
    const seen = (pod: string, uid: string, minute: number) =>
      klog(`"Syncing" pod="${pod}" podUID="${uid}"`, "main.go", minute);
    const hash = "5c1d".repeat(8);
    const lives = (text: string) =>
      read(text)
        .resources.find(({ kind }) => kind === "pod")!
        .lifetimes.map(({ uid }) => uid);
    expect(lives(seen("mill/saw-0", OTHER_UID, 10) + seen("mill/saw-0", UID, 20))).toEqual([OTHER_UID, UID]);
    expect(lives(seen("mill/etcd-oak", hash, 10) + seen("mill/etcd-oak", UID, 20))).toEqual([hash]);
  });

  it.each([
    ["saw-6d5f7c9b84-x7k2p", ["workload/mill/saw"]],
    ["dust-x7k2p", ["workload/mill/dust"]],
    ["plane-12", ["workload/mill/plane"]],
    ["etcd-oak-1", []],
    ["debug-shell", []],
  ])("named %s belongs to %j", (pod, workloads) => {
    expect(read(kubelet("oak-1", `"Syncing" pod="mill/${pod}"`)).ids("workload")).toEqual(workloads);
  });

  it("is not placed on the node of a controller that names it", () => {
    const text = journal("oak-1", "k3s", klog('"Deleting pod" controller="saw" pod="mill/saw"', "controller_utils.go"));
    expect(read(text).related).toEqual([]);
  });
});

describe("a node", () => {
  it("is not mentioned by a pod that is named after it", () => {
    const { linksOf } = read(
      klog('"Syncing" pod="mill/etcd-oak-1"') + klog('"Seen" node="oak-1"') + klog("Lost oak-1."),
    );
    expect([linksOf(0), linksOf(2)]).toEqual([["pod/mill/etcd-oak-1"], ["node/oak-1"]]);
  });

  it("is taken from a kubelet's own words where the log has no host, and shown as a guess", () => {
    const { linksOf, clocks } = read(
      klog("Starting", "kubelet.go") + klog('"Attempting to register node" node="oak-1"', "kubelet.go"),
    );
    expect(linksOf(0)).toEqual(["node/oak-1"]);
    expect(clocks[0]!.guesses).toContainEqual(
      expect.objectContaining({ about: "node", value: "oak-1", basis: "content" }),
    );
  });

  it("is not guessed for Events, which many kubelets write", () => {
    const events = [
      "LAST SEEN   TYPE     REASON      OBJECT       SUBOBJECT   SOURCE    MESSAGE",
      "2m          Normal   NodeReady   node/oak-1               kubelet   Node oak-1 status is now: NodeReady",
      "1m          Normal   Pulled      pod/saw                  kubelet   Image is present",
    ];
    const { ids, related } = read(`${events.join("\n")}\n`);
    expect([ids("node"), ids("pod"), related]).toEqual([["node/oak-1"], ["pod/saw"], []]);
  });

  it("is what the user says", () => {
    expect(read(kubelet("oak-1", "Starting"), { corrections: [{ node: "ash-2" }] }).ids("node")).toEqual([
      "node/ash-2",
    ]);
  });

  it.each([
    ["in another case", kubelet("Oak-1", '"Seen" node="oak-1"')],
    ["first as localhost", journal("localhost", "systemd", "Reached target Network.") + kubelet("oak-1", "Starting")],
    ["as another host altogether", kubelet("vm-20417", '"Attempting to register node" node="oak-1"')],
  ])("is one when its journal spells it %s", (_, text) => {
    const { ids, linksOf } = read(text);
    expect([ids("node"), linksOf(0)]).toEqual([["node/oak-1"], ["node/oak-1"]]);
  });

  it("is not merged with one that shares only its short name", () => {
    expect(read(kubelet("oak.east.test", "Starting") + kubelet("oak.west.test", "Starting")).ids("node")).toHaveLength(
      2,
    );
  });

  it("is not made from a host that runs nothing of Kubernetes", () => {
    expect(
      read(journal("relay", "postfix", "connect from unknown") + kubelet("oak-1", "Starting")).ids("node"),
    ).toEqual(["node/oak-1"]);
  });
});

describe("a volume", () => {
  it("is one with its claim and its handle", () => {
    const { ids, linksOf, related } = read({
      "driver.log": klog("Waiting for vol-0a1b2c3d4e to settle"),
      "kubelet.log": mounted(PV, "csi/disk.test^vol-0a1b2c3d4e"),
      "provisioner.log":
        klog('provision "mill/logs" class "fast": started') + klog(`volume "${PV}" bound to claim "mill/logs"`),
    });
    expect(ids("volume")).toEqual([`volume/${PV}`]);
    expect([linksOf(0), linksOf(2)]).toEqual([[`volume/${PV}`], [`volume/${PV}`]]);
    expect(related).toContain(`volume/${PV} used-by pod/saw-0`);
  });

  it("goes by its claim's name until it is bound", () => {
    const started = (claim: string) => klog(`provision "${claim}" class "fast": started`);
    expect(read(started("mill/logs")).ids("volume")).toEqual(["volume/logs"]);
    expect(read(started("mill/logs") + started("yard/logs")).ids("volume")).toEqual([
      "volume/mill/logs",
      "volume/yard/logs",
    ]);
  });

  it("belongs to its pod when it is a secret", () => {
    const text =
      mounted("keys", `secret/${UID}-keys`) + mounted("keys", `secret/${OTHER_UID}-keys`, "saw-1", OTHER_UID);
    expect(read(text).ids("volume")).toEqual(["pod/saw-0/volume/keys", "pod/saw-1/volume/keys"]);
  });

  it("is not named after what a pod calls it", () => {
    const unmount = `operationExecutor.UnmountVolume started for volume "data" (UniqueName: "kubernetes.io/csi/disk.test^d7") pod "${UID}" (UID: "${UID}")`;
    expect(read(mounted(PV, "csi/disk.test^d7") + klog(unmount)).ids("volume")).toEqual([`volume/${PV}`]);
  });
});
