import { expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { quietLog } from "../../testing/logs.ts";

const LOG = quietLog(20);
const PLAIN = "Mar 14 09:30:00 mill-1 systemd[1]: Started the nightly backup.\n".repeat(3);
const JSON_LOG = '{"time":"2025-03-14T09:30:00Z","level":"info","msg":"Counted","count":12}\n'.repeat(3);
const event = (name) => ({
  kind: "Event",
  metadata: { name, namespace: "shop" },
  involvedObject: { kind: "Pod", name: "till-0", namespace: "shop" },
  reason: "Pulled",
  message: `Pulled ${name}`,
  lastTimestamp: "2025-03-14T09:30:00Z",
});
const EVENTS = JSON.stringify({ apiVersion: "v1", kind: "List", items: [event("one"), event("two")] }, null, 2);

const messagesOf = async (files) => (await indexOf(files)).summary.messages;

test.each([
  ["inside quotes", "a.log", LOG.slice(0, -5), "a.log, line 20: The file ends in the middle of a line"],
  ["inside a header", "a.log", `${LOG}I0314 09:3`, "a.log, line 21: The file ends in the middle of a line"],
  ["inside a plain message", "dump/a.log", PLAIN.slice(0, -10), "dump/a.log, line 3: The file ends in the middle"],
  ["inside a line of JSON", "a.log", JSON_LOG.slice(0, -3), "a.log, line 3: The "],
  ["inside a JSON document", "dump/events.json", EVENTS.slice(0, -90), "The JSON is cut short"],
])("a file that is cut %s is named in a message", async (_, name, text, message) => {
  expect(await messagesOf({ [name]: text })).toEqual([expect.stringContaining(message)]);
});

test.each([LOG, PLAIN, JSON_LOG, EVENTS])("a whole file needs no last line end (%#)", async (text) => {
  expect(await messagesOf({ "a.log": text.trimEnd() })).toEqual([]);
});

test("in a bundle, logs that cannot be read are named, and other files are not", async () => {
  const binary = Buffer.alloc(512, "\0\x01\x02");
  const messages = await messagesOf({
    "dump/a.log": LOG,
    "dump/kubelet.log": binary,
    "dump/system.journal": "LPKSHHRH",
    "dump/previous.log": "",
    "dump/logo.png": binary,
    "dump/README.md": "Collected by hand.\n",
  });
  expect(messages).toEqual([
    "dump/kubelet.log was skipped. It is binary, not text.",
    expect.stringContaining("dump/system.journal was skipped. It is a binary journal."),
  ]);
});

test.each([
  [[{ year: 2020 }], "A year applies only to times written without one"],
  [[{ zone: "Asia/Tokyo" }], "A zone applies only to times written without one"],
  [[{ anchor: "2025-03-14T09:30:00Z" }], "only to ages and uptimes"],
  [[{ fileId: 7, offsetUs: 1 }], "No entry is in such a file"],
  [[{ fileId: 1, offsetUs: 1 }, { offsetUs: 2 }], "A later correction overrides it"],
])("the correction %j is said to change nothing", async (corrections, reason) => {
  const { summary } = await indexOf({ "a.log": JSON_LOG }, { corrections });
  expect(summary.unusedCorrections).toEqual([{ correction: corrections[0], reason: expect.stringContaining(reason) }]);
});

test("a correction that applies to one file of two is not", async () => {
  const corrections = [{ year: 2020, zone: "Asia/Tokyo", offsetUs: 1, node: "mill-1" }];
  expect((await indexOf({ "a.log": JSON_LOG, "b.log": LOG }, { corrections })).summary.unusedCorrections).toEqual([]);
});
