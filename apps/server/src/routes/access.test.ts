import { describe, expect, it } from "vitest";
import { quietLog } from "../testing/logs.ts";
import { startServer } from "../testing/test-server.ts";

const env = { KLOGLINE_TOKEN: "a-long-test-token" };
const OPEN_ROUTES = /^\/api\/(health$|session$|shares\/\{token\})/;

async function routesOf(server) {
  const { paths } = await server.get("/api/openapi.json");
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path]),
  );
}

describe("with a token", () => {
  it("lets no route answer without it, but for health, signing in and share links", async () => {
    const server = await startServer({ env });
    const route = await server.imported({ "a.log": quietLog(1) });
    const share = (await server.call("POST", `${route}/shares`)).body;
    const guarded = (await routesOf(server)).filter(([, path]) => !OPEN_ROUTES.test(path));
    expect(guarded.length).toBeGreaterThan(30);
    const strangers = [
      { token: null },
      { token: null, headers: { cookie: `klogline_session=${env.KLOGLINE_TOKEN}` } },
      { token: null, headers: { cookie: `klogline_session=9999999999.${"0".repeat(64)}` } },
      { token: "wrong" },
      { token: share.token },
    ];
    for (const [method, path] of guarded) {
      const url = path.replace("/api/incidents/{id}", route).replace(/\{\w+\}/, share.id);
      for (const stranger of strangers) {
        const { code } = (await server.call(method, url, stranger)).body;
        expect(code, `${method} ${url}`).toMatch(
          stranger.token ? /^(token-wrong|too-many-attempts)$/ : /^token-required$/,
        );
      }
      expect((await server.call("HEAD", url, { token: null })).status).not.toBe(200);
    }
    for (const url of [
      "/%61pi/incidents",
      "//api/incidents",
      "/api/shares/../incidents",
      "/../klogline.js",
      "/%2e%2e/klogline.js",
    ]) {
      expect((await server.call("GET", url, { token: null })).status, url).toBeGreaterThanOrEqual(400);
    }
    expect((await server.call("GET", "/api/health", { token: null })).status).toBe(200);
    expect((await server.call("GET", `/api/shares/${share.token}/entries`, { token: null })).body.total).toBe(1);
    await server.stop();
    expect(server.command.stdout + server.command.stderr).not.toMatch(
      new RegExp(`${env.KLOGLINE_TOKEN}|${share.token}`),
    );
  });

  it("signs in with a cookie that outlives a restart, but not a change of token", async () => {
    const first = await startServer({ env });
    const signIn = (token) => first.call("POST", "/api/session", { token: null, json: { token } });
    expect((await signIn("wrong")).headers["set-cookie"]).toBeUndefined();
    const [cookie] = (await signIn(` ${env.KLOGLINE_TOKEN}\n`)).headers["set-cookie"];
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(cookie).not.toContain(env.KLOGLINE_TOKEN);
    expect((await first.call("DELETE", "/api/session")).headers["set-cookie"][0]).toMatch(/^klogline_session=;/);

    const list = (server, origin = server.url) =>
      server.call("GET", "/api/incidents", { token: null, headers: { cookie: cookie.split(";")[0], origin } });
    expect((await list(await startServer({ env }))).status).toBe(200);
    expect((await list(first, "http://127.0.0.1:1")).body.code).toBe("foreign-origin");
    expect((await list(await startServer({ env: { KLOGLINE_TOKEN: "another" } }))).status).toBe(401);
  });

  it("ends a session for good at sign-out, and no other", async () => {
    const first = await startServer({ env });
    const signIn = async () =>
      (await first.call("POST", "/api/session", { json: { token: env.KLOGLINE_TOKEN } })).headers["set-cookie"][0];
    // As version 0.1 wrote it, for this token and the year 2100.
    const released = "klogline_session=4102444800.9fc3e2d3dc99bc7635714ebd9d7b3220e27977f6c87effe628f9ce7ae023f954";
    const cookies = [...(await Promise.all([signIn(), signIn()])), released].map((cookie) => cookie.split(";")[0]);
    const call = (server, method, url, cookie) => server.call(method, url, { token: null, headers: { cookie } });
    const statuses = (server) =>
      Promise.all(cookies.map(async (cookie) => (await call(server, "GET", "/api/server", cookie)).status));
    await call(first, "DELETE", "/api/session", cookies[0]);
    expect(await statuses(first)).toEqual([401, 200, 200]);
    await call(first, "DELETE", "/api/session", released);
    await first.stop();
    expect(await statuses(await startServer({ env, dataDir: first.dataDir }))).toEqual([401, 200, 401]);
  });

  it("makes an address wait after ten wrong tokens, and counts no right one", async () => {
    const server = await startServer({ env, args: ["--public-url", "https://logs.example.com"] });
    const from = async (address, token) =>
      (await server.call("GET", "/api/server", { token, headers: { "x-forwarded-for": address } })).status;
    for (let count = 0; count < 15; count++) expect(await from("192.0.2.1")).toBe(200);
    for (let count = 0; count < 10; count++) expect(await from(`198.51.100.${count}, 192.0.2.1`, "wrong")).toBe(401);
    expect([await from("192.0.2.1", "wrong"), await from("192.0.2.1"), await from("192.0.2.2")]).toEqual([
      429, 429, 200,
    ]);
  });
});

it.each([
  ["--host", "0.0.0.0"],
  ["--public-url", "https://logs.example.com"],
])("makes up a token and prints it with %s", async (...args) => {
  const server = await startServer({ args });
  expect((await server.call("GET", "/api/server", { token: null })).status).toBe(401);
  expect(await server.get("/api/server")).toMatchObject({ needsToken: true, localOnly: false });
});

it("works behind a proxy at its public URL", async () => {
  const origin = "https://logs.example.com";
  const server = await startServer({ env, args: ["--public-url", origin] });
  const route = await server.imported({ "a.log": quietLog(1) });
  const headers = { origin, "x-forwarded-for": "192.0.2.1", "x-forwarded-host": "other.example.com" };
  const session = await server.call("POST", "/api/session", { headers, json: { token: env.KLOGLINE_TOKEN } });
  expect(session.headers["set-cookie"][0]).toContain("Secure");
  const share = (await server.call("POST", `${route}/shares`, { headers })).body;
  expect(share.url).toBe(`${origin}/s/${share.token}`);
});

describe("without a token", () => {
  it("refuses a foreign host, a foreign page and a proxy, on every route", async () => {
    const server = await startServer();
    const refusals = [
      [{ host: "rebound.example.com" }, "foreign-host"],
      [{ host: "localhost.example.com:80", "sec-fetch-site": "same-origin" }, "foreign-host"],
      [{ origin: "https://example.com" }, "foreign-origin"],
      [{ origin: "null" }, "foreign-origin"],
      [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" }, "foreign-origin"],
      [{ "x-forwarded-for": "192.0.2.1" }, "forwarded-request"],
      [{ forwarded: "for=192.0.2.1" }, "forwarded-request"],
    ];
    for (const [method, path] of await routesOf(server)) {
      for (const [headers, code] of refusals) {
        expect((await server.call(method, path.replace(/[{}]/g, ""), { headers })).body).toMatchObject({
          statusCode: 403,
          code,
        });
      }
    }
  });

  it("answers its own user under any local name, with strict headers", async () => {
    const server = await startServer();
    for (const host of ["localhost:8080", "127.0.0.1", "[::1]:7480"]) {
      const { body, headers } = await server.call("GET", "/api/server", {
        headers: { host, origin: `http://${host}` },
      });
      expect(body).toMatchObject({ needsToken: false, localOnly: true });
      expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "cache-control": "no-store" });
      expect(headers["content-security-policy"]).toMatch(
        /^default-src 'none';script-src 'self';.*frame-ancestors 'none'/,
      );
    }
  });
});
