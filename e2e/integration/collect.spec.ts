import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { type Ended, reportOf, type Started, startCommand } from "../support/command.ts";
import { type ControlPlane, startControlPlane } from "./programs/kubernetes.ts";
import { programPath } from "./programs/program.ts";

const SECRET = "heron-41-Zq-value";
const NOW = new Date().toISOString().replace(/\.\d+/, "");
const RBAC = "/apis/rbac.authorization.k8s.io/v1/namespaces/shop";

let folder: string;
let cluster: ControlPlane;
let asked: string[];
let stalled: string | undefined;

function serveLog({ pathname, searchParams }: URL): string | Promise<string> {
  const [, , , pod] = pathname.split("/");
  asked.push(`${pod}${searchParams.has("previous") ? " previous" : ` since ${searchParams.get("sinceSeconds")}`}`);
  if (pod === stalled) return new Promise(() => {});
  const lines =
    pod === "ledger-0" ? ["settling accounts", "panic: ledger is out of balance"] : Array(2000).fill("request served");
  return lines.map((line) => `${NOW.replace("Z", ".000000000Z")} ${line}\n`).join("");
}

async function addPod(namespace: string, name: string, isReady: boolean): Promise<void> {
  const crashed = {
    state: { waiting: { reason: "CrashLoopBackOff" } },
    lastState: { terminated: { exitCode: 2, reason: "Error", finishedAt: NOW } },
    restartCount: 6,
  };
  const container = {
    name: "app",
    image: "app:1",
    imageID: "",
    ready: isReady,
    ...(isReady ? { state: { running: {} }, restartCount: 0 } : crashed),
  };
  await cluster.create(`/api/v1/namespaces/${namespace}/pods`, {
    metadata: { name },
    spec: { nodeName: "wk-1", containers: [{ name: "app", image: "app:1" }] },
    status: {
      phase: "Running",
      conditions: [{ type: "Ready", status: isReady ? "True" : "False" }],
      containerStatuses: [container],
    },
  });
}

test.describe.configure({ timeout: 180_000 });

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = mkdtempSync(path.join(tmpdir(), "klogline-kubernetes-"));
  cluster = await startControlPlane(folder, serveLog);
  const { create, kubeletPort } = cluster;
  const status = {
    addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
    daemonEndpoints: { kubeletEndpoint: { Port: kubeletPort } },
  };
  await create("/api/v1/nodes", { metadata: { name: "wk-1" }, status });
  await create("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", {
    metadata: { name: "tills.shop.example" },
    spec: {
      group: "shop.example",
      scope: "Namespaced",
      names: { plural: "tills", kind: "Till" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
    },
  });
  for (const name of ["shop", "billing"]) await create("/api/v1/namespaces", { metadata: { name } });
  await addPod("billing", "invoice-0", true);
  await addPod("shop", "basket-0", true);
  await addPod("shop", "ledger-0", false);
  await create("/api/v1/namespaces/shop/secrets", { metadata: { name: "ledger" }, stringData: { key: SECRET } });
  const involvedObject = { kind: "Pod", namespace: "shop", name: "ledger-0" };
  const backOff = {
    involvedObject,
    type: "Warning",
    reason: "BackOff",
    message: "Back-off restarting failed container app",
    lastTimestamp: NOW,
    count: 9,
  };
  await create("/api/v1/namespaces/shop/events", { metadata: { name: "ledger-0.1" }, ...backOff });
  await create(`${RBAC}/roles`, {
    metadata: { name: "reader" },
    rules: [{ apiGroups: [""], resources: ["pods", "pods/log"], verbs: ["get", "list"] }],
  });
  await create(`${RBAC}/rolebindings`, {
    metadata: { name: "reader" },
    roleRef: { kind: "Role", name: "reader" },
    subjects: [{ kind: "User", name: "reader" }],
  });
  await expect(() =>
    create("/apis/shop.example/v1/namespaces/shop/tills", {
      apiVersion: "shop.example/v1",
      kind: "Till",
      metadata: { name: "front" },
    }),
  ).toPass();
});

test.beforeEach(() => {
  asked = [];
  stalled = undefined;
});

test.afterAll(async () => {
  await cluster?.stop();
  rmSync(folder, { recursive: true, force: true });
});

function startCollect(user: string, ...more: string[]): Started & { file: string } {
  const file = test.info().outputPath("cluster.tar.gz");
  const env = { PATH: path.dirname(programPath("kubectl")), HOME: folder };
  return {
    ...startCommand(["collect", "--kubeconfig", cluster.kubeconfigOf(user, "shop"), "-o", file, ...more], env),
    file,
  };
}

async function collect(user: string, ...more: string[]): Promise<Ended & { file: string; names: string[] }> {
  const { ended, file } = startCollect(user, ...more);
  const result = await ended;
  expect(result.status, result.stderr).toBe(0);
  return { ...result, file, names: execFileSync("tar", ["-tzf", file], { encoding: "utf8" }).split("\n") };
}

test("collect reads the whole cluster but no Secret, unhealthy pods first, and --open shows the verdict", async ({
  page,
}) => {
  const dataDir = test.info().outputPath("data");
  const { child, printed, ended, file } = startCollect(
    "admin",
    "--since",
    "20m",
    "--context",
    "test",
    "--open",
    "--no-browser",
    "--port",
    "0",
    "--data-dir",
    dataDir,
  );
  try {
    await expect.poll(() => printed.stdout, { timeout: 120_000 }).toContain("/incidents/");
    await page.goto(/\S+\/incidents\/\S+/.exec(printed.stdout)![0]);
    await expect(page.getByText(/ledger-0.*ledger is out of balance/).first()).toBeVisible();
  } finally {
    child.kill();
  }
  expect((await ended).stderr).not.toContain("klogline: ");
  expect([asked[0], ...asked.slice(1).sort()]).toEqual([
    "ledger-0 previous",
    "basket-0 since 1200",
    "invoice-0 since 1200",
  ]);

  const text = execFileSync("tar", ["-xzOf", file], { encoding: "utf8", maxBuffer: 1 << 28 });
  for (const part of ['"kind": "Till"', '"kind": "Node"', "Back-off restarting"]) expect(text).toContain(part);
  for (const spelling of [SECRET, btoa(SECRET)]) expect(text).not.toContain(spelling);
  const requests = cluster.audited().filter(({ userAgent }) => userAgent.startsWith("kubectl"));
  expect(new Set(requests.map(({ verb }) => verb))).toEqual(new Set(["get", "list"]));
  expect(requests.filter(({ requestURI }) => requestURI.includes("secrets"))).toEqual([]);
});

test("a restricted account keeps what it may read, and what RBAC refused is listed", async () => {
  const { stderr, names, file } = await collect("reader");
  expect(names.filter(Boolean).sort()).toEqual([
    "namespaces/shop/pods.txt",
    "namespaces/shop/pods/basket-0/app/app/logs/current.log",
    "namespaces/shop/pods/ledger-0/app/app/logs/previous.log",
    "receipt.txt",
  ]);
  expect(stderr).toMatch(/RBAC refused: .*events in shop.*nodes/);
  const { findings, messages } = await reportOf(file);
  expect(findings[0]?.title).toContain("ledger is out of balance");
  expect(messages).toEqual([expect.stringMatching(/Only the namespace shop was read.*RBAC refused/)]);
});

test("the limits of size and time keep what there is, and say what was left out", async () => {
  const small = await collect("admin", "-n", "shop", "--max-size", "100K");
  expect(small.stderr).toContain("The limit of size (--max-size) left out");
  expect(small.names).toContain("namespaces/shop/pods/ledger-0/app/app/logs/previous.log");
  expect(small.names.join()).not.toMatch(/basket-0|billing/);

  stalled = "ledger-0";
  const brief = await collect("admin", "-n", "shop", "--timeout", "15s");
  expect(brief.stderr).toMatch(/The limit of time \(--timeout\) left out.* the log of shop\/basket-0/);
  expect(brief.names).toContain("namespaces/shop/pods.txt");
});

test("a wrong context or a missing kubectl gives the cause, and no file", async () => {
  const { ended, file } = startCollect("admin", "--context", "elsewhere");
  expect(await ended).toMatchObject({ status: 3, stderr: expect.stringContaining("elsewhere") });
  const bare = startCommand(["collect", "--kubeconfig", cluster.kubeconfigOf("admin"), "-o", file], { PATH: folder });
  expect(await bare.ended).toMatchObject({ status: 2, stderr: expect.stringContaining("not on PATH") });
  expect(existsSync(file)).toBe(false);
});
