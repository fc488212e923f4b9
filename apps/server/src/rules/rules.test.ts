import { writeFileSync } from "node:fs";
import path from "node:path";
import { ruleStarter } from "@klogline/parser/model/rule-starter";
import { describe, expect, it } from "vitest";
import { originalLinesOf } from "../query/entry-view.ts";
import { findingViewsOf } from "../query/findings.ts";
import { runCommand, until } from "../testing/command.ts";
import { folderWith } from "../testing/folders.ts";
import { indexOf } from "../testing/index-of.ts";
import { startServer } from "../testing/test-server.ts";
import { readRules } from "./rules-file.ts";

const LAGGING = `failures:
  - name: replica-lagging
    match: 'replica (?<namespace>\\S+)/(?<pod>\\S+) is (?<lag>\\d+)s behind'
    title: '{pod} of Acme is {lag} s behind its primary'
    severity: critical
    runbook: https://wiki.example.com/lag
    examples:
      - '2026-03-09T14:00:00Z INFO replica books/ledger-1 is 90s behind'
    counterExamples:
      - '2026-03-09T14:00:00Z INFO replica books/ledger-1 is in step'
noise:
  - name: cache-miss
    match: 'could not warm the cache'
    title: The cache was cold
    reason: It fills on first use.
    examples: ['ERROR could not warm the cache']
`;

const at = (second, text) => `2026-03-09T14:00:${String(second).padStart(2, "0")}Z ${text}\n`;
const LOG = [
  at(1, "INFO replica books/ledger-2 is in step"),
  at(2, "ERROR could not warm the cache: timed out"),
  at(3, "INFO replica books/ledger-1 is 75s behind"),
  at(4, "INFO replica books/ledger-1 is 75s behind"),
].join("");

const fileWith = (text) => path.join(folderWith({ "rules.yaml": text }), "rules.yaml");
const rulesIn = (text) => readRules(fileWith(text));

describe("a team's rules", () => {
  it("give a finding about the pod that they capture, and set noise aside", async () => {
    const index = await indexOf({ "watcher.log": LOG }, { rules: rulesIn(LAGGING) });
    expect(findingViewsOf(index)).toMatchObject([
      {
        kind: "team-replica-lagging",
        title: "ledger-1 of Acme is 75 s behind its primary",
        severity: "critical",
        runbook: "https://wiki.example.com/lag",
        attempts: 2,
        resources: ["pod/books/ledger-1"],
      },
    ]);
    expect(index.setAside).toMatchObject([
      { title: "The cache was cold", reason: "It fills on first use.", entries: 1 },
    ]);
  });

  it("give nothing on a log without the failure", async () => {
    const index = await indexOf(
      { "watcher.log": LOG.replaceAll("75s behind", "in step") },
      { rules: rulesIn(LAGGING) },
    );
    expect(index.findings).toEqual([]);
  });

  it("read the same with a byte-order mark, CRLF and comments, and may be empty", () => {
    expect(rulesIn(`\ufeff# Ours\n\n${LAGGING}`.replaceAll("\n", "\r\n"))).toEqual(rulesIn(LAGGING));
    expect(rulesIn("# None yet\n")).toMatchObject({ failures: [], noise: [] });
  });

  it.each([
    ["severity: critical", "severity: grave", /rules\.yaml:5: failures\[0\]\.severity: .*critical/],
    ["severity:", "severty:", /:5: failures\[0\]\.severty: there is no such setting/],
    ["    reason: It fills on first use.\n", "", /:12: noise\[0\]\.reason: it is missing/],
    ["https://wiki", "javascript://wiki", /:6: .*starts with http/],
    ["(?<lag>\\d+)", "(?<lag>\\d+", /:3: .*Unterminated group/],
    ["{lag}", "{delay}", /:4: .*\{delay\} stands for nothing/],
    ["90s behind", "90m behind", /:8: failures\[0\]\.examples\[0\]: match does not match/],
    ["is in step", "is 1s behind", /:10: .*should not/],
    ["90s behind", "90s behind, could not warm the cache", /:8: .*set aside as noise: The cache was cold/],
    ["name: cache-miss", "name: replica-lagging", /:12: .*another rule has this name/],
    ["'could not warm the cache'", "'could not warm|\\d+'", /:13: .*needs a fixed word/],
    ["    title: The cache", "   title: The cache", /rules\.yaml:14: /],
  ])("are refused with the line and the cause where %s becomes %s", (right, wrong, message) => {
    expect(() => rulesIn(LAGGING.replace(right, wrong))).toThrow(message);
  });

  describe("with an expression that backtracks", () => {
    const slow = (example) =>
      `failures:\n  - name: stuck\n    match: 'queue (\\w+ ?)+ stuck$'\n    title: Stuck\n    examples: ['${example}']\n`;
    const HARD = `ERROR queue ${"q".repeat(60)} is not stuck!`;

    it("are refused if an example shows it", () => {
      expect(() => rulesIn(slow(HARD))).toThrow(/:3: .*the rule stuck took over 1 s/);
    });

    it("are stopped and named, and the import goes on", async () => {
      const index = await indexOf({ "a.log": at(1, HARD) + LOG }, { rules: rulesIn(slow("ERROR queue a stuck")) });
      expect(index.summary).toMatchObject({
        entries: 5,
        messages: [expect.stringContaining("the rule stuck took over")],
      });
    });
  });
});

it("starts a rule from an error cluster that loads, and finds that error", async () => {
  const lines = [
    at(1, `ERROR could not open "/srv/o'brien/7.db": device or resource busy`),
    at(2, 'level=error msg="sync failed" err="ledger \\"north\\" has 3 unbalanced rows {strict}"'),
    at(3, "ERROR Payment 4411 was DECLINED (code 51) and failed"),
  ];
  const index = await indexOf({ "till.log": lines.join("") });
  expect(index.clusters).toHaveLength(lines.length);
  for (const [entry, line] of lines.entries()) {
    const { cause } = index.clusters[index.columns.cluster[entry]];
    const rules = rulesIn(ruleStarter(cause, originalLinesOf(index, entry)[0].text));
    const { findings } = await indexOf({ "till.log": line }, { rules });
    expect(findings.map(({ kind }) => kind)).toEqual([`team-${rules.failures[0].name}`]);
  }
});

it("applies --rules to a report, and keeps the link and given terms out of a redacted one", async () => {
  const args = ["report", "-", "--json", "--rules", fileWith(LAGGING)];
  expect(JSON.parse((await runCommand(args, { input: LOG })).stdout).findings[0].runbook).toContain("wiki.example.com");
  const { stdout } = await runCommand([...args, "--redact", "--redact-term", "acme"], { input: LOG });
  expect(JSON.parse(stdout).findings[0].kind).toBe("team-replica-lagging");
  expect(stdout).not.toMatch(/wiki\.example|acme/i);
});

it("publishes the schema", async () => {
  await expect((await runCommand(["rules", "--schema"])).stdout).toMatchFileSnapshot(
    "../../../../docs/rules.schema.json",
  );
});

it("brings stored incidents up to date when the file changes, and keeps the last good rules", async () => {
  const file = fileWith("");
  const server = await startServer({ args: ["--rules", file] });
  const id = (await server.imported({ "watcher.log": LOG })).split("/").at(-1);
  const verdict = async (of) => (await of.settled(id)).summary.verdict;
  writeFileSync(file, LAGGING);
  await until(async () => /behind its primary/.test(await verdict(server)));
  writeFileSync(file, "failures: 7\n");
  await until(() => server.command.stderr.includes("stay in use"));
  expect(await verdict(server)).toContain("behind its primary");
  await server.stop();
  const withoutRules = await startServer({ dataDir: server.dataDir });
  expect(await verdict(withoutRules)).not.toMatch(/behind its primary/);
});
