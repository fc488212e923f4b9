import { describe, expect, it } from "vitest";
import { CONTAINER_ID, PV, UID } from "../../kubernetes/sample-ids.ts";
import { audit } from "../../kubernetes/wordings/examples.ts";
import { isoTime } from "../../model/time.ts";
import { analyse } from "../../testing/analyse.ts";
import type { StateEdge } from "../types.ts";

const controller = (minute: number, message: string) =>
  `I0304 10:${minute}:00.000000       1 reconciler.go:10] ${message}`;
const kubelet = (minute: number, message: string, host = "oak-1") =>
  `Mar 04 10:${minute}:00 ${host} kubelet[8]: I0304 10:${minute}:00.000000       8 kubelet.go:10] ${message}`;

const POD = 'pod="mill/saw-0"';
const VOLUME = `volume "${PV}" (UniqueName: "kubernetes.io/csi/disk.test^vol-0a1b2c3d4e")`;
const VOLUME_OF_POD = `${VOLUME} pod "saw-0" (UID: "${UID}")`;
const STARTED = `"SyncLoop (PLEG): event for pod" ${POD} event={"ID":"${UID}","Type":"ContainerStarted","Data":"${CONTAINER_ID}"}`;
const BACK_OFF = `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"blade\\" with CrashLoopBackOff" ${POD}`;
const READY = `"SyncLoop (probe)" probe="readiness" status="ready" ${POD}`;
const ADDED = '"SyncLoop ADD" source="api" pods=["mill/saw-0"]';

/** Spans as "state node from-to" in minutes, with "?" after an inferred edge. */
function spans(kind: string, ...lines: string[]) {
  const { states, resources } = analyse({ "a.log": `${lines.join("\n")}\n` });
  const minute = (edge: StateEdge | null) =>
    edge ? `${isoTime(edge.timeUs)!.slice(14, 16)}${edge.inferred ? "?" : ""}` : "";
  return states
    .filter(({ resource }) => resources[resource]!.kind === kind)
    .map(
      ({ state, node, from, to }) =>
        `${state} ${node === null ? "" : `${resources[node]!.name} `}${minute(from)}-${minute(to)}`,
    );
}

describe("a volume", () => {
  it("fails on one node while attached to another, and a retry does not end the failure", () => {
    expect(
      spans(
        "volume",
        controller(10, `AttachVolume.Attach succeeded for ${VOLUME} from node "oak-1"`),
        controller(11, `AttachVolume.Attach failed for ${VOLUME} from node "oak-2" : in use`),
        controller(12, `attacherDetacher.AttachVolume started for ${VOLUME} from node "oak-2"`),
        controller(13, `DetachVolume.Detach succeeded for ${VOLUME} on node "oak-1"`),
        controller(14, `AttachVolume.Attach succeeded for ${VOLUME} from node "oak-2"`),
      ),
    ).toEqual(["attached oak-1 10-13", "attach-failing oak-2 11-14", "detached oak-1 13-", "attached oak-2 14-"]);
  });

  it("is taken to be mounted when its pod starts", () => {
    const failed = kubelet(10, `MountVolume.SetUp failed for ${VOLUME_OF_POD} : timed out`);
    expect(spans("volume", failed, kubelet(12, STARTED))).toEqual(["mount-failing oak-1 10-12?", "mounted oak-1 12?-"]);
  });

  it("stays mounted while another pod uses it", () => {
    const other = VOLUME_OF_POD.replace("saw-0", "saw-1").replace(UID, UID.replace("7", "8"));
    expect(
      spans(
        "volume",
        kubelet(10, `MountVolume.SetUp succeeded for ${VOLUME_OF_POD}`),
        kubelet(11, `MountVolume.SetUp succeeded for ${other}`),
        kubelet(12, `UnmountVolume.TearDown succeeded for ${other}`),
      ),
    ).toEqual(["mounted oak-1 10-"]);
  });
});

describe("a pod", () => {
  it("stays in one crash loop through restarts and brief readiness", () => {
    const lines = [BACK_OFF, STARTED, READY, BACK_OFF].map((message, at) => kubelet(10 + at, message));
    expect(spans("pod", ...lines)).toEqual(["crash-looping 10-"]);
  });

  it("is taken to run from its last start when the back-offs stop and the log goes on", () => {
    const lines = [kubelet(10, BACK_OFF), kubelet(11, STARTED), kubelet(40, "Image GC done")];
    expect(spans("pod", ...lines)).toEqual(["crash-looping 10-11?", "running 11?-"]);
  });

  it("is still pending when only its sandbox started", () => {
    const pull = BACK_OFF.replace("CrashLoopBackOff", "ErrImagePull");
    expect(spans("pod", kubelet(10, ADDED), kubelet(11, STARTED), kubelet(12, pull))).toEqual(["pending 10?-"]);
  });

  it("is not ready at the third failed probe", () => {
    const failed = (minute: number) => kubelet(minute, `"Probe failed" probeType="Readiness" ${POD} output="503"`);
    expect(spans("pod", kubelet(10, READY), failed(11), failed(12))).toEqual(["running 10-"]);
    expect(spans("pod", kubelet(10, READY), failed(11), failed(12), failed(13))).toEqual([
      "running 10-13?",
      "not-ready 13?-",
    ]);
  });

  it("is not deleted by its old node once it has moved", () => {
    const removed = kubelet(13, '"SyncLoop REMOVE" source="api" pods=["mill/saw-0"]');
    const lines = [kubelet(10, READY), kubelet(12, READY, "oak-2"), removed, kubelet(14, READY, "oak-2")];
    expect(spans("pod", ...lines)).toEqual(["running 10-"]);
  });

  it("runs on when only its mirror is deleted, if it is static", () => {
    const started = kubelet(10, STARTED.replace(UID, "5c1d".repeat(8)));
    const removed = (minute: number, source: string) =>
      kubelet(minute, `"SyncLoop REMOVE" source="${source}" pods=["mill/saw-0"]`);
    expect(spans("pod", started, removed(11, "api"), removed(12, "file"))).toEqual(["running 10?-12", "deleted 12-"]);
  });

  it("becomes unknown, not pending for ever, where only a controller saw it", () => {
    const bound = controller(10, `"Successfully bound pod to node" ${POD} node="oak-1"`);
    expect(spans("pod", bound, controller(11, `"Syncing" ${POD}`), controller(40, "Idle"))).toEqual(["pending 10-11?"]);
  });

  it("has crashed since an Event was first seen", () => {
    const event = {
      kind: "Event",
      apiVersion: "v1",
      involvedObject: { kind: "Pod", namespace: "mill", name: "saw-0" },
      reason: "BackOff",
      message: "Back-off restarting failed container",
      firstTimestamp: "2024-03-04T10:10:00Z",
      lastTimestamp: "2024-03-04T10:50:00Z",
      count: 37,
    };
    expect(spans("pod", JSON.stringify(event, null, 2))).toEqual(["crash-looping 10-"]);
  });
});

describe("a node", () => {
  it("is taken to be ready when it registers again after its deletion", () => {
    expect(
      spans(
        "node",
        controller(10, "Recording status change NodeNotReady event message for node oak-1"),
        controller(11, 'Controller observed a new Node: "oak-1"'),
        controller(12, "Deleting node (no longer present in cloud provider): oak-1"),
        controller(13, 'Controller observed a new Node: "oak-1"'),
      ),
    ).toEqual(["not-ready 10-12", "deleted 12-13?", "ready 13?-"]);
  });

  it("has one milestone for a reboot, and tells a restart from a first start", () => {
    const lines = [
      kubelet(10, '"Started kubelet"'),
      "-- Reboot --",
      "Mar 04 10:20:00 oak-1 kernel: Linux version 6.8.0-41-generic (buildd@forge)",
      kubelet(21, '"Started kubelet"'),
    ];
    const { milestones } = analyse({ "a.log": `${lines.join("\n")}\n` });
    expect(milestones.map(({ label }) => label)).toEqual(["kubelet started", "node rebooted", "kubelet restarted"]);
  });
});

describe("a pod in an audit log", () => {
  const request = (minute, verb, target, code, more = {}) =>
    audit(verb, target, code, { stageTimestamp: `2024-03-04T10:${minute}:00.000000Z`, ...more });
  const status = { phase: "Running", containerStatuses: [{ name: "app", ready: true, state: { running: {} } }] };
  const responseObject = { apiVersion: "v1", kind: "Pod", metadata: { name: "till-0", namespace: "depot" }, status };
  const started = [request(10, "create", "pods", 201), request(11, "patch", "pods/status", 200, { responseObject })];

  it("follows its creation, its kubelet's writes and its deletion", () => {
    const removed = request(14, "delete", "pods", 200, { user: { username: "system:node:oak-1" } });
    expect(spans("pod", ...started, request(13, "delete", "pods", 200), removed)).toEqual([
      "pending 10-11",
      "running 11-13",
      "terminating 13-14",
      "deleted 14-",
    ]);
  });

  it("is not changed by a request that is refused or a dry run", () => {
    const dryRun = request(14, "delete", "pods", 200, {
      requestURI: "/api/v1/namespaces/depot/pods/till-0?dryRun=All",
    });
    expect(spans("pod", ...started, request(13, "create", "pods/eviction", 429), dryRun)).toEqual([
      "pending 10-11",
      "running 11-",
    ]);
  });
});
