import { describe, expect, it } from "vitest";
import { changeSentence } from "../../model/change-sentence.ts";
import { analyse } from "../../testing/analyse.ts";
import { clusterOf } from "../../testing/cluster-of.ts";
import { rootCause } from "../checks/blame.ts";
import { apiObject } from "../checks/examples.ts";
import { blameChange } from "./blame.ts";
import { changeLogOf } from "./change-log.ts";
import { auditLog, scale, serverSideApply } from "./examples.ts";
import { created, edit, list, replicaSet, scaled, secondUs, TILL, till, WAYS } from "./testing/till.ts";

function blame(cause, texts: string[], startSecond = 100) {
  const whole = rootCause({ text: "", certainty: "shown", evidence: [], ...cause });
  const change = blameChange(whole, secondUs(startSecond), changeLogOf(clusterOf(...texts)));
  return change && changeSentence(change);
}

const TOO_LARGE = {
  kind: "request-too-large",
  resource: TILL,
  field: "spec.template.spec.containers[0].resources.requests.cpu",
  found: "25",
};
const RAISED = "raised till's CPU request from 250m to 25";
const labelled = edit(
  "bo",
  "kubectl-label",
  { metadata: { labels: { team: "a" } } },
  till({ cpu: "25" }, { labels: { team: "a" } }),
);
const image = { spec: { template: { spec: { containers: [{ name: "app", image: "till:2" }] } } } };
const rolledOut = edit("cy", "kubectl-set", image, till({ cpu: "25", image: "till:2" }));
const SETS = list(
  replicaSet(1, 10),
  replicaSet(2, 20, { cpu: "25" }),
  replicaSet(3, 40, { cpu: "25", image: "till:2" }),
);

function write(user, verb, target, sent, more = {}) {
  return { user, verb, target, sent, code: verb === "create" ? 201 : 200, ...more };
}

describe.each(["RequestResponse", "Request", "Metadata"])("at the level %s", (level) => {
  it.each(Object.keys(WAYS))("blames %s, and not the label or the rollout after it", (way) => {
    expect(blame(TOO_LARGE, [auditLog(level, [created, WAYS[way], labelled, rolledOut]), SETS])).toBe(`ada ${RAISED}`);
  });

  it("blames a scale to zero", () => {
    const events = list(scaled(20, "Scaled down replica set till-a from 2 to 0"));
    const texts = [auditLog(level, [created, scale("ada", 0), { ...labelled, answer: till({ replicas: 0 }) }]), events];
    expect(blame({ kind: "scaled-to-zero", resource: TILL }, texts)).toBe("ada lowered till's replicas from 2 to 0");
  });

  it("blames the deletion of what a workload needs, and not of something else with that name", () => {
    const cause = {
      kind: "missing-object",
      resource: TILL,
      found: "till",
      text: "ServiceAccount till does not exist.",
    };
    const requests = [
      write("ada", "delete", "serviceaccounts/till"),
      write("bo", "delete", "services/till"),
      rolledOut,
    ];
    expect(blame(cause, [auditLog(level, [created, ...requests])])).toBe("ada deleted ServiceAccount till");
  });

  it("blames a new quota, and not the scale that ran into it", () => {
    const quota = apiObject("v1", "ResourceQuota", "small", { spec: { hard: { pods: "3" } } });
    const log = auditLog(level, [created, write("ada", "create", "resourcequotas/small", quota), scale("bo", 9)]);
    const cause = { kind: "quota-full", resource: "ResourceQuota/depot/small", field: "pods" };
    expect(blame(cause, [log])).toBe("ada created ResourceQuota small");
  });
});

describe("blame", () => {
  const service = (app) =>
    apiObject("v1", "Service", "till", { spec: { selector: { app } } }, { resourceVersion: undefined });
  const SELECTOR = { kind: "service-selector", resource: "Service/depot/till", field: "spec.selector" };
  const made = write("gitops", "create", "services/till", service("till"));
  const patch = (user, sent, query = "") => write(user, "patch", "services/till", sent, { query });
  const selects = patch("ada", { spec: { selector: { app: "till-2" } } });

  it("comes from ReplicaSets alone, with no user", () => {
    expect(blame(TOO_LARGE, [SETS])).toBe(`Someone ${RAISED}`);
  });

  it("passes over what came after the failure began, was refused, or lowered the request", () => {
    const set = WAYS["kubectl set"];
    expect(blame(TOO_LARGE, [auditLog("Request", [set])], 5)).toBeNull();
    expect(blame(TOO_LARGE, [auditLog("Request", [{ ...set, code: 403 }, rolledOut])])).toBeNull();
    expect(blame(TOO_LARGE, [list(replicaSet(1, 10, { cpu: "30" }), replicaSet(2, 20, { cpu: "25" }))])).toBeNull();
  });

  it("passes over the same field of another container", () => {
    const containers = [{ name: "proxy", image: "proxy:8" }];
    const log = auditLog("Request", [
      created,
      rolledOut,
      edit("bo", "", { spec: { template: { spec: { containers } } } }),
    ]);
    const cause = { kind: "image-not-found", resource: TILL, field: "spec.template.spec.containers[0].image" };
    expect(blame(cause, [log])).toBe("cy changed till's image tag from 1 to 2");
  });

  it("names a request of unknown content only if no other can have set the field", () => {
    const label = patch("bo", {}, "fieldManager=kubectl-label");
    expect(blame(SELECTOR, [auditLog("Metadata", [made, selects, label])])).toBe(
      "ada patched Service till, and the audit log does not show which fields",
    );
    expect(blame(SELECTOR, [auditLog("Metadata", [made, selects, patch("bo", {})])])).toBeNull();
    expect(blame(SELECTOR, [auditLog("Metadata", [label])])).toBeNull();
  });

  it("does not fall back on a creation while a request of unknown content may be at fault", () => {
    const cause = { kind: "placement-unmet", resource: TILL, field: "spec.template.spec.nodeSelector" };
    const relabelled = write("ada", "patch", "nodes/n1", {}, { query: "fieldManager=kubectl-label" });
    expect(blame(cause, [auditLog("Metadata", [created])])).toBe("gitops created Deployment till");
    expect(blame(cause, [auditLog("Metadata", [created, relabelled])])).toBeNull();
  });

  it("makes a finding of a Service whose workload is deleted, or whose pods are relabelled", () => {
    const causeIn = (level, requests, ...objects) =>
      analyse({ "audit.log": auditLog(level, requests), "objects.json": list(service("till"), ...objects) })
        .findings[0];
    const live = (object) => ({ ...object, metadata: { ...object.metadata, uid: "u" } });
    const gate = live(apiObject("v1", "Service", "gate", { spec: {} }));
    const deleted = causeIn("Metadata", [made, write("ada", "delete", "deployments/till")], gate);
    expect(deleted).toMatchObject({ status: "ongoing", rootCause: { change: { user: "ada", verb: "delete" } } });
    expect(causeIn("Metadata", [made, write("ada", "delete", "deployments/other")], gate)).toBeUndefined();
    const relabelled = edit("bo", "", { spec: { template: { metadata: { labels: { app: "pos" } } } } });
    expect(causeIn("Request", [made, created, relabelled])).toMatchObject({
      title: "Service till lost its endpoints",
      rootCause: { change: { user: "bo" } },
    });
  });

  it("finds the change at either end of a selector", () => {
    expect(blame(SELECTOR, [auditLog("Request", [made, selects])])).toBe(
      "ada changed till's selector app from till to till-2",
    );
    const relabelled = edit("bo", "", { spec: { template: { metadata: { labels: { app: "pos" } } } } });
    expect(blame(SELECTOR, [auditLog("Request", [made, created, relabelled])])).toBe(
      "bo changed till's pod label app from till to pos",
    );
  });

  it("blames the scale that emptied a webhook's Service, and not the older webhook", () => {
    const webhooks = [{ name: "a.example", clientConfig: { service: { namespace: "depot", name: "till" } } }];
    const hook = apiObject("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "gate", { webhooks });
    const requests = [made, created, write("bo", "create", "validatingwebhookconfigurations/gate", hook)];
    const cause = { kind: "webhook-down", resource: "ValidatingWebhookConfiguration/gate" };
    expect(blame(cause, [auditLog("Request", [...requests, scale("ada", 1)])])).toMatch(/^bo created/);
    expect(blame(cause, [auditLog("Request", [...requests, scale("ada", 0)])])).toMatch(/^ada lowered/);
  });

  it("blames the workload that became privileged in a namespace that was strict before", () => {
    const labels = { "pod-security.kubernetes.io/enforce": "baseline" };
    const strict = write("bo", "create", "namespaces/depot", apiObject("v1", "Namespace", "depot", {}, { labels }));
    const conditions = [{ type: "ReplicaFailure", status: "True" }];
    const widened = edit("ada", "", { spec: { template: { spec: { hostNetwork: true } } }, status: { conditions } });
    const cause = { kind: "admission-denied", resource: "Namespace/depot" };
    expect(blame(cause, [auditLog("Request", [strict, created, rolledOut])])).toBe("bo created Namespace depot");
    expect(blame(cause, [auditLog("Request", [strict, created, widened])])).toBe("ada set till's hostNetwork to true");
  });

  it("blames a user's taint or cordon, and never the node controller's", () => {
    const node = (user, spec) => write(user, "patch", "nodes/n1", { spec });
    const taints = [{ key: "gpu", effect: "NoExecute" }];
    const cause = { kind: "node-tainted", resource: "Node/n1", found: "gpu:NoExecute" };
    const joined = write("system:node:n1", "create", "nodes/n1", apiObject("v1", "Node", "n1", { spec: {} }));
    const by = (user, spec) => [auditLog("Request", [joined, node(user, spec)])];
    expect(blame(cause, by("ada", { taints }))).toBe("ada tainted n1 with gpu:NoExecute");
    expect(blame(cause, [auditLog("Request", [node("ada", { taints })])])).toBe("ada tainted n1 with gpu:NoExecute");
    expect(blame(cause, by("system:serviceaccount:kube-system:node-controller", { taints }))).toBeNull();
    expect(blame({ kind: "nodes-cordoned", resource: TILL }, by("ada", { unschedulable: true }))).toBe(
      "ada cordoned n1",
    );
  });

  it("lays a crash on a new template only while the old one's pods are ready", () => {
    const sets = (old) => list(till(), replicaSet(1, 10, {}, old), replicaSet(2, 20, { image: "till:2" }));
    const cause = { kind: "own-error", resource: TILL };
    expect(blame(cause, [sets({ readyReplicas: 2 })])).toBe("Someone changed till's image tag from 1 to 2");
    expect(blame(cause, [sets({})])).toBeNull();
  });
});

describe("a fight", () => {
  const fightsIn = (level, requests) => analyse({ "audit.log": auditLog(level, requests) }).findings;
  const round = [scale("scaler", 6), serverSideApply("gitops", { replicas: 2 })];

  it("is found from patches alone, and has ended if the log goes on without it", () => {
    const fight = [...round, ...round, ...round, ...round];
    expect(fightsIn("Request", [created, ...fight])).toMatchObject([
      { kind: "controllers-fight", status: "ongoing", rootCause: { change: { user: "scaler", from: "2", to: "6" } } },
    ]);
    expect(fightsIn("Request", [created, ...fight, labelled, labelled, labelled])).toMatchObject([
      { status: "recovered" },
    ]);
  });

  it("is likely at the level Metadata, if Events show both writers' values", () => {
    const audit = { "audit.log": auditLog("Metadata", [...round, ...round, ...round]) };
    const up = scaled(50, "Scaled up replica set till-a from 2 to 6");
    const down = scaled(60, "Scaled down replica set till-a from 6 to 2");
    expect(analyse({ ...audit, "events.json": list(up, down) }).findings).toMatchObject([
      { kind: "controllers-fight", rootCause: { certainty: "likely" } },
    ]);
    expect(analyse({ ...audit, "events.json": list(up) }).findings).toEqual([]);
  });

  it("is not a rollback, nor one autoscaler that goes up and down", () => {
    expect(fightsIn("Request", [created, ...round, ...round])).toEqual([]);
    expect(fightsIn("Request", [created, ...[6, 2, 6, 2, 6, 2].map((count) => scale("scaler", count))])).toEqual([]);
  });
});
