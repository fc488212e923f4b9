import { expect, it } from "vitest";
import { at, BAD_POD, BAD_RUN, GOOD_RUN } from "../testing/runs.ts";
import { startServer } from "../testing/test-server.ts";

it("lets a link be compared with the one incident that its owner included, and with no other", async () => {
  const server = await startServer({ env: { KLOGLINE_TOKEN: "a-token-of-some-length" } });
  const route = await server.imported(BAD_RUN);
  const [good, other] = [await server.imported(GOOD_RUN, { title: "green" }), await server.imported(GOOD_RUN)];
  const [goodId, otherId] = [good, other].map((each) => each.split("/").at(-1));
  const share = async (json) => (await server.call("POST", `${route}/shares`, { json })).body;
  const visit = (link, rest) => server.call("GET", `/api/shares/${link.token}${rest}`, { token: "" });
  const view = `tab=comparison&baseline=${goodId}`;

  const included = await share({ view, baseline: goodId });
  const owners = await server.get(`${route}/comparison?baseline=${goodId}`);
  expect(owners.baseline.title).toBe("green");
  expect((await visit(included, `/comparison?baseline=${goodId}`)).body).toEqual(owners);
  expect((await visit(included, "")).body.share.view).toBe(view);

  const [plain, redacted] = [await share({ view }), await share({ view, redact: true })];
  const refusal = (await visit(plain, "/comparison?baseline=nothing")).body;
  expect(refusal).toMatchObject({ statusCode: 403, code: "baseline-not-shared" });
  expect((await visit(included, `/comparison?baseline=${otherId}`)).body).toEqual(refusal);
  for (const link of [plain, redacted]) {
    expect((await visit(link, "")).body.share.view).toBe("tab=comparison");
    for (const id of [goodId, route.split("/").at(-1)]) {
      expect((await visit(link, `/comparison?baseline=${id}`)).body).toEqual(refusal);
    }
  }
  expect(await share({ view, baseline: goodId, redact: true })).toMatchObject({ statusCode: 400 });
  expect(await share({ baseline: "nothing" })).toMatchObject({ code: "no-such-baseline" });

  // A range or a pod of the incident itself needs no leave.
  const own = `baselineFrom=${at(0)}&baselineTo=${at(60)}&comparedPod=pod/orchard/${BAD_POD}`;
  const withRange = await share({ view: own, redact: true });
  const translated = new URLSearchParams((await visit(withRange, "")).body.share.view);
  expect(translated.get("baselineTo")).toBe(at(60));
  expect((await visit(withRange, `/resource?resource=${translated.get("comparedPod")}`)).status).toBe(200);
  const ranged = await visit(withRange, `/comparison?baselineFrom=${at(0)}&baselineTo=${at(60)}`);
  expect(ranged.body.patterns.total).toBeGreaterThan(0);
  expect(ranged.text + translated).not.toMatch(/orchard|pressery/);

  await server.call("DELETE", good);
  expect((await visit(included, `/comparison?baseline=${goodId}`)).body).toEqual(refusal);
  expect((await visit(included, "/findings")).status).toBe(200);
  expect((await server.call("GET", `${route}/comparison?baseline=${goodId}`)).body.code).toBe("no-such-baseline");
});
