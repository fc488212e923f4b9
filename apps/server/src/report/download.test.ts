import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { expect, test } from "vitest";
import { SMALL_INCIDENT } from "../query/testing/small-incident.ts";
import { indexOf } from "../testing/index-of.ts";
import { downloadEntries } from "./download.ts";

async function download(files: Record<string, string>, query: DownloadQuery) {
  let text = "";
  for await (const piece of downloadEntries(await indexOf(files), query)) text += piece;
  return text;
}

const klog = (message: string) => `E0517 09:00:00.000000 1 main.go:9] ${message}\n`;

test("text is the original lines of the matching entries", async () => {
  expect(await download(SMALL_INCIDENT, { format: "text", node: "birch" })).toBe(SMALL_INCIDENT["birch.log"]);
  const trace = `${klog("crashed")}\tat main.run\n`;
  expect(await download({ "a.log": trace }, { format: "text" })).toBe(trace);
});

test("a long line comes whole, in pieces that split no character", async () => {
  const message = `=${'😀"😀'.repeat(400_000)}`;
  const index = await indexOf({ "a.log": klog(message) });
  const texts = {};
  for (const format of ["text", "jsonl", "csv"]) {
    const pieces = [];
    for await (const piece of downloadEntries(index, { format })) pieces.push(Buffer.from(piece));
    expect(Math.max(...pieces.map((piece) => piece.length))).toBeLessThan(1_200_000);
    texts[format] = Buffer.concat(pieces).toString();
  }
  expect(texts.text === klog(message)).toBe(true);
  expect(JSON.parse(texts.jsonl).message === message).toBe(true);
  expect(texts.csv.includes(`,"'${message.replaceAll('"', '""')}",`)).toBe(true);
});

test("JSON Lines has the fixed fields", async () => {
  expect(JSON.parse(await download(SMALL_INCIDENT, { format: "jsonl", pod: "web-2" }))).toEqual({
    file: "birch.log",
    line: 2,
    time: "2024-05-17T09:03:00.000000Z",
    level: "info",
    component: "kubelet",
    message: expect.stringContaining("edge/web-2"),
    pattern: expect.stringContaining("SyncLoop ADD"),
    resources: expect.arrayContaining(["node/birch", "pod/edge/web-2"]),
  });
});

test("long messages are whole, over several pieces", async () => {
  const messages = ["one", "two", "three"].map((word) => `${word} `.repeat(80_000) + word);
  const lines = (await download({ "a.log": messages.map(klog).join("") }, { format: "jsonl" })).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).message)).toEqual(messages);
});

test("no CSV cell starts a formula, and quotes and commas are kept", async () => {
  const csv = await download({ "@a.log": klog('=SUM(1,2) said "x"') }, { format: "csv" });
  expect(csv).toMatch(/^file,line,time,level,component,message,pattern,resources,.*\r\n'@a\.log,1,/);
  expect(csv).toContain(`,"'=SUM(1,2) said ""x""",`);
});

test("CSV gives each time in the display zone too, and ages and uptimes", async () => {
  const files = {
    "a.log": "2024-05-17T09:00:00.25Z stdout F up\n",
    "dmesg.txt": "[  312.500000] eth0: link down\n[  313.000000] eth0: link up\n",
    "events.txt": "LAST SEEN   TYPE     REASON   OBJECT     MESSAGE\n5m          Normal   Pulled   pod/db-0   Pulled\n",
  };
  const rows = (await download(files, { format: "csv", zone: "Asia/Kolkata" })).trim().split("\r\n");
  expect(rows.map((row) => row.split(",")).map((cells) => [cells[2], ...cells.slice(-3)])).toEqual([
    ["time", "displayTime", "ageSeconds", "uptimeSeconds"],
    ["2024-05-17T09:00:00.250000Z", "2024-05-17 14:30:00.250000+05:30", "", ""],
    ["", "5m 13s after boot", "", "312.5"],
    ["", "5m 13s after boot", "", "313"],
    ["", "5m before capture", "300", ""],
  ]);
  await expect(download(files, { format: "csv", zone: "Mars" })).rejects.toMatchObject({ code: "invalid-zone" });
});

test("text keeps colour codes and other control characters, as the file has them", async () => {
  const log = klog("\u001b[31mred\u001b[0m 10%\r90% \u202eleft");
  expect(await download({ "a.log": log }, { format: "text" })).toBe(log);
});

test.each(["jsonl", "csv"] as const)("%s spells out what a terminal would obey", async (format) => {
  const text = await download({ "a.log": klog("ring \u0007 and \u009b2J") }, { format });
  expect(text).toContain("ring \\u0007 and \\u009b2J");
});
