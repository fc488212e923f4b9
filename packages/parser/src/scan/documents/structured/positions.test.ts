import { describe, expect, test } from "vitest";
import { clusterOf } from "../../../testing/cluster-of.ts";
import { read } from "../testing/read.ts";

const KYAML = `---
{
  apiVersion: "v1",
  items: [{
    apiVersion: "v1",
    kind: "Service",
    metadata: {
      name: "press",
    },
    spec: {
      ports: [{
        port: 80,
      }, {
        port: 81,
      }],
    },
  }],
  kind: "List",
}
`;
const SERVICE = {
  apiVersion: "v1",
  kind: "Service",
  metadata: { name: "press", note: '"]}' },
  spec: { ports: [{ port: 80 }, { port: 81 }] },
};
const HEAD = "apiVersion: v1\nkind: Service\nmetadata: {name: press}\n";

test.each([
  ["YAML", `${HEAD}spec:\n  # two\n  ports:\n  - port: 80\n\n  - name: b\n    port: 81\n`],
  ["flow style", `${HEAD}spec: {ports: [{port: 80},\n    {port: 81}]}\n`],
  [
    "a document in flow style",
    "{apiVersion: v1, kind: Service, metadata: {name: press},\n spec: {ports: [{}, {port: 81}]}}\n",
  ],
  ["kyaml", KYAML],
  ["kyaml that is cut short", KYAML.slice(0, KYAML.indexOf("      }],"))],
  ["JSON", JSON.stringify(SERVICE, null, 2)],
  ["JSON without indentation", JSON.stringify({ items: [SERVICE], apiVersion: "v1" }, null, 1).replace(/^ +/gm, " ")],
  ["minified JSON", JSON.stringify(SERVICE)],
  [
    "YAML in the middle of a log",
    `I0305 10:11:12.332041 1 main.go:40] applying\n${HEAD}spec:\n  ports: [{}, {port: 81}]\n`,
  ],
])("a field in %s has its line", (_, text) => {
  const [service, ...others] = clusterOf(text).objects;
  const { value, line } = service!.field("spec.ports[1].port");
  expect([value, others, service!.revisions.length]).toEqual([81, [], 1]);
  expect(text.split("\n")[line - 1]).toContain("81");
});

describe("aliases", () => {
  const item = (name, labels) =>
    `- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: ${name}\n    labels: ${labels}\n`;

  test("reach from one item of a list into the next, and may be merged", () => {
    const text = `items:\n${item("a", "&all {app: press}")}${item("b", "*all")}${item("c", "{<<: *all, tier: web}")}`;
    expect(clusterOf(text).objects.map(({ labels }) => [...labels.values()].join())).toEqual([
      "press",
      "press",
      "press,web",
    ]);
  });

  test("that multiply without end are a broken line", () => {
    const levels = Array.from({ length: 30 }, (_, at) => `  k${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]\n`);
    expect(read(`${HEAD}spec:\n  k0: &a0 [x]\n${levels.join("")}`).notices).toHaveLength(1);
  });
});

test("a value that is nested very deeply is cut off", () => {
  const text = JSON.stringify({ ...SERVICE, deep: 0 }).replace(":0}", `:${"[".repeat(50_000)}${"]".repeat(50_000)}}`);
  expect(JSON.stringify(clusterOf(text).objects[0]!.value)).toContain("nested too deeply");
});

test.each([
  [
    "containerStatuses:\n- name: app\n  lastState:\n    terminated:\n      exitCode: 137\n      reason: OOMKilled\n",
    [3, 6],
  ],
  ["    lastState:\n      terminated:\n        exitCode: 137\n        reason: OOMKilled\n    name: app\n", [1, 4]],
])("a fragment of a pod's status gives its rows: %j", (text, lines) => {
  expect(read(text).entries).toMatchObject([
    { lines, body: '"Container last state" containerName="app" reason="OOMKilled" exitCode=137' },
  ]);
});

describe("a native sidecar", () => {
  const pod = (phase, sidecar, app) => `kind: Pod
metadata: {name: press-0}
spec:
  initContainers: [{name: proxy, restartPolicy: Always}]
status:
  phase: ${phase}
  initContainerStatuses: [{name: proxy, ${sidecar}}]
  containerStatuses: [{name: app, ${app}}]
`;
  const RUNNING = "ready: true, state: {running: {}}";
  const statusOf = (text) => read(text).entries.find(({ body }) => body.startsWith('"Pod status"'));

  test.each([
    ["info", 'status="Running" ready="2/2" restarts=0', RUNNING],
    ["warning", 'status="Running" ready="1/2" restarts=7', "ready: false, restartCount: 7, state: {running: {}}"],
    ["warning", 'status="Init:CrashLoopBackOff" ready="1/2"', "state: {waiting: {reason: CrashLoopBackOff}}"],
  ])("counts as one of the pod's containers: %s %s", (level, columns, sidecar) => {
    expect(statusOf(pod("Running", sidecar, RUNNING))).toMatchObject({ level, body: expect.stringContaining(columns) });
  });

  test("that was stopped when its pod finished is no warning", () => {
    const text = pod(
      "Succeeded",
      "state: {terminated: {exitCode: 143}}",
      "state: {terminated: {exitCode: 0, reason: Completed}}",
    );
    expect(read(text).entries.map(({ level }) => level)).toEqual(["info", "info", "info"]);
    expect(statusOf(text).body).toContain('status="Completed" ready="0/2"');
  });
});
