import { readFileSync } from "node:fs";
import { decodeMessage } from "@klogline/parser/scan/decode";
import { describe, expect, it } from "vitest";
import { distPath } from "../../dist-path.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { openIncident } from "../../store/incident/open-incident.ts";
import { importFiles, indexOf } from "../../testing/index-of.ts";

const journal = readFileSync(distPath("sample/worker-3/journal.log"), "utf8");
const scheduler = readFileSync(distPath("sample/kube-scheduler.log"), "utf8");

function entriesOf(index: IncidentIndex) {
  return Array.from(index.order, (entry) => {
    const { syntax, text } = index.bodyOf(entry);
    return [index.columns.timeUs[entry], index.columns.level[entry], decodeMessage(syntax, text)];
  });
}

const receiptsOf = (index: IncidentIndex) => index.files.map((file) => file.receipt);

describe("a file as people save it", () => {
  it.each([
    ["CRLF", journal.replaceAll("\n", "\r\n")],
    ["CR alone", journal.replaceAll("\n", "\r")],
    ["a byte-order mark", `\ufeff${journal}`],
    ["UTF-16LE", Buffer.from(`\ufeff${journal.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${journal}`, "utf16le").swap16()],
    ["blank lines", journal.replaceAll("\n", "\n\n")],
    ["the NULs that copytruncate leaves", "\0".repeat(200_000) + journal],
    ["a title", `Logs from last night\n\n${journal}`],
    ["no last line end", journal.trimEnd()],
  ])("gives the same entries with %s", async (_, content) => {
    const clean = entriesOf(await indexOf({ "a.log": journal }));
    expect(clean).toHaveLength(journal.split("\n").length - 1);
    expect(entriesOf(await indexOf({ "a.log": content }))).toEqual(clean);
  });
});

describe("a file that is no log", () => {
  const binary = Uint8Array.from({ length: 4096 }, (_, at) => (at * 37) % 256);

  it.each([
    ["", /empty/],
    [" \n\n", /empty/],
    [binary, /binary/],
    [Buffer.from(journal, "utf16le"), /UTF-16 without a byte-order mark/],
    ["LPKSHHRH\0\0\0\0", /journalctl --file/],
  ])("is refused alone, with the cause (%#)", async (content, cause) => {
    await expect(importFiles({ "a.log": content })).rejects.toThrow(cause);
  });

  it("fails no other file", async () => {
    const index = await indexOf({ "a.bin": binary, "b.log": scheduler });
    expect(receiptsOf(index)).toMatchObject([{ skipped: "It is binary, not text." }, { skipped: null, entries: 6 }]);
    expect(index.summary.messages).toEqual(["a.bin was skipped. It is binary, not text."]);
  });

  it("is kept, with a message, if it is text", async () => {
    const text = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: flags\n";
    const index = await indexOf({ "flags.yaml": text });
    expect([...index.textOf(1)].join("")).toBe(text);
    expect(index.summary.messages[0]).toMatch(/No log entry was recognised in flags.yaml/);
  });
});

describe("the line limit", () => {
  const job = { maxLineBytes: 2000 };

  it("refuses a longer line wherever it stands, naming the flag", async () => {
    const long = `${"x".repeat(2001)}\n`;
    for (const text of [long + journal, journal + long + journal, journal + long.trim()]) {
      await expect(importFiles({ "a.log": text }, job)).rejects.toThrow(/a.log has a line .* 2000 bytes.*--max-line/);
    }
  });

  it("refuses a longer JSON document", async () => {
    const text = JSON.stringify({ items: Array.from({ length: 500 }, (_, at) => ({ at })) }, null, 2);
    await expect(importFiles({ "a.json": text }, job)).rejects.toThrow(/JSON document/);
  });

  it("lets a longer file of short lines pass", async () => {
    expect((await indexOf({ "a.log": journal }, job)).summary.lines).toBe(journal.split("\n").length - 1);
  });
});

describe("a later import", () => {
  it("keeps the ids and text of earlier files, and tells equal names apart", async () => {
    const previousPath = await importFiles({ "z.log": journal, "empty.log": "" });
    const index = await indexOf({ "z.log": scheduler, "a.log": scheduler }, { previousPath });
    expect(receiptsOf(index).map(({ id, name }) => `${id} ${name}`)).toEqual([
      "1 empty.log",
      "2 z.log",
      "3 a.log",
      "4 (2)/z.log",
    ]);
    expect([...index.textOf(2)].join("")).toBe(journal);
  });

  it("applies a correction to the stored text", async () => {
    const previousPath = await importFiles({ "a.log": scheduler });
    const index = await indexOf({}, { previousPath, corrections: [{ year: 2019, zone: "+02:00" }] });
    expect(receiptsOf(index)[0]?.first).toMatch(/^2019-03-12T00:00:04/);
  });
});

it("blanks a Secret's values before storing them, and still says so after a re-index", async () => {
  const secret = "apiVersion: v1\ndata:\n  password: c3dvcmRmaXNoLTkx\nkind: Secret\nmetadata:\n  name: db\n";
  const previousPath = await importFiles({ "notes.txt": `${scheduler}\n${secret}` });
  for (const index of [openIncident(previousPath), await indexOf({}, { previousPath })]) {
    expect([...index.textOf(1)].join("")).not.toContain("c3dvcmRmaXNoLTkx");
    expect(receiptsOf(index)[0]?.notices[0]?.text).toMatch(/^1 value of a Secret was blanked/);
  }
});

it("blanks the values in an audited patch of a Secret, which never names that kind", async () => {
  const patch = { objectRef: { resource: "secrets" }, requestObject: { data: { key: "aHVzaC1odXNo" } } };
  const index = await indexOf({ "audit.log": JSON.stringify({ apiVersion: "audit.k8s.io/v1", ...patch }) });
  expect([...index.textOf(1)].join("")).toMatch(/^(?!.*aHVzaC1odXNo).*"key"/);
});

it("gives the same result for a file of several ranges with one thread and with three", async () => {
  const copies = Array.from({ length: 600 }, (_, at) => journal.replaceAll("worker-3", `rack${at % 50}`));
  const files = { "fleet.log": copies.join(""), "scheduler.log": scheduler };
  expect(files["fleet.log"].length).toBeGreaterThan(3 * 2 ** 23);
  const [one, three] = [await indexOf(files, { threads: 1 }), await indexOf(files, { threads: 3 })];
  const { count, ...columns } = one.columns;
  for (const [name, column] of Object.entries(columns)) {
    expect(Buffer.from(column.buffer).equals(Buffer.from(three.columns[name].buffer)), name).toBe(true);
  }
  expect(three.linkSets).toEqual(one.linkSets);
  for (const part of ["summary", "files", "resources", "patterns", "clusters", "findings"] as const) {
    expect(three[part]).toEqual(one[part]);
  }
  const lines = files["fleet.log"].split("\n");
  expect(count).toBe(lines.length - 1 + 6);
  expect(three.linesOf(1, 80_000, 500)).toEqual(lines.slice(79_999, 80_499));
});
