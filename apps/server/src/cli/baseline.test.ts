import path from "node:path";
import { expect, it } from "vitest";
import { runCommand } from "../testing/command.ts";
import { folderWith } from "../testing/folders.ts";
import { BAD_RUN, GOOD_RUN } from "../testing/runs.ts";

const report = (bad, good, ...flags) =>
  runCommand(["report", folderWith(bad), "--baseline", folderWith(good), ...flags]);

it("prints what differs from a baseline in each format, and fails only on a new finding", async () => {
  const markdown = await report(BAD_RUN, GOOD_RUN, "--fail-on-findings");
  expect(markdown.status).toBe(1);
  expect(markdown.stdout).toMatch(
    /### New findings.*`16Mi` instead of `256Mi`.*grow the buffer.*lease renewed.*Background/s,
  );
  expect((await report(BAD_RUN, GOOD_RUN, "--html")).stdout).toContain(
    "<code>16Mi</code> instead of <code>256Mi</code>",
  );
  const same = await report(BAD_RUN, BAD_RUN, "--fail-on-findings", "--json");
  const { findings, comparison } = JSON.parse(same.stdout);
  expect([same.status, comparison.newFindings]).toEqual([0, []]);
  expect(comparison.backgroundFindings).toHaveLength(findings.length);
  expect(findings.length).toBeGreaterThan(0);
});

it("redacts both sides with the same pseudonyms", async () => {
  const only = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: greenhouse, namespace: allotment}\n";
  const { stdout } = await report(BAD_RUN, { "a.yaml": only, ...GOOD_RUN }, "--redact", "--json");
  expect(stdout).not.toMatch(/orchard|pressery|greenhouse|allotment|osprey/);
  const { objects, missingPatterns } = JSON.parse(stdout).comparison;
  expect(objects.rows.map(({ difference, fields }) => [difference, fields])).toEqual([
    ["changed", 1],
    ["missing", 0],
  ]);
  expect(missingPatterns.rows[0].template).toContain("lease renewed");
});

it("reads both sides with a team's rules", async () => {
  const rules = `failures:
  - name: telemetry-down
    title: Telemetry is not exported
    match: "telemetry export: no such host"
    examples: ["2026-03-09T14:00:00Z ERROR telemetry export: no such host"]
`;
  const file = path.join(folderWith({ "rules.yaml": rules }), "rules.yaml");
  const { stdout, stderr } = await report(BAD_RUN, GOOD_RUN, "--json", "--rules", file);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).comparison.backgroundFindings).toMatchObject([{ title: "Telemetry is not exported" }]);
});
