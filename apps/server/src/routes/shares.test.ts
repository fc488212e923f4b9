import { expect, it } from "vitest";
import { until } from "../testing/command.ts";
import { quietLog } from "../testing/logs.ts";
import { startServer } from "../testing/test-server.ts";

const env = { KLOGLINE_TOKEN: "a-long-test-token" };

const share = async (server, route, json = {}) => (await server.call("POST", `${route}/shares`, { json })).body;
const visit = (server, { token }, rest = "", method = "GET") =>
  server.call(method, `/api/shares/${token}${rest}`, { token: null });

it("opens the saved view for anyone who holds the link, also after a restart", async () => {
  const first = await startServer({ env });
  const route = await first.imported({ "a.log": quietLog(3) });
  const link = await share(first, route, { view: { pod: ["shop/a", "shop/b"], q: "a&b" } });
  expect(link).toMatchObject({ token: expect.stringMatching(/^[0-9a-f]{48}$/), url: `${first.url}/s/${link.token}` });
  expect((await first.get(route)).activeShares).toBe(1);
  await first.stop();

  const server = await startServer({ env, dataDir: first.dataDir });
  const view = "pod=shop%2Fa&pod=shop%2Fb&q=a%26b";
  expect((await visit(server, link)).body).toMatchObject({ activeShares: 0, share: { view, notes: false } });
  await server.upload({ "b.log": quietLog(2, "tock") }, { route: `${route}/files` });
  await until(async () => (await visit(server, link, "/entries")).body.total === 5);
});

it("reaches no other incident, no other link and no note, and changes nothing", async () => {
  const server = await startServer({ env });
  const shown = await server.imported({ "a.log": quietLog(3) });
  const other = await server.imported({ "planted.log": quietLog(3, "planted") }, { title: "planted" });
  for (const route of [shown, other]) {
    await server.call("POST", `${route}/notes`, { json: { text: "planted", range: { fromUs: 1, toUs: 2 } } });
  }
  const [link, sibling] = [await share(server, shown), await share(server, shown, { notes: true })];
  const otherId = other.split("/").at(-1);
  const [entry] = (await server.get(`${shown}/entries`)).entries;

  const { paths } = await server.get("/api/openapi.json");
  const shared = Object.entries(paths).filter(([path]) => path.startsWith("/api/shares/"));
  expect(shared.length).toBeGreaterThan(15);
  for (const [path, methods] of shared) {
    expect(Object.keys(methods)).toEqual(["get"]);
    const name = path.replace("/api/shares/{token}", "");
    const format = name === "/export" ? "html" : "jsonl";
    const query = `id=${otherId}&incident=${otherId}&format=${format}&facet=file&entry=${entry.id}&file=${entry.fileId}`;
    const { status, text } = await visit(server, link, `${name}?${query}`);
    expect(status, `${name} ${text}`).toBeLessThan(500);
    expect(text).not.toMatch(new RegExp(`planted|${otherId}|${sibling.token}`));
    const complete = `${name}?${query}&resource=a&object=a&change=a&view=a&revision=1`;
    expect((await visit(server, { token: otherId }, complete)).body.code, name).toBe("share-unknown");
    for (const method of ["POST", "PATCH", "DELETE"])
      expect((await visit(server, link, name, method)).status).toBe(401);
  }
  expect((await visit(server, link, "/shares")).status).toBeGreaterThanOrEqual(400);
  expect((await visit(server, sibling, "/notes")).body).toMatchObject([{ text: "planted" }]);
  expect((await visit(server, sibling, "/export?format=markdown")).text).toContain("planted");
});

it("says whether a link has expired, was revoked or went with its incident", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(1) });
  const other = await server.imported({ "b.log": quietLog(1) });
  const expired = await share(server, route, { expiresAt: "2020-01-01T02:00:00+02:00" });
  const revoked = await share(server, route);
  const live = await share(server, route, { expiresAt: "2199-01-01T00:00:00Z" });
  expect((await server.call("DELETE", `${other}/shares/${revoked.id}`)).status).toBe(404);
  expect((await server.call("DELETE", `${route}/shares/${revoked.id}`)).status).toBe(204);

  expect(await server.get(`${route}/shares`)).toEqual([live, { ...expired, expired: true }]);
  expect((await server.get(route)).activeShares).toBe(1);
  expect((await visit(server, expired, "/entries")).body).toMatchObject({ statusCode: 410, code: "share-expired" });
  expect((await visit(server, revoked, "/entries")).body).toMatchObject({ statusCode: 410, code: "share-revoked" });
  expect((await visit(server, live, "/entries")).status).toBe(200);
  await server.call("DELETE", route);
  expect((await visit(server, live)).body).toMatchObject({ statusCode: 404, code: "share-unknown" });
});

it("makes no link when a setting is misspelt, and takes null for one that is left out", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(1) });
  for (const json of [{ redacted: true }, { expires: "2030-01-01T00:00:00Z" }, { redact: { term: ["acme"] } }]) {
    expect(await share(server, route, json)).toMatchObject({ statusCode: 400, code: "invalid-request" });
  }
  expect((await share(server, route, { expiresAt: "tomorrow" })).message).toContain("such as");
  expect(await server.get(`${route}/shares`)).toEqual([]);
  const nulls = { view: null, expiresAt: null, redact: null };
  expect(await share(server, route, nulls)).toMatchObject({ expiresAt: null, redacted: false });
});
