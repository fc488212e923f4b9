import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import type { ReadName } from "../../packages/parser/src/model/api/reads.ts";
import { frameTimesMs } from "./browser.ts";
import { inMs, median, percentile, printTable, timed } from "./measure.ts";
import { type Query, Server } from "./server.ts";

const APPS = 5000;
const REPLICAS = 7;

/** A Deployment, a Service, a ConfigMap and seven pods. */
function objectsOf(number: number): object[] {
  const [app, since] = [`app${number}`, "2026-03-12T08:00:00Z"];
  const labels = { app };
  const object = (apiVersion: string, kind: string, name: string, fields: object): object => {
    const metadata = {
      name,
      namespace: `team-${number % 200}`,
      labels,
      resourceVersion: "7",
      creationTimestamp: since,
    };
    return { apiVersion, kind, metadata, ...fields };
  };
  const env = Array.from({ length: 8 }, (_, at) => ({ name: `SETTING_${at}`, value: `value-${number}-${at}` }));
  const spec = { containers: [{ name: "app", image: `${app}:1`, env, envFrom: [{ configMapRef: { name: app } }] }] };
  const pods = Array.from({ length: REPLICAS }, (_, at) => {
    const ready = (number + at) % 1000 > 0;
    const state = ready ? { running: { startedAt: since } } : { waiting: { reason: "CrashLoopBackOff" } };
    const conditions = [{ type: "Ready", status: ready ? "True" : "False", lastTransitionTime: since }];
    const status = {
      phase: "Running",
      conditions,
      containerStatuses: [{ name: "app", ready, restartCount: at, state }],
    };
    return object("v1", "Pod", `${app}-${at}`, { spec: { ...spec, nodeName: `node-${number % 400}` }, status });
  });
  const wanted = { replicas: REPLICAS, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } };
  return [
    object("apps/v1", "Deployment", app, { spec: wanted, status: { replicas: REPLICAS, readyReplicas: REPLICAS } }),
    object("v1", "Service", app, { spec: { selector: labels, ports: [{ port: 80 }] } }),
    object("v1", "ConfigMap", app, { data: { mode: "plain" } }),
    ...pods,
  ];
}

/** Answers are cached, so each is asked once. */
const REQUESTS: [what: string, name: ReadName, query: Query][] = [
  ["First page", "objects", {}],
  ["Another page", "objects", { offset: "30000" }],
  ["Pods, sorted by restarts", "objects", { kind: "Pod", sort: "restarts" }],
  ["Search in names, labels and columns", "objects", { search: "app123" }],
  ["Search in every field", "objects", { q: "value-1234-5" }],
  ["First object opened", "object", { object: "ConfigMap/team-3/app3" }],
  ["Another object opened", "object", { object: "Pod/team-4/app4-0" }],
];

async function scrollingMs(url: string): Promise<number[]> {
  const browser = await chromium.launch({ executablePath: process.env.KLOGLINE_CHROMIUM || undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(url, { waitUntil: "networkidle" });
    await page.locator('table[aria-label="Objects"] tbody tr').nth(3).hover();
    return await frameTimesMs(page, () => page.mouse.wheel(0, 100));
  } finally {
    await browser.close();
  }
}

export async function measureObjects(folder: string): Promise<void> {
  const file = path.join(folder, "objects.json");
  const items = Array.from({ length: APPS }, (_, number) => objectsOf(number)).flat();
  writeFileSync(file, JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 1));
  await Server.use(async (server) => {
    const { id } = await server.import([file]);
    await server.read(id, "entries", {});
    const rows = [["What", "Measured"]];
    for (const [what, name, query] of REQUESTS)
      rows.push([what, inMs((await timed(() => server.read(id, name, query))).ms)]);
    const frames = await scrollingMs(`${server.url}/incidents/${id}?tab=objects`);
    rows.push(["Frame while scrolling", `median ${inMs(median(frames))}, p95 ${inMs(percentile(frames, 0.95))}`]);
    printTable(`${items.length.toLocaleString("en")} objects`, rows);
  });
  rmSync(file);
}
