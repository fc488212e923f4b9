import { dump, loadAll } from "js-yaml";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { blankSecrets, mayHoldSecrets } from "./index.ts";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Every secret value has "hush" in it. */
function secretWith(hide: (value: string) => string) {
  const applied = `${JSON.stringify({ kind: "Secret", data: { key: "hush" } })}\n`;
  return {
    apiVersion: "v1",
    data: { key: hide("hush=="), empty: "", "tls.key": hide('hush "one"\nkind: hush\n') },
    kind: "Secret",
    metadata: { annotations: { [LAST_APPLIED]: hide(applied), note: "kept" }, name: "ladder" },
    stringData: { long: hide("hush ".repeat(40).trim()) },
  };
}

const CONFIG_MAP = { apiVersion: "v1", data: { key: "kept" }, kind: "ConfigMap" };
const SECRET = secretWith((value) => value);
const BLANKED = secretWith(() => "(blanked)");
const kindless = (secret) => ({ ...secret, kind: undefined });

const WRAPPERS = {
  alone: (secret) => secret,
  "in a List": (secret) => ({ apiVersion: "v1", items: [CONFIG_MAP, secret, CONFIG_MAP], kind: "List" }),
  "in a SecretList": (secret) => ({ items: [kindless(secret)], kind: "SecretList" }),
  "in an audit record": (secret) => ({ kind: "Event", responseObject: secret }),
  "in an audited patch": (secret) => ({
    kind: "Event",
    objectRef: { resource: "secrets" },
    requestObject: kindless(secret),
  }),
};
const PRINTERS = {
  YAML: (value) => dump(JSON.parse(JSON.stringify(value))),
  JSON: (value) => JSON.stringify(value, null, 2),
  "minified JSON": (value) => JSON.stringify(value),
  "YAML with CRLF": (value) => dump(JSON.parse(JSON.stringify(value))).replaceAll("\n", "\r\n"),
};

for (const [where, wrap] of Object.entries(WRAPPERS)) {
  test.each(Object.entries(PRINTERS))(`a Secret ${where}, as %s, loses its values and nothing else`, (_, print) => {
    const before = print(wrap(SECRET));
    const { text, blanked } = blankSecrets(before);
    expect(mayHoldSecrets(before)).toBe(true);
    expect(loadAll(text)).toEqual([wrap(BLANKED)]);
    expect(blanked).toBe(4);
    expect(text.split("\n")).toHaveLength(before.split("\n").length);
    expect(blankSecrets(text)).toEqual({ text, blanked: 0 });
  });
}

test.each([
  ["quoted in Markdown", dump(SECRET).replace(/^/gm, "> ")],
  ["indented under prose", `Output: see below\n${dump(SECRET).replace(/^/gm, "    ")}`],
  ["with its indentation lost", "apiVersion: v1\ndata:\nkey: hush\nother: hush\nkind: Secret\n"],
  ["in flow style", 'kind: "Secret"\nstringData: {a: hush, b: "hush, hush"}\n'],
  ["with a value on the next line", "kind: Secret\ndata:\n  key:\n    hush\n"],
  ["in a log line", `I0305 10:11:12.332041 1 request.go:1212] 5" Response Body: ${JSON.stringify(SECRET)}`],
  ["quoted inside JSON", JSON.stringify({ log: JSON.stringify(SECRET) })],
  [
    "as a JSON patch",
    '{"objectRef":{"resource":"secrets"},"requestObject":[{"op":"add","path":"/data/k","value":"hush"}]}',
  ],
])("a Secret %s is blanked", (_, before) => {
  const { text, blanked } = blankSecrets(before);
  expect(mayHoldSecrets(before)).toBe(true);
  expect(text).not.toContain("hush");
  expect(blanked).toBeGreaterThan(0);
});

test("a Secret that is cut anywhere after its kind is blanked, and what follows is not", () => {
  const after = `\nE0305 10:11:12.332041 1 main.go:40] "Failed" key="kept"\n${dump(CONFIG_MAP)}${JSON.stringify(CONFIG_MAP)}`;
  for (const print of Object.values(PRINTERS)) {
    const whole = print(SECRET);
    for (let cut = whole.indexOf("metadata"); cut < whole.length; cut++) {
      const { text } = blankSecrets(whole.slice(0, cut) + after);
      expect(text).not.toContain("hush");
      expect(text.slice(-after.length)).toBe(after);
    }
  }
});

const ENCODED = { apiVersion: "v1", data: { one: btoa("hush hush"), two: btoa("hush again") }, kind: "Secret" };

test.each(Object.entries(PRINTERS))("a Secret that is cut before its kind, as %s, is blanked", (_, print) => {
  const whole = print(ENCODED);
  for (let cut = whole.indexOf("aHVz") + 4; cut < whole.length; cut++) {
    expect(mayHoldSecrets(whole.slice(0, cut))).toBe(true);
    expect(blankSecrets(whole.slice(0, cut)).text).not.toContain("aHVz");
  }
  const configMap = print({ ...CONFIG_MAP, data: { level: "info", port: "8080", host: "ledger.default" } });
  expect(blankSecrets(configMap.slice(0, configMap.indexOf("kind"))).blanked).toBe(0);
});

test.each([PRINTERS.YAML, PRINTERS.JSON])("a Secret that has lost its first lines is blanked (%#)", (print) => {
  const whole = print(ENCODED);
  const { text, blanked } = blankSecrets(whole.slice(whole.lastIndexOf("\n", whole.indexOf("one")) + 1));
  expect([text.includes("aHVz"), blanked]).toEqual([false, 2]);
});

test.each(Object.entries(PRINTERS))("a Secret in a CSV cell, as %s, loses its values and nothing else", (_, print) => {
  const csvOf = (secret) =>
    Papa.unparse([
      ["time", "message", "pod"],
      ["10:11", print(secret).trim(), "a"],
    ]);
  expect(mayHoldSecrets(csvOf(SECRET))).toBe(true);
  const { text, blanked } = blankSecrets(csvOf(SECRET));
  const [, [time, message, pod]] = Papa.parse(text).data;
  expect([time, loadAll(message), pod, blanked]).toEqual(["10:11", [BLANKED], "a", 4]);
});

test("a reference to a Secret blanks nothing", () => {
  const text =
    "data:\n  key: kept\nkind: ConfigMap\nmetadata:\n  ownerReferences:\n  - kind: Secret\n    name: ladder\n";
  expect(blankSecrets(text)).toEqual({ text, blanked: 0 });
});

test.each([
  "failed to list *v1.Secret: forbidden",
  "    Type:  Secret (a volume populated by a Secret)",
  "kind: SecretStore",
])("%s is no sign of a Secret", (text) => expect(mayHoldSecrets(text)).toBe(false));

test("the token that kubectl describe prints is blanked", () => {
  const described = (token: string) =>
    `Name:  robot\n\nType:  kubernetes.io/service-account-token\n\nData\n====\nca.crt:  1099 bytes\ntoken:   ${token}\n`;
  const text = described("eyJodXNoIjoxfQ.eyJodXNoIjoyfQ.aHVzaA");
  expect(mayHoldSecrets(text)).toBe(true);
  expect(blankSecrets(text)).toEqual({ text: described("(blanked)"), blanked: 1 });
});
