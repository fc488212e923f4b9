import { describe, expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { at, BAD_POD, BAD_RUN, GOOD_POD, GOOD_RUN, logOf, objectsOf, repeated, usual } from "../../testing/runs.ts";
import { resourceDetail } from "../resource-detail.ts";
import { compare } from "./compare.ts";
import { profileOf } from "./profile.ts";

async function compared(bad, good) {
  const profile = JSON.parse(JSON.stringify(await profileOf(await indexOf(good), {})));
  return compare(await indexOf(bad), {}, { title: "good", profile });
}
const logsCompared = (bad, good) => compared({ "a.txt": logOf(BAD_POD, bad) }, { "a.txt": logOf(GOOD_POD, good) });
const templates = ({ rows }) => rows.map(({ template }) => template);
const NOTHING = { newFindings: [], objects: { total: 0 }, patterns: { total: 0 }, missingPatterns: { total: 0 } };

describe("another incident", () => {
  test("shows the new finding, the setting, the new and the missing pattern, and the background", async () => {
    const comparison = await compared(BAD_RUN, GOOD_RUN);
    expect(comparison.newFindings[0].title).toContain("crash-looping");
    expect(comparison.objects.rows).toMatchObject([
      {
        ref: "Deployment/orchard/pressery",
        isUnhealthy: true,
        diff: [
          {
            path: "spec.template.spec.containers[app].resources.limits.memory",
            lines: [{ text: "256Mi" }, { text: "16Mi" }],
          },
        ],
      },
    ]);
    expect(comparison.patterns.rows[0]).toMatchObject({
      entries: 3,
      factor: null,
      example: expect.stringContaining("grow the buffer"),
    });
    expect(templates(comparison.missingPatterns)[0]).toContain("lease renewed");
    expect(comparison.backgroundErrors).toMatchObject([{ cause: "no such host", entries: 6, baselineEntries: 6 }]);
  });

  test("a second run of the same, in another namespace and on another day, differs in nothing", async () => {
    const run = (run, pod, namespace) => ({
      "objects.json": objectsOf({ run, pods: [pod], crashing: [pod], namespace }),
      "pod.txt": logOf(pod, usual({ day: run }), namespace),
    });
    const comparison = await compared(run(2, BAD_POD, "trial-b"), run(1, GOOD_POD, "trial-a"));
    expect(comparison).toMatchObject(NOTHING);
    expect(comparison.backgroundFindings.map(({ title }) => title).join()).toContain("crash-looping");
  });

  test("a workload that lacked one Secret in the baseline has a new finding when it lacks another", async () => {
    const run = (pod, secret) => {
      const event = `E0309 14:00:00.000000 1 event.go:1] "Event occurred" object="orchard/${pod}" kind="Pod" type="Warning" reason="FailedMount" message="MountVolume.SetUp failed for volume \\"keys\\" : secret \\"${secret}\\" not found"`;
      return { "kubelet.log": repeated(4, () => event).join("\n") };
    };
    const good = run(GOOD_POD, "press-keys");
    expect(await compared(run(BAD_POD, "press-keys"), good)).toMatchObject({
      newFindings: [],
      backgroundFindings: [{}],
    });
    expect(await compared(run(BAD_POD, "cellar-keys"), good)).toMatchObject({
      newFindings: [{}],
      backgroundFindings: [],
    });
  });

  test("a template that is more general on one side is the same pattern", async () => {
    const saved = (names) => repeated(30, (n) => `INFO Basket saved for ${names[n % names.length]} today`);
    const [general, specific] = [saved(["ada", "bo", "cy", "di"]), saved(["ada"])];
    const { patterns } = await indexOf({ "a.txt": logOf(BAD_POD, general) });
    expect(patterns[0].template).toContain("for <*> today");
    expect(await logsCompared(general, specific)).toMatchObject(NOTHING);
    expect(await logsCompared(specific, general)).toMatchObject(NOTHING);
  });

  test("a general template does not hide a failure that fits it", async () => {
    const good = repeated(30, (n) => `INFO nightly sync of crates ${n}`);
    const { patterns } = await logsCompared([...good, `${at(9)} INFO nightly sync of crates failed`], good);
    expect(templates(patterns)).toEqual([expect.stringContaining("crates failed")]);
  });

  test("frequency is a rate: a longer capture is no difference, and a flood is no background", async () => {
    const errors = (count, seconds) => repeated(count, () => "ERROR telemetry export: no such host", { seconds });
    expect(await logsCompared(errors(200, 6000), errors(20, 600))).toMatchObject({
      patterns: { total: 0 },
      backgroundErrors: [{}],
    });
    const flood = await logsCompared(errors(200, 600), errors(20, 600));
    expect(flood.patterns.rows[0].factor).toBeCloseTo(10, -0.5);
    expect(flood.backgroundErrors).toEqual([]);
  });

  test("a run that ends early has no more start-up lines than a long one, and misses no rare message", async () => {
    const start = repeated(12, (n) => `INFO loaded module ${n}`, { seconds: 2 });
    const long = [...start, ...repeated(60, () => "INFO lease renewed", { seconds: 3600 })];
    expect(await logsCompared(start, long)).toMatchObject(NOTHING);
  });

  test("an old cause in a new message is no background", async () => {
    const refused = (what) => repeated(4, () => `ERROR ${what}: connection refused`);
    expect((await logsCompared(refused("cannot store the order"), refused("metrics push"))).backgroundErrors).toEqual(
      [],
    );
  });

  test("a field that one side's source cannot show, and a kind that it lacks, are no differences", async () => {
    const table =
      "$ kubectl get deploy -n orchard\nNAME       READY   UP-TO-DATE   AVAILABLE   AGE\npressery   1/1     1            1           4d\n";
    const comparison = await compared({ "get.txt": table }, GOOD_RUN);
    expect(comparison.objects.rows).toEqual([]);
    expect(comparison.notCompared).toContain("Only the baseline has objects of kind Service.");
  });

  test("an object's rarest difference comes first", async () => {
    const map = (name, data) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: {${data}}\n---\n`;
    const maps = (value) => ({
      "maps.yaml": map("a", `level: ${value}, port: ${value}`) + map("b", `level: ${value}`),
    });
    const { objects } = await compared(maps("one"), maps("two"));
    expect(objects.rows[0].diff.map(({ path }) => path)).toEqual(["data.port", "data.level"]);
  });

  test("objects that differ in the same way are one row", async () => {
    const maps = (level) => ({
      "maps.yaml": ["a", "b", "c"]
        .map((name) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: {level: ${level}}\n`)
        .join("---\n"),
    });
    const { objects } = await compared(maps("debug"), maps("info"));
    expect(objects.rows).toMatchObject([{ ref: "ConfigMap/a", alike: ["ConfigMap/b", "ConfigMap/c"], fields: 1 }]);
  });
});

test("a time range is compared with the selected range, or else with the rest", async () => {
  const late = repeated(5, () => "ERROR cannot grow the buffer", { start: 500, seconds: 50 });
  const index = await indexOf({ "a.txt": logOf(BAD_POD, [...usual(), ...late]) });
  const baseline = { baselineFrom: at(0), baselineTo: at(300) };
  const rest = await compare(index, baseline, undefined);
  expect(rest).toMatchObject({ entries: 38, baseline: { entries: 33 }, backgroundErrors: [{ cause: "no such host" }] });
  expect(templates(rest.patterns)).toEqual([expect.stringContaining("grow the buffer")]);
  expect((await compare(index, { ...baseline, from: at(300), to: at(500) }, undefined)).patterns.total).toBe(0);
  await expect(compare(index, { baselineFrom: at(0) }, undefined)).rejects.toThrow("Give one baseline");
});

test("a failing pod is offered its healthy replica, and differs from it in its node and its error", async () => {
  const sibling = BAD_POD.replace("m4zzt", "q7wvb");
  const run = (crashing) => ({
    ...BAD_RUN,
    "objects.json": objectsOf({ run: 2, pods: [BAD_POD, sibling], crashing }),
    "sibling.txt": logOf(sibling, usual()),
  });
  const [comparedPod, baselinePod] = [BAD_POD, sibling].map((name) => `pod/orchard/${name}`);
  const replicaOf = async (index, resource) => (await resourceDetail(index, { resource })).healthyReplica?.id;
  const index = await indexOf(run([BAD_POD]));
  expect(await replicaOf(index, comparedPod)).toBe(baselinePod);
  expect(await replicaOf(index, baselinePod)).toBeUndefined();
  expect(await replicaOf(await indexOf(run([BAD_POD, sibling])), comparedPod)).toBeUndefined();

  const { objects, patterns, newFindings } = await compare(index, { comparedPod, baselinePod }, undefined);
  expect(objects.rows.flatMap(({ diff }) => diff.map(({ path }) => path))).toEqual(["spec.nodeName"]);
  expect(patterns.rows[0].template).toContain("grow the buffer");
  expect(newFindings[0].title).toContain(BAD_POD);
});
