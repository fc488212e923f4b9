import { describe, expect, it } from "vitest";
import { clusterOf } from "../../testing/cluster-of.ts";
import { isRoutine } from "./change.ts";
import { changeLogOf } from "./change-log.ts";
import { auditLog, scale } from "./examples.ts";
import { CPU, created, edit, list, replicaSet, scaled, secondUs, TILL, till, WAYS } from "./testing/till.ts";

function history(...texts: string[]) {
  return changeLogOf(clusterOf(...texts))
    .of(TILL)
    .map((change) => ({
      ...change,
      user: change.request?.user,
      routine: isRoutine(change),
      fields: change.fields().map(({ path, before, after }) => [path, before, after]),
    }));
}
const shown = (...texts: string[]) => history(...texts).filter(({ routine }) => !routine);
const RAISED = [[CPU, "250m", "25"]];

describe.each(Object.entries(WAYS))("%s", (_, way) => {
  it.each(["RequestResponse", "Request"])("gives the field and both its values at the level %s", (level) => {
    const log = auditLog(level, [created, way]);
    expect(history(log)[1]).toMatchObject({ id: "1:2", user: "ada", timeUs: secondUs(20), fields: RAISED });
    expect(clusterOf(log).objects[0].value).toMatchObject(JSON.parse(JSON.stringify(till({ cpu: "25" }))));
  });

  it("has no known content at the level Metadata, unless ReplicaSets show it", () => {
    const log = auditLog("Metadata", [created, way]);
    expect(history(log)[1]).toMatchObject({ user: "ada", content: "unknown", fields: [], routine: false });
    const [, ...rest] = history(log, list(replicaSet(1, 10), replicaSet(2, 20, { cpu: "25" })));
    expect(rest).toMatchObject([{ user: "ada", content: "inferred", fields: RAISED }]);
  });

  it("is listed once, though ReplicaSets and a snapshot show it too", () => {
    const snapshot = list(till({ cpu: "25" }, { uid: "u" }), replicaSet(1, 10), replicaSet(2, 20, { cpu: "25" }));
    expect(shown(auditLog("RequestResponse", [created, way]), snapshot).map(({ id }) => id)).toEqual(["1:1", "1:2"]);
  });
});

describe("an audit log", () => {
  const set = WAYS["kubectl set"];

  it("that starts after the object was made gives what a patch sets, and no old value", () => {
    expect(history(auditLog("RequestResponse", [set]))).toMatchObject([
      { content: "sent", fields: [[CPU, undefined, "25"]] },
    ]);
    expect(history(auditLog("Request", [WAYS["kubectl replace"]]))).toMatchObject([{ content: "object", fields: [] }]);
  });

  it("keeps refused requests and dry runs, which change nothing", () => {
    const log = auditLog("Request", [created, { ...set, code: 403 }, { ...set, query: "dryRun=All" }, set]);
    expect(history(log).slice(1)).toMatchObject([
      { tookEffect: false, routine: false, fields: [[CPU, undefined, "25"]] },
      { tookEffect: false, routine: true },
      { tookEffect: true, content: "replayed", fields: RAISED },
    ]);
  });

  it("folds status updates, Kubernetes' own writes and an apply that changes nothing, but not an autoscaler's", () => {
    const controller = "system:serviceaccount:kube-system:deployment-controller";
    const status = {
      ...edit("operator", "", {}, { ...till(), status: { replicas: 2 } }),
      target: "deployments/till/status",
    };
    const requests = [
      status,
      edit(controller, "", till(), till(), "update"),
      edit("gitops", "gitops", till(), till()),
      scale("system:serviceaccount:kube-system:horizontal-pod-autoscaler", 0),
    ];
    expect(history(auditLog("RequestResponse", [created, ...requests])).slice(1)).toMatchObject([
      { routine: true, fields: [["status.replicas", undefined, 2]] },
      { routine: true },
      { routine: true, fields: [] },
      { routine: false, fields: [["spec.replicas", 2, 0]] },
    ]);
  });

  it("goes by resource version where a controller's answer was logged before the write", () => {
    const version = (resourceVersion, settings) => till(settings, { resourceVersion });
    const answer = { ...edit("c", "", {}, version("3", { cpu: "25" })), target: "deployments/till/status" };
    const requests = [{ ...created, answer: version("1") }, answer, { ...set, answer: version("2", { cpu: "25" }) }];
    expect(shown(auditLog("RequestResponse", requests))[1]).toMatchObject({ user: "ada", fields: RAISED });
  });

  it("compares an object that is deleted and made again with its old self", () => {
    const again = { ...created, sent: till({ cpu: "25" }) };
    const log = auditLog("Request", [created, edit("ada", "", {}, undefined, "delete"), again]);
    expect(history(log).slice(1)).toMatchObject([{ verb: "delete" }, { verb: "create", fields: RAISED }]);
  });
});

describe("without an audit log", () => {
  it("two snapshots give a change by nobody", () => {
    const [early, late] = [till({}, { resourceVersion: "5" }), till({ cpu: "25" }, { resourceVersion: "9" })];
    expect(history(list(late), list(early))).toMatchObject([
      { source: "revisions", fileId: 1, user: undefined, fields: RAISED },
    ]);
    expect(history(list(early), list(early))).toEqual([]);
  });

  it("ReplicaSets give each rollout, in the order of their revisions", () => {
    const sets = list(
      replicaSet(3, 90, { cpu: "25", image: "till:2" }),
      replicaSet(1, 10),
      replicaSet(2, 50, { cpu: "25" }),
    );
    expect(history(sets)).toMatchObject([
      { timeUs: secondUs(50), fields: RAISED },
      { timeUs: secondUs(90), fields: [["spec.template.spec.containers[app].image", "till:1", "till:2"]] },
    ]);
  });

  it.each(["from 2 to 0", "to 0 from 2", "to 0"])(
    "an Event that says %s is a change, and a rollout's steps are not",
    (words) => {
      const events = list(
        scaled(1, "Scaled up replica set till-a from 0 to 2"),
        scaled(20, "Scaled up replica set till-b from 0 to 2"),
        scaled(25, "Scaled down replica set till-a from 2 to 0"),
        scaled(60, `Scaled down replica set till-b ${words}`),
      );
      expect(history(events)).toHaveLength(4);
      expect(shown(events)).toMatchObject([{ timeUs: secondUs(60), fields: [["spec.replicas", 2, 0]] }]);
    },
  );

  it("changes on one line have ids of their own", () => {
    const sets = JSON.stringify(JSON.parse(list(replicaSet(1, 1), replicaSet(2, 2, { cpu: "1" }), replicaSet(3, 3))));
    expect(new Set(history(sets).map(({ id }) => id)).size).toBe(2);
  });
});
