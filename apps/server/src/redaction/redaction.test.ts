import { readFileSync } from "node:fs";
import path from "node:path";
import { READS } from "@klogline/parser/model/api/reads";
import Database from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { decompress } from "../store/incident/compression.ts";
import { runCommand, until } from "../testing/command.ts";
import { folderWith, namesIn } from "../testing/folders.ts";
import { isRunning, startServer } from "../testing/test-server.ts";

const UID = "3f2b8c1e-7d4a-4e9b-a6c5-1b2c3d4e5f60";
const POD = "ledger-6b7c8d9f5d-x2k4m";
const PEM_LINE = "TUlJRXZRSUJBREFOQmdrcWhraUc5dzBCQVFFRkFBU0NCS2N3Z2dTakFnRUFBb0lC";
const PLANTED = [
  ...[
    "osprey",
    "tidewater",
    "harbour",
    "ledger",
    "Project Heron",
    "ada.lovelace",
    "10.77.3.21",
    "10-77-3-21",
    "fd00:77",
    "marlowe",
  ],
  ...["sesame", "opaquebearer", "eyJhbGci", "z9y8x7w6v5u4t3s2", "AKIAQ7Q7", PEM_LINE, "envsecret", "notesecret"],
];
const OPTIONS = { terms: ["project heron"] };

const kubelet = (second, level, text) =>
  `Mar 14 09:00:${second} osprey-7 kubelet[812]: ${level}0314 09:00:${second}.000000     812 kubelet.go:${level === "E" ? 1 : second}] ${text}\n`;
const backOff = String.raw`"Error syncing pod, skipping" err="failed to \"StartContainer\" for \"ledger\" with CrashLoopBackOff: \"back-off 40s restarting failed container=ledger pod=${POD}_harbour(${UID})\"" pod="harbour/${POD}" podUID="${UID}"`;
const container = (text, at) => `2025-03-14T09:00:${20 + at}.000000000Z stdout ${text}\n`;

const FILES = {
  "osprey-7/journal.log": [
    kubelet(10, "I", '"Successfully registered node" node="osprey-7.fleet.tidewater.com"'),
    kubelet(11, "I", `"SyncLoop ADD" source="api" pods=["harbour/${POD}"]`),
    kubelet(12, "I", '"Peer" host="ip-10-77-3-21.ec2.internal" addresses="10.77.3.21,fd00:77::5"'),
    kubelet(13, "I", `"Joining" with="q1w2e3.z9y8x7w6v5u4t3s2" as="AKIA${"Q7".repeat(8)}"`),
    ...[20, 35, 50].map((second) => kubelet(second, "E", backOff)),
  ].join(""),
  [`pods/harbour_${POD}_${UID}/ledger/0.log`]: [
    "F dialling postgres://app:sesame@db.harbour.svc for PROJECT HERON",
    "F Authorization: Bearer opaquebearer",
    'F pods is forbidden: User "marlowe" cannot list resource "pods"',
    "P mail from ada.love",
    "F lace@example.org with eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.c2ln",
    ...["-----BEGIN PRIVATE KEY-----", PEM_LINE, "-----END PRIVATE KEY-----"].map((line) => `F ${line}`),
  ]
    .map(container)
    .join(""),
  "ledger.yaml": "kind: Deployment\nmetadata:\n  name: ledger\nenv:\n- name: DB_PASSWORD\n  value: envsecret\n",
  "harbour-empty.log": "",
  // Names that sort on both sides of any pseudonym.
  "a.log": "I0314 09:00:14.000000 1 a.go:1] first\n",
  "m.log": "I0314 09:00:15.000000 1 a.go:1] middle\n",
};

const plantedIn = (text, more = []) =>
  [...PLANTED, ...more].filter((each) => text.toLowerCase().includes(each.toLowerCase()));

async function incidentOn(server) {
  const corrections = JSON.stringify([
    { file: "osprey-7/journal.log", offsetUs: 2_000_000 },
    { file: "m.log", node: "osprey-7" },
  ]);
  const route = await server.imported(FILES, { title: "Project Heron: ledger down on osprey-7", corrections });
  const plain = (await server.call("POST", `${route}/shares`, { json: {} })).body;
  const text = `ledger in harbour, password=notesecret, see ${server.url}${route.slice(4)} or ${plain.url}`;
  const { entries } = await server.get(`${route}/entries?level=error`);
  await server.call("POST", `${route}/notes`, { json: { text, entry: entries[0].id } });
  return { route, ids: [route.split("/").at(-1), plain.token], plain };
}

async function redactedShare(server, route, input = {}) {
  const { status, body } = await server.call("POST", `${route}/shares`, {
    json: { redact: OPTIONS, notes: true, ...input },
  });
  expect(status, JSON.stringify(body)).toBe(201);
  return { ...body, route: `/api/shares/${body.token}` };
}

/** The answers, with their headers, of every route that reads an incident. */
async function everythingAt(server, route) {
  const { entries } = await server.get(`${route}/entries`);
  const { files } = await server.get(`${route}/files`);
  const { lanes } = await server.get(`${route}/lanes`);
  const { objects } = await server.get(`${route}/objects?gone=true`);
  const { changes } = await server.get(`${route}/object-changes?routine=true`);
  const queries = {
    "object-change": changes.map(({ id }) => `change=${encodeURIComponent(id)}`),
    object: objects.map(({ ref }) => `object=${encodeURIComponent(ref)}`),
    entry: entries.map(({ id }) => `entry=${id}`),
    text: files.filter(({ skipped }) => !skipped).map(({ id }) => `file=${id}`),
    resource: lanes.map(({ resource }) => `resource=${encodeURIComponent(resource.id)}`),
    facets: ["node", "pod", "namespace", "component", "file"].map((facet) => `facet=${facet}`),
    changes: ["from=2025-03-14T09:00:30Z&to=2025-03-14T09:01:00Z"],
  };
  const rests = [
    ...["", "/notes"],
    ...Object.keys(READS).flatMap((name) => (queries[name] ?? [""]).map((query) => `/${name}?${query}`)),
    ...["markdown", "html", "json"].map((format) => `/export?format=${format}`),
    ...["text", "jsonl", "csv"].map((format) => `/download?format=${format}`),
  ];
  let all = "";
  for (const rest of rests) {
    const { status, headers, text } = await server.call("GET", route + rest);
    expect(status, `${rest} ${text}`).toBe(200);
    all += JSON.stringify(headers) + text;
  }
  return all;
}

function unpacked(filePath) {
  const database = new Database(filePath, { readonly: true });
  const blobs = ["text_blocks", "body_blocks", "parts"].flatMap((table) =>
    database.prepare(`SELECT data FROM ${table}`).pluck().all(),
  );
  database.close();
  return [readFileSync(filePath), ...blobs.map(decompress)].join("");
}

async function storyAt(server, route) {
  const { entries } = await server.get(`${route}/entries`);
  const { findings } = await server.get(`${route}/findings`);
  const { files } = await server.get(`${route}/files`);
  const { lanes } = await server.get(`${route}/lanes`);
  return {
    entries: entries.map(({ id, timeUs, level }) => [id, timeUs, level]),
    findings: findings.map(({ kind, fromUs, evidence }) => [kind, fromUs, evidence.map(({ entry }) => entry)]),
    files: files.map(({ id, lines, skipped }) => [id, lines, skipped]),
    states: lanes.flatMap(({ states }) => states.map(({ state, fromUs, toUs }) => `${state} ${fromUs} ${toUs}`)).sort(),
  };
}

it("lets nothing that was planted reach the holder of a redacted link, and tells the same story", async () => {
  const server = await startServer();
  const { route, ids } = await incidentOn(server);
  expect(plantedIn(await everythingAt(server, route), ids)).toEqual([...PLANTED, ...ids]);

  const share = await redactedShare(server, route, {
    view: "q=sesame&regex=ledg%7Cenvsecret&other=harbour&pod=ledger-typo",
  });
  const copy = await server.get(share.route);
  expect(plantedIn(await everythingAt(server, share.route), ids)).toEqual([]);
  expect(plantedIn(unpacked(path.join(server.dataDir, "incidents", `${copy.id}.1.sqlite`)), ids)).toEqual([]);
  for (const q of PLANTED)
    expect((await server.get(`${share.route}/entries?q=${encodeURIComponent(q)}`)).total).toBe(0);

  const story = await storyAt(server, route);
  expect(story.findings.length * story.states.length).toBeGreaterThan(0);
  expect(await storyAt(server, share.route)).toEqual(story);
  expect(await server.get(`${share.route}/notes`)).toMatchObject([
    { text: expect.stringContaining("password=REDACTED") },
  ]);
});

it("translates the saved view, so that it selects the same things", async () => {
  const server = await startServer();
  const { route } = await incidentOn(server);
  const [finding] = (await server.get(`${route}/findings`)).findings;
  const [pattern] = (await server.get(`${route}/patterns?level=error`)).patterns;
  const [cluster] = (await server.get(`${route}/clusters`)).clusters;
  const idsAt = async (at, view) => (await server.get(`${at}/entries?${view}`)).entries.map(({ id }) => id);
  const views = [
    `pod=harbour/${POD}&namespace=harbour&notComponent=ledger`,
    `resource=${finding.links[0].id}&node=osprey-7&notLevel=info`,
    `pattern=${pattern.id}&cluster=${cluster.id}&finding=${finding.id}`,
    "q=harb&notQ=CrashLoop",
    String.raw`regex=10\.77\.3\.21|ledger-\w%2B-x2k4m`,
    `field=pod=harbour/${POD}&file=5`,
  ];
  for (const view of views) {
    const share = await redactedShare(server, route, { view });
    const translated = (await server.get(share.route)).share.view;
    const expected = await idsAt(route, view);
    expect(expected.length, view).toBeGreaterThan(0);
    expect(await idsAt(share.route, translated), translated).toEqual(expected);
    expect(plantedIn(translated, ["harb"])).toEqual([]);
    const chosen = new URLSearchParams(translated).get("finding");
    expect(chosen).toBe(view.includes("finding") ? (await server.get(`${share.route}/findings`)).findings[0].id : null);
  }
});

it("keeps a copy frozen, unlisted and out of reach, until its link or its original goes", async () => {
  let server = await startServer();
  const { route } = await incidentOn(server);
  const [kept, revoked] = [await redactedShare(server, route, { notes: false }), await redactedShare(server, route)];
  const copy = await server.get(kept.route);
  expect(copy.share.redacted).toBe(true);
  expect(await server.get(`${kept.route}/notes`)).toEqual([]);
  expect(await server.get("/api/incidents")).toHaveLength(1);
  expect((await server.call("GET", `/api/incidents/${copy.id}/entries`)).status).toBe(404);

  await server.upload({ "later.log": FILES["a.log"] }, { route: `${route}/files` });
  await server.settled(route.split("/").at(-1));
  await server.call("DELETE", `${route}/shares/${revoked.id}`);
  await server.stop();
  server = await startServer({ dataDir: server.dataDir });
  expect(await server.get(kept.route)).toEqual(copy);
  expect(server.stored()).toHaveLength(2);
  await server.call("DELETE", route);
  expect(server.stored()).toEqual([]);
});

it("leaves no link and no file when the server dies while a copy is made", async () => {
  let server = await startServer();
  const route = await server.imported({ "a.log": FILES["osprey-7/journal.log"].repeat(20_000) });
  await until(() => server.stored().length === 1);
  server.call("POST", `${route}/shares`, { json: { redact: true } }).catch(() => {});
  await until(() => namesIn(server.dataDir, "work").length > 0);
  await server.stop("SIGKILL");
  server = await startServer({ dataDir: server.dataDir });
  expect(await server.get(`${route}/shares`)).toEqual([]);
  expect(server.stored()).toHaveLength(1);
});

it("redacts the owner's exports and downloads, and keeps no copy of them", async () => {
  const server = await startServer();
  const { route, ids, plain } = await incidentOn(server);
  const asked = "redact=true&term=project+heron";
  const rests = [
    ...["markdown", "html", "json"].map((format) => `export?format=${format}`),
    ...["text", "jsonl", "csv"].map((format) => `download?format=${format}`),
  ];
  for (const rest of rests) {
    const { status, headers, text } = await server.call("GET", `${route}/${rest}&${asked}`);
    expect([status, text.includes("CrashLoop")], rest).toEqual([200, true]);
    expect(plantedIn(JSON.stringify(headers) + text, ids), rest).toEqual([]);
  }
  const filtered = await server.get(`${route}/download?format=text&pod=harbour/${POD}&level=error&keep=nodes&${asked}`);
  expect(filtered.match(/osprey-7 kubelet/g)).toHaveLength(3);
  await until(() => server.stored().length === 1);

  const codeOf = async (at) => (await server.call("GET", at)).body.code;
  expect(await codeOf(`${route}/export?format=html&term=heron`)).toBe("invalid-redaction");
  expect(await codeOf(`${route}/export?format=html&redact=true&keep=secrets`)).toBe("invalid-redaction");
  expect(await codeOf(`${route}/download?format=csv&redact=true&regex=(`)).toBe("invalid-regex");
  expect(await codeOf(`/api/shares/${plain.token}/export?format=html&redact=true`)).toBe("owner-only");
});

it("downloads the entries that a search finds, though redaction changes what it looks for", async () => {
  const server = await startServer();
  const { id } = await server.settled((await server.call("POST", "/api/incidents/sample")).body.id);
  const route = `/api/incidents/${id}`;
  const lineNumbers = async (query) =>
    (await server.get(`${route}/download?format=jsonl&${query}`)).match(/"line":\d+/g);
  for (const search of ["q=worker", "q=checko"])
    expect(await lineNumbers(`${search}&redact=true`), search).toEqual(await lineNumbers(search));

  const share = await redactedShare(server, route, { view: "q=worker-" });
  const { view } = (await server.get(share.route)).share;
  const totalOf = async (at, query) => (await server.get(`${at}/entries?${query}`)).total;
  expect([share.lostSearches, await totalOf(share.route, view)]).toEqual([[], await totalOf(route, "q=worker-")]);
});

it("leaves a search that it cannot keep out of a link, and says so", async () => {
  const server = await startServer();
  const { route } = await incidentOn(server);
  const share = await redactedShare(server, route, { view: "regex=[s][e][s][a][m][e]&regex=first&level=info" });
  expect(share.lostSearches).toEqual(["[s][e][s][a][m][e]", "first"]);
  expect((await server.get(share.route)).share.view).toBe("level=info");
});

/** A request for a redacted link, whose copy cannot get on because its process is paused. */
async function pausedShare(server, route, json) {
  await until(() => server.stored().length === 1);
  const earlier = server.children();
  const { outgoing, answer } = server.begin("POST", `${route}/shares`, {
    headers: { "content-type": "application/json" },
  });
  outgoing.end(JSON.stringify({ redact: true, ...json }));
  const pid = await until(
    () =>
      namesIn(server.dataDir, "work").length > 0 &&
      server
        .children()
        .filter((each) => !earlier.includes(each))
        .at(-1),
  );
  process.kill(pid, "SIGSTOP");
  onTestFinished(() => isRunning(pid) && process.kill(pid, "SIGKILL"));
  return { outgoing, answer, pid };
}

it("makes a copy again if its incident is re-indexed meanwhile", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": "2025-03-14T09:00:00Z stdout F up\n" });
  const { answer } = await pausedShare(server, route, { view: "from=2025-03-14T08:59:00Z&to=2025-03-14T09:01:00Z" });
  await server.call("PATCH", route, { json: { corrections: [{ offsetUs: 3600e6 }] } });
  const link = `/api/shares/${(await answer).body.token}`;
  const { entries } = await server.get(`${link}/entries?${(await server.get(link)).share.view}`);
  expect(entries).toMatchObject([{ time: "2025-03-14T10:00:00.000000Z" }]);
});

it("stops making a copy when the client leaves or the incident is deleted", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": FILES["a.log"] });
  const left = await pausedShare(server, route);
  left.answer.catch(() => {});
  left.outgoing.destroy();
  await until(() => !isRunning(left.pid) && server.stored().length === 1);
  expect(await server.get(`${route}/shares`)).toEqual([]);

  const { answer, pid } = await pausedShare(server, route);
  await server.call("DELETE", route);
  expect([(await answer).body.code, isRunning(pid), server.stored()]).toEqual(["no-such-incident", false, []]);
});

it("previews each category, with the pseudonyms that the copy will have", async () => {
  const server = await startServer();
  const { route } = await incidentOn(server);
  const preview = async (json) => (await server.call("POST", `${route}/redaction-preview`, { json })).body;
  const { categories, partial } = await preview(OPTIONS);
  expect(partial).toBe(false);
  expect(categories.filter(({ replacements, examples }) => replacements === 0 || examples.length === 0)).toEqual([]);
  const shown = await everythingAt(server, (await redactedShare(server, route)).route);
  expect(
    categories
      .flatMap(({ examples }) => examples)
      .filter(({ after }) => !shown.includes(after) && !after.includes("REDACTED")),
  ).toEqual([]);
  expect(JSON.stringify(categories)).not.toContain("sesame");
  expect((await preview({ keep: ["emails"] })).categories).toContainEqual({
    category: "emails",
    replacements: 0,
    examples: [],
  });
});

it("redacts on the command line, before anything is printed or sent", async () => {
  const server = await startServer();
  const flags = [folderWith(FILES), "--redact", "--redact-term", "project heron"];
  for (const command of [["report", "--title", "ledger down"], ["report", "--json"], ["entries"]]) {
    const { status, stdout, stderr } = await runCommand([...command, ...flags]);
    expect([status, stdout.includes("CrashLoop")], stderr).toEqual([0, true]);
    expect(plantedIn(stdout + stderr)).toEqual([]);
  }
  expect(plantedIn((await runCommand(["entries", ...flags, "--redact-keep", "namespaces"])).stdout)).toEqual([
    "harbour",
  ]);
  expect(await runCommand(["entries", ...flags, "--redact-keep", "all"])).toMatchObject({ status: 2, stdout: "" });

  const { stdout } = await runCommand(["upload", ...flags, "--server", server.url]);
  expect(plantedIn(await everythingAt(server, `/api${new URL(stdout).pathname}`))).toEqual([]);
});
