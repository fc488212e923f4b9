import { expect, it } from "vitest";
import { auditRecord, SMALL_CLUSTER } from "../query/testing/small-cluster.ts";
import { startServer } from "../testing/test-server.ts";

const secret = (name, fields) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name, namespace: "depot" },
  ...fields,
});
const ofSecret = (name) => ({ resource: "secrets", namespace: "depot", name, apiVersion: "v1" });
const applied = JSON.stringify(secret("from-yaml", { stringData: { key: "plantedApplied" } }));

const SECRETS = {
  "live.yaml": `apiVersion: v1
data:
  key: plantedYaml
kind: Secret
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      ${applied}
  name: from-yaml
  namespace: depot
  resourceVersion: "4"
`,
  "manifest.yaml":
    "apiVersion: v1\nkind: Secret\nmetadata: {name: from-manifest, namespace: depot}\nstringData: {key: &k plantedFlow, again: *k}\n",
  "secret.kyaml":
    '---\n{\n  apiVersion: "v1",\n  data: {\n    key: "plantedKyaml",\n  },\n  kind: "Secret",\n  metadata: {\n    name: "from-kyaml",\n    namespace: "depot",\n  },\n}\n',
  "pretty.json": JSON.stringify(secret("from-json", { data: { key: "plantedJson" } }), null, 2),
  "list.json": JSON.stringify({
    ...{ kind: "SecretList", apiVersion: "v1" },
    items: [
      { metadata: { name: "from-list", namespace: "depot", resourceVersion: "4" }, data: { key: "plantedList" } },
    ],
  }),
  "describe.txt": `Name:         from-describe
Namespace:    depot
Labels:       <none>
Annotations:  <none>

Type:  kubernetes.io/service-account-token

Data
====
ca.crt:     1066 bytes
token:      plantedDescribe
`,
  "audit.log": [
    auditRecord("09:00:00", "create", ofSecret("from-audit"), {
      requestObject: secret("from-audit", { stringData: { key: "plantedRequest" } }),
      responseObject: secret("from-audit", { data: { key: "plantedResponse" } }),
    }),
    auditRecord("09:01:00", "patch", ofSecret("from-audit"), { requestObject: { data: { key: "plantedMerge" } } }),
    auditRecord("09:02:00", "patch", ofSecret("from-audit"), {
      requestObject: [{ op: "replace", path: "/data/key", value: "plantedPatch" }],
    }),
  ].join("\n"),
};

/** The list, and every revision of every object in it. */
async function objectsAt(server, route) {
  const { objects } = await server.get(`${route}/objects?gone=true`);
  const answers = [];
  for (const { ref } of objects) {
    const path = `${route}/object?object=${encodeURIComponent(ref)}`;
    const detail = await server.get(path);
    answers.push(detail);
    for (const { id } of detail.history.revisions) answers.push(await server.get(`${path}&revision=${id}`));
  }
  return { objects, answers, text: JSON.stringify([objects, answers]) };
}

it("serves a Secret's keys and none of its values, whatever its source", async () => {
  const server = await startServer();
  const route = await server.imported(SECRETS);
  const { objects, answers, text } = await objectsAt(server, route);
  expect(objects.map(({ name }) => name)).toEqual(
    ["audit", "describe", "json", "kyaml", "list", "manifest", "yaml"].map((source) => `from-${source}`),
  );
  for (const { yaml } of answers) expect(yaml.some(({ path }) => /ata\.(key|token)$/.test(path))).toBe(true);
  expect(answers.filter(({ sent }) => sent !== null)).toHaveLength(3);
  expect(text.match(/planted\w+/g)).toBeNull();
  for (const name of ["objects", "entries"]) expect((await server.get(`${route}/${name}?q=planted`)).total).toBe(0);
});

it("gives a link the same objects, and a redacted link their redacted twins", async () => {
  const server = await startServer();
  const env = [{ name: "DB_PASSWORD", value: "plantedEnv" }];
  const job = {
    ...{ apiVersion: "batch/v1", kind: "Job", metadata: { name: "nightly-sums", namespace: "depot" } },
    spec: { template: { spec: { containers: [{ name: "app", env, args: ["--peer=10.77.3.21"] }] } } },
  };
  const route = await server.imported({ ...SMALL_CLUSTER, "job.json": JSON.stringify(job) });
  const share = async (json) => `/api/shares/${(await server.call("POST", `${route}/shares`, { json })).body.token}`;
  const original = await objectsAt(server, route);
  expect((await objectsAt(server, await share({}))).text).toBe(original.text);

  const redacted = await share({
    redact: true,
    view: "object=Job/depot/nightly-sums&objectField=spec.template&objectSearch=till",
  });
  const copy = await objectsAt(server, redacted);
  const planted = /depot|till|alder|birch|nightly-sums|release-bot|plantedEnv|10\.77\.3\.21/g;
  expect(new Set(original.text.match(planted)).size).toBe(8);
  expect([...new Set(copy.text.match(planted))]).toEqual([]);
  const view = new URLSearchParams((await server.get(redacted)).share.view);
  expect(view.toString().match(planted)).toBeNull();
  expect(view.get("objectField")).toBe("spec.template");
  expect(view.get("object")).toBe(copy.objects.find(({ kind }) => kind === "Job").ref);
  expect((await server.get(`${redacted}/objects?search=${view.get("objectSearch")}`)).total).toBe(4);
  const storyOf = ({ answers }) =>
    answers.map(({ kind, health, owners, related, events, yamlLines }) =>
      JSON.stringify([kind, health, owners.length, related.map(({ total }) => total), events.total, yamlLines]),
    );
  expect(storyOf(copy).sort()).toEqual(storyOf(original).sort());
});
