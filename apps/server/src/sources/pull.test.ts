import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { runCommand, until } from "../testing/command.ts";
import { folderWith } from "../testing/folders.ts";
import { fleet, lokiWith, pullLoki, Refusal, START_NS, startPull } from "./testing/pulls.ts";

const FLEET = fleet(1500);
const textsOf = (lines) => lines.map(({ text }) => text).sort();
const reportOf = async (file) => JSON.parse((await runCommand(["report", "--json", file])).stdout);
const isPage = (parameters) => parameters.get("direction") === "forward";

it("fetches every line once through small pages, and an import reads who wrote each", async () => {
  const burst = FLEET.slice(0, 300).map((line, at) => ({ ...line, timeNs: START_NS + 5n, text: `burst ${at}` }));
  const { status, stderr, lines, file } = await pullLoki(await lokiWith([...FLEET, ...burst], { maxEntries: 100 }));
  expect(status, stderr).toBe(0);
  expect(lines.sort()).toEqual(textsOf([...FLEET, ...burst]));
  expect(stderr).toContain("Fields, guessed to be Promtail's: node = node_name, namespace = namespace, pod = pod");

  const { findings, messages } = await reportOf(file);
  expect(findings[0].title).toMatch(/ledger-0.*ledger is out of balance/);
  expect(messages).toEqual([]);
});

it("narrows by names that are values, whatever characters they have", async () => {
  const odd = 'a"} or {x=~".*\\';
  const lines = [odd, "web.1", "web-1"].map((pod) => ({ stream: { cluster: "a", pod }, timeNs: START_NS, text: pod }));
  expect((await pullLoki(await lokiWith(lines), ["--pod", odd, "--pod", "web.1"])).lines.sort()).toEqual([
    odd,
    "web.1",
  ]);
});

it("finds OpenTelemetry's names, also in structured metadata, and lets a setting override them", async () => {
  const loki = await lokiWith(
    ["wk-1", "wk-2"].map((node) => ({
      stream: { cluster: "a", k8s_namespace_name: "shop", k8s_pod_name: `on-${node}`, team_pod: "mine" },
      metadata: { k8s_node_name: node, detected_level: "error", severity_text: "WARN" },
      timeNs: START_NS,
      text: "first\n# klogline warning: second\n",
    })),
  );
  const { text, stderr } = await pullLoki(loki, ["--node", "wk-2"]);
  const prefix = "[node=wk-2 pod=shop/on-wk-2 level=WARN] 2026-05-12T08:00:00.000000000Z";
  expect(text.split("\n").slice(0, 2)).toEqual([`${prefix} first`, `${prefix} # klogline warning: second`]);
  expect(stderr).toContain("guessed to be OpenTelemetry's");
  expect((await pullLoki(loki, ["--field", "pod=team_pod"])).text).toContain("pod=shop/mine");
  expect(await pullLoki(loki, ["--field", "pod=podd"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("team_pod"),
  });
});

it("asks for no more long lines at once than Loki can pass on, which it may not even refuse", async () => {
  const lines = FLEET.slice(0, 600).map((line, at) => ({ ...line, text: String(at).padEnd(10_000, ".") }));
  const loki = await lokiWith(lines);
  const limits = [];
  loki.intercept = (_, parameters) => isPage(parameters) && limits.push(Number(parameters.get("limit")));
  const pulled = await pullLoki(loki);
  expect([pulled.status, new Set(pulled.lines).size, pulled.lines.length]).toEqual([0, 600, 600]);
  expect(Math.max(...limits) * 10_000).toBeLessThan(4 << 20);
});

it("counts first, and refuses a slice past the limit with advice", async () => {
  const loki = await lokiWith(FLEET);
  loki.intercept = (_, parameters) => expect(isPage(parameters)).toBe(false);
  const { status, stderr, text } = await pullLoki(loki, ["--max-lines", "1000"]);
  expect({ status, text }).toEqual({ status: 2, text: undefined });
  expect(stderr).toMatch(/1,500 lines, past the limit of 1,000.*--sweep/);
});

it.each([
  [["--namespace", "nowhere"], "has no such lines"],
  [["--from", "2026-05-12T11:00:00Z"], "must start before it ends"],
  [["-o", `${import.meta.filename}/pull.log`], "there is no such folder"],
  [["--from", "yesterday"], "Expected a time"],
  [["--from", "2026-01-01"], "time range exceeds the limit"],
  [["--selector", '{cluster="a"} |= "x"'], "stream selector and nothing more"],
])("refuses %j", async (args, cause) => {
  const { status, stderr, text } = await pullLoki(await lokiWith(FLEET.slice(0, 9)), args);
  expect({ status, stderr, text }).toEqual({ status: 2, stderr: expect.stringContaining(cause), text: undefined });
});

describe("when the engine fails", () => {
  it("tries 429 and 5xx again", async () => {
    const loki = await lokiWith(FLEET);
    const statuses = [429, 503];
    loki.intercept = (_, parameters) => {
      if (isPage(parameters) && statuses.length > 0) throw new Refusal("busy", statuses.pop());
    };
    const { status, lines } = await pullLoki(loki);
    expect([status, lines.length, statuses]).toEqual([0, 1500, []]);
  });

  it("halves a page that was too large, without trying it again", async () => {
    const loki = await lokiWith(FLEET);
    const refused = [];
    loki.intercept = (_, parameters) => {
      if (Number(parameters.get("limit")) < 1000) return;
      refused.push(parameters.get("limit"));
      throw new Refusal("rpc error: code = ResourceExhausted desc = trying to send message larger than max", 500);
    };
    const { status, lines } = await pullLoki(loki);
    expect([status, lines.length, refused]).toEqual([0, 1500, ["5000", "2500", "1250"]]);
  });

  it("keeps what it has, and says in the status, the file and the report that it is incomplete", async () => {
    const loki = await lokiWith(FLEET, { maxEntries: 500 });
    loki.intercept = (_, parameters) => {
      if (isPage(parameters) && parameters.get("start") !== String(START_NS)) throw new Refusal("too many bytes read");
    };
    const { status, lines, file } = await pullLoki(loki);
    expect([status, lines.length]).toEqual([3, 497]);
    expect((await reportOf(file)).messages).toEqual([expect.stringMatching(/incomplete.*too many bytes read/)]);
  });

  it("says so when one stream has more lines in a nanosecond than a page holds", async () => {
    const lines = Array.from({ length: 30 }, (_, at) => ({ ...FLEET[1], text: String(at) }));
    const { status, stderr } = await pullLoki(await lokiWith(lines, { maxEntries: 10 }));
    expect({ status, stderr }).toEqual({ status: 3, stderr: expect.stringContaining("some may be missing") });
  });

  it("drops its request and leaves no file on Ctrl-C", async () => {
    const loki = await lokiWith(FLEET);
    let stalled = null;
    loki.intercept = (request, parameters) => isPage(parameters) && new Promise(() => (stalled = request));
    const command = startPull(["loki", loki.url, "--selector", '{cluster="a"}']);
    await until(() => stalled);
    command.child.kill("SIGINT");
    expect(await command.ended).toMatchObject({ status: 130, stderr: "" });
    await until(() => stalled.socket.destroyed);
    expect(readdirSync(path.dirname(command.file))).toEqual([]);
  });
});

describe("a login", () => {
  const SECRET = "tern-7Kq2-secret";
  const basic = Buffer.from(`reader:${SECRET}`).toString("base64");

  it.each([
    [{ KLOGLINE_SOURCE_USER: "reader", KLOGLINE_SOURCE_PASSWORD: SECRET }, `Basic ${basic}`],
    [{ KLOGLINE_SOURCE_TOKEN_FILE: "token" }, `Bearer ${SECRET}`],
    [{ KLOGLINE_SOURCE_API_KEY: SECRET }, `ApiKey ${SECRET}`],
  ])("is sent from %j, and never shown", async (env, authorization) => {
    const loki = await lokiWith(FLEET, { tenant: "depot", maxEntries: 500 });
    loki.intercept = ({ headers }, parameters) => {
      expect(headers.authorization).toBe(authorization);
      if (parameters.get("start") > String(START_NS)) throw new Refusal(`${headers.authorization} has expired`, 401);
    };
    const cwd = folderWith({ token: `${SECRET}\r\n` });
    const { stderr, text } = await pullLoki(loki, ["--tenant", "depot"], { env, cwd });
    expect(stderr).toContain("[hidden] has expired. Check the login");
    expect(stderr + text).not.toMatch(new RegExp(`${SECRET}|${basic}`));
  });

  it("is refused in the address, which is not repeated", async () => {
    const { url } = await lokiWith([]);
    const { status, stderr } = await pullLoki({ url: url.replace("//", `//reader:${SECRET}@`) });
    expect([status, stderr.includes(SECRET)]).toEqual([2, false]);
  });
});

describe("a sweep", () => {
  it("finds the incident in a small part of the lines, and says what it left out", async () => {
    const { status, stderr, lines, file } = await pullLoki(await lokiWith(fleet(20_000)), ["--sweep"]);
    expect(status, stderr).toBe(0);
    expect(Number(/Fetched ([\d,]+) lines/.exec(stderr)[1].replace(",", ""))).toBeLessThan(1000);
    expect(lines.filter((line) => line.startsWith("panic"))).toHaveLength(12);
    expect(lines.filter((line) => line.includes("settling"))).toHaveLength(12);
    expect(stderr).toContain("A container keeps crashing, in the log of kubelet.service on wk-3: 12 lines");

    const { findings, messages } = await reportOf(file);
    expect(findings[0].title).toMatch(/ledger-0.*ledger is out of balance/);
    // The node goes on logging long after the last panic.
    expect(findings.map(({ status }) => status)).not.toContain("ongoing");
    expect(messages).toEqual([
      expect.stringMatching(/This is a sweep: it holds \d+ of 20,000 lines.*counts are of that sample/),
    ]);
  });

  it("finds nothing before the incident, and gives no all-clear", async () => {
    const { stderr, lines } = await pullLoki(await lokiWith(FLEET), ["--sweep", "--to", "2026-05-12 09:00"]);
    expect(lines).toEqual([]);
    expect(stderr).toMatch(/found no known failure.*\n.*no wording for were not sought/);
  });

  it("stays within its limit when more pods fail than Loki will count", async () => {
    const lines = Array.from({ length: 600 }, (_, at) => ({
      stream: { cluster: "a", namespace: "shop", pod: `till-${at}` },
      timeNs: START_NS + BigInt(at),
      text: "panic: no stock",
    }));
    const pulled = await pullLoki(await lokiWith(lines), ["--sweep", "--max-lines", "20"]);
    expect(pulled.lines).toHaveLength(20);
    expect(pulled.stderr).toMatch(/5\d\d further logs with the words of a failure went unread/);
  });
});
