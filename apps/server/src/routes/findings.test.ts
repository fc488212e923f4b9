import path from "node:path";
import { expect, it } from "vitest";
import { runCommand } from "../testing/command.ts";
import { folderWith } from "../testing/folders.ts";
import { startServer } from "../testing/test-server.ts";

/** A pod that cannot mount a Secret. */
function logOf(pod, secret = "till-keys") {
  const line = (minute) =>
    `2026-03-09T14:0${minute}:00Z E0309 14:0${minute}:00.000000 1 event.go:1] "Event occurred" object="shop/${pod}" kind="Pod" ` +
    `type="Warning" reason="FailedMount" message="MountVolume.SetUp failed for volume \\"keys\\" : secret \\"${secret}\\" not found"\n`;
  return { "kubelet.log": [0, 2, 4, 6].map(line).join("") };
}
const MONDAY = logOf("till-6d8f9c7b54-k2x7m");
const TUESDAY = logOf("till-5c4b7d9f8b-zqwxr");
const OTHER_SECRET = logOf("till-5c4b7d9f8b-zqwxr", "ledger-keys");
const OTHER_WORKLOAD = logOf("cart-5c4b7d9f8b-zqwxr");

async function marked(server, route, more = {}) {
  const [{ id }] = (await server.get(`${route}/findings`)).findings;
  return server.call("POST", `${route}/expected`, { json: { finding: id, reason: "Rotation drill", ...more } });
}

async function linkTo(server, route, json) {
  return `/api/shares/${(await server.call("POST", `${route}/shares`, { json })).body.token}`;
}

it("keeps a mark through a re-index, to its own incident, until it is undone", async () => {
  const server = await startServer();
  const route = await server.imported(MONDAY);
  expect((await marked(server, route, { reason: " " })).status).toBe(400);
  const { mark } = (await marked(server, route)).body;
  expect((await marked(server, route)).body.code).toBe("already-expected");
  await server.upload({ "a.log": MONDAY["kubelet.log"].replaceAll("14:0", "13:5") }, { route: `${route}/files` });
  expect(await server.settled(route.split("/").at(-1))).toMatchObject({ revision: 2 });
  expect(await server.get(`${route}/expected`)).toMatchObject([{ reason: "Rotation drill", later: false }]);
  const report = await server.get(`${route}/export?format=markdown`);
  expect(report).toMatch(/Every finding is marked as expected.*## Expected.*Rotation drill/s);

  const next = await server.imported(TUESDAY);
  expect(await server.get(`${next}/expected`)).toEqual([]);
  expect((await server.call("DELETE", `${next}/expected/${mark}`)).status).toBe(404);
  expect((await server.call("DELETE", `${route}/expected/${mark}`)).status).toBe(204);
  expect(await server.get(`${route}/expected`)).toEqual([]);
});

it("lets upload --fail-on-findings pass over the same failure later, and over no other", async () => {
  const server = await startServer();
  const earlier = await server.imported(TUESDAY);
  const route = await server.imported(MONDAY);
  await marked(server, route, { later: true });
  await server.call("DELETE", route);
  const statusOf = async (files) =>
    (await runCommand(["upload", folderWith(files), "--server", server.url, "--fail-on-findings"])).status;
  expect([await statusOf(TUESDAY), await statusOf(OTHER_SECRET), await statusOf(OTHER_WORKLOAD)]).toEqual([0, 1, 1]);
  expect(await server.get(`${earlier}/expected`)).toEqual([]);
});

it("lets report --fail-on-findings pass over what the rules file expects", async () => {
  const [{ signature }] = JSON.parse((await runCommand(["report", folderWith(MONDAY), "--json"])).stdout).findings;
  const rules = folderWith({ "rules.yaml": `expected:\n  - signature: '${signature}'\n    reason: Rotation drill\n` });
  const report = (files) =>
    runCommand([
      "report",
      folderWith(files),
      "--json",
      "--fail-on-findings",
      "--rules",
      path.join(rules, "rules.yaml"),
    ]);
  const { status, stdout } = await report(TUESDAY);
  expect([status, JSON.parse(stdout).findings[0].expected]).toEqual([0, { reason: "Rotation drill" }]);
  expect((await report(OTHER_SECRET)).status).toBe(1);
});

it("finds earlier incidents by their findings and by words, and shows a link none of that", async () => {
  const server = await startServer();
  const first = await server.imported(MONDAY, { title: "Monday" });
  await server.call("POST", `${first}/notes`, { json: { text: "Fixed by resealing", entry: "1:1" } });
  await marked(server, first, { later: true });
  await server.imported(OTHER_SECRET, { title: "Ledger" });
  const route = await server.imported(TUESDAY, { title: "Tuesday" });
  expect(await server.get(`${route}/seen-before`)).toMatchObject([
    { total: 1, incidents: [{ title: "Monday", notes: ["Fixed by resealing"] }] },
  ]);
  expect(await server.get(`${first}/seen-before`)).toEqual([]);
  const titlesFor = async (words) => (await server.get(`/api/incidents?search=${words}`)).map(({ title }) => title);
  expect([await titlesFor("TILL-keys"), await titlesFor("resealing+monday"), await titlesFor("%25")]).toEqual([
    ["Tuesday", "Monday"],
    ["Monday"],
    [],
  ]);

  const link = await linkTo(server, route, { notes: false });
  expect((await server.call("GET", `${link}/seen-before`)).status).toBe(404);
  expect(await server.get(`${link}/expected`)).toMatchObject([{ reason: "", mark: null }]);
  expect(await server.get(`${link}/export?format=markdown`)).not.toMatch(/Rotation|resealing|Monday/);
  expect(await server.get(`${await linkTo(server, route, { notes: true, redact: true })}/expected`)).toEqual([]);
});
