import { describe, expect, it } from "vitest";
import { diffFields, leavesOf } from "./diff.ts";
import { fieldsSetBy, jsonPatch, mergePatch, withoutDropped } from "./patch.ts";
import { diffSettings } from "./settings.ts";

const rows = (fields) => fields.map(({ path, before, after }) => [path, before, after]);
const app = { name: "app", image: "till:1" };
const proxy = { name: "proxy", image: "proxy:7" };

describe("a diff", () => {
  it("matches a list's elements by name, wherever they stand", () => {
    const fields = diffFields({ containers: [app] }, { containers: [proxy, { ...app, image: "till:2" }] });
    expect(rows(fields)).toEqual([
      ["containers[app].image", "till:1", "till:2"],
      ["containers[proxy]", undefined, proxy],
    ]);
    expect(leavesOf(fields[1]).map(({ path }) => path)).toEqual(["containers[proxy].name", "containers[proxy].image"]);
    expect(diffFields({ containers: [app, proxy] }, { containers: [proxy, app] })).toEqual([]);
  });

  it("takes the edit of an only port for an edit, and matches several by number", () => {
    expect(rows(diffFields({ ports: [{ port: 80 }] }, { ports: [{ port: 81 }] }))).toEqual([["ports[0].port", 80, 81]]);
    expect(rows(diffFields({ ports: [{ port: 80 }] }, { ports: [{ port: 53 }, { port: 80 }] }))).toEqual([
      ["ports[53]", undefined, { port: 53 }],
    ]);
  });

  it("is not shifted by an insertion into a list without keys", () => {
    const [a, b] = [{ from: [{ ipBlock: "a" }] }, { from: [{ ipBlock: "b" }] }];
    expect(rows(diffFields({ ingress: [a] }, { ingress: [b, a] }))).toEqual([["ingress[0]", undefined, b]]);
  });

  it("compares arguments whole, quotes keys with dots, and reads null as not set", () => {
    const fields = diffFields({ args: ["-a", "-b"], at: null }, { args: ["-b", "-a"], labels: { "a.io/b": "c" } });
    expect(fields.map(({ path }) => path)).toEqual(["args", 'labels["a.io/b"]']);
  });

  it("of settings leaves out status, versions, bookkeeping and spelled-out defaults", () => {
    const annotations = { "deployment.kubernetes.io/revision": "4" };
    const stored = {
      metadata: { uid: "u", annotations },
      spec: { dnsPolicy: "ClusterFirst" },
      status: { replicas: 1 },
    };
    expect(diffSettings({ spec: {} }, stored)).toEqual([]);
    expect(rows(diffSettings(stored, { spec: { dnsPolicy: "Default" } }))).toEqual([
      ["spec.dnsPolicy", "ClusterFirst", "Default"],
    ]);
  });
});

describe("a patch", () => {
  const pod = { containers: [app, proxy], tolerations: [{ key: "a" }], labels: { a: "1", b: "2" } };
  const patch = { containers: [{ name: "app", image: "till:2" }], tolerations: [{ key: "b" }], labels: { a: null } };

  it("merges lists by key if it is strategic, and replaces them if not", () => {
    const rest = { tolerations: [{ key: "b" }], labels: { b: "2" } };
    expect(mergePatch(pod, patch, "strategic")).toEqual({ containers: [patch.containers[0], proxy], ...rest });
    expect(mergePatch(pod, patch, "merge")).toEqual({ containers: patch.containers, ...rest });
  });

  it.each([
    [{ containers: [{ name: "app", $patch: "delete" }] }, { containers: [proxy] }],
    [{ containers: [{ $patch: "replace" }, proxy] }, { containers: [proxy] }],
    [{ "$setElementOrder/containers": [{ name: "proxy" }, { name: "app" }] }, { containers: [proxy, app] }],
    [{ labels: { $patch: "replace", c: "3" } }, { labels: { c: "3" } }],
    [{ labels: { $retainKeys: ["b"] } }, { labels: { b: "2" } }],
  ])("obeys the directive in %j", (sent, changed) => {
    expect(mergePatch(pod, sent, "strategic")).toEqual({ ...pod, ...changed });
  });

  it("removes one finalizer and keeps the others", () => {
    const sent = { "$deleteFromPrimitiveList/finalizers": ["a"] };
    expect(mergePatch({ finalizers: ["a", "b"] }, sent, "strategic")).toEqual({ finalizers: ["b"] });
  });

  it("of a server-side apply drops only what its own manager set before", () => {
    const last = { containers: [app], labels: { a: "1" } };
    expect(withoutDropped(pod, last, {})).toEqual({ ...pod, containers: [proxy], labels: { b: "2" } });
  });

  it("in JSON gives nothing if it does not fit", () => {
    expect(jsonPatch(pod, [{ op: "remove", path: "/containers/0" }])).toEqual({ ...pod, containers: [proxy] });
    expect(jsonPatch(pod, [{ op: "add", path: "/volumes/0/name", value: "a" }])).toBeUndefined();
    expect(jsonPatch(pod, [7])).toBeUndefined();
  });

  it("names its fields even if the object is not known", () => {
    const containers = [...patch.containers, { name: "proxy", $patch: "delete" }];
    expect(rows(fieldsSetBy({ spec: { containers, paused: null } }))).toEqual([
      ["spec.containers[app].image", undefined, "till:2"],
      ["spec.containers[proxy]", undefined, undefined],
      ["spec.paused", undefined, undefined],
    ]);
    expect(rows(fieldsSetBy([{ op: "replace", path: "/spec/ports/0/port", value: 81 }]))).toEqual([
      ["spec.ports[0].port", undefined, 81],
    ]);
  });
});
