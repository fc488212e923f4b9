import { expect, test } from "vitest";
import { auditRecord } from "../query/testing/small-cluster.ts";
import { startServer } from "../testing/test-server.ts";

const metadata = (name, more = {}) => ({ name, namespace: "granary", resourceVersion: "7", ...more });
const service = (app) => ({
  ...{ apiVersion: "v1", kind: "Service", metadata: metadata("hopper") },
  spec: { clusterIP: "10.96.0.31", selector: { app }, ports: [{ port: 80, targetPort: 8080 }] },
});
const spec = { containers: [{ name: "app", image: "app:1", ports: [{ containerPort: 8080 }] }] };
const items = [
  {
    ...{ apiVersion: "apps/v1", kind: "StatefulSet", metadata: metadata("hopper") },
    spec: { replicas: 1, template: { metadata: { labels: { app: "hopper" } }, spec } },
    status: { replicas: 1, readyReplicas: 1 },
  },
  {
    ...{ apiVersion: "v1", kind: "Pod", metadata: metadata("hopper-0", { labels: { app: "hopper" } }), spec },
    status: {
      phase: "Running",
      conditions: [{ type: "Ready", status: "True" }],
      containerStatuses: [{ name: "app", ready: true, state: { running: {} } }],
    },
  },
  service("hopper-next"),
];
const ofService = { resource: "services", namespace: "granary", name: "hopper", apiVersion: "v1" };

/** An edit of a Service's selector, which no error line reports. */
const FILES = {
  "audit.log": [
    auditRecord("09:00:00", "create", ofService, { responseObject: service("hopper") }),
    auditRecord("09:10:00", "update", ofService, { responseObject: service("hopper-next") }),
  ].join("\n"),
  "objects.json": JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2),
};
const PRIVATE = /granary|hopper|release-bot/g;

test("every export has the cause, the change and the state at capture, and a redacted one hides their names", async () => {
  const server = await startServer();
  const route = await server.imported(FILES);
  const { token } = (await server.call("POST", `${route}/shares`, { json: { redact: true } })).body;
  const exported = async (format, at = route, more = "") => {
    const { text } = await server.call("GET", `${at}/export?format=${format}${more}`);
    return text.replaceAll(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  };
  // Each of the owner's redacted exports builds a copy of its own, so one format stands for all.
  const redacted = async (format) => [
    await exported(format, `/api/shares/${token}`),
    ...(format === "markdown" ? [await exported(format, route, "&redact=true")] : []),
  ];

  for (const format of ["markdown", "html"]) {
    const [text, copies] = [await exported(format), await redacted(format)];
    expect(text).toContain("Service hopper selects app=hopper-next, which no pod has");
    expect(text).toContain("release-bot changed hopper's selector app from hopper to hopper-next at 09:10:00");
    expect(text).toMatch(/textFile=2&textLine=\d+/);
    for (const each of [text, ...copies]) {
      expect(each).toMatch(/At capture:.* 1 of 1 pods? ready/);
      expect(each).toMatch(
        /Cause:.* which no pod has[\s\S]*Change:.* changed .*selector app from \S+ to \S+ at 09:10:00/,
      );
      expect(each).toContain("spec.selector");
    }
    for (const each of copies) expect(each.match(PRIVATE)).toBeNull();
  }

  const [json, copies] = [await exported("json"), await redacted("json")];
  expect(JSON.parse(json).findings[0].rootCause.change).toMatchObject({ user: "release-bot", to: "hopper-next" });
  for (const each of [json, ...copies]) {
    const { capture, findings } = JSON.parse(each);
    expect(capture.pods).toEqual({ ready: 1, total: 1 });
    expect(findings[0].rootCause).toMatchObject({ kind: "service-selector", change: { field: "spec.selector.app" } });
  }
  for (const each of copies) expect(each.match(PRIVATE)).toBeNull();
  const shown = await server.get(`/api/shares/${token}/findings`);
  expect(shown.findings[0].objectEvidence).not.toEqual([]);
  expect(JSON.stringify(shown).match(PRIVATE)).toBeNull();
});
