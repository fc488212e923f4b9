import type { Note } from "@klogline/parser/model/api/incidents";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { crashLoop, DB_UID, SMALL_INCIDENT } from "../query/testing/small-incident.ts";
import { indexOf } from "../testing/index-of.ts";
import { type PostMortemOptions, renderPostMortem } from "./post-mortem.ts";

async function report(files: Record<string, string>, options: Partial<PostMortemOptions> = {}) {
  const defaults = { format: "markdown", title: "Night", notes: [], incidentUrl: null } satisfies PostMortemOptions;
  return renderPostMortem(await indexOf(files), { ...defaults, ...options });
}

function noteAt(time: string, text: string): Note {
  const timeUs = Date.parse(`2024-05-17T${time}Z`) * 1000;
  return { id: "n", text, createdAt: "", entry: "1:6", message: text, fromUs: timeUs, toUs: timeUs };
}

test("JSON has the fields that scripts rely on", async () => {
  const json = JSON.parse(await report(SMALL_INCIDENT, { format: "json" }));
  const counts = { lines: 8, entries: 7, continuationLines: 0, otherLines: 1, errors: 4 };
  expect(json.files[0]).toMatchObject({ name: "alder.log", ...counts, last: "2024-05-17T09:10:00.000000Z" });
  expect(json.errorClusters[0]).toMatchObject({ cause: expect.any(String), entries: 4 });
  expect(json.findings[0]).toMatchObject({ status: "ongoing", from: "2024-05-17T09:08:00.000000Z" });
  expect(json.findings[0].resources).toContain("pod/shop/db-0");
  expect(json.findings[0].evidence).toContainEqual(expect.objectContaining({ file: "alder.log", line: 5 }));
  const pod = json.resources.find(({ name }: { name: string }) => name === "db-0");
  expect(pod).toMatchObject({ kind: "pod", namespace: "shop", uid: DB_UID });
  expect(pod.states.at(-1)).toMatchObject({ state: "crash-looping", to: null });
});

test("JSON lists every resource of a finding", async () => {
  const uid = (n: number) => DB_UID.slice(0, -3) + (100 + n);
  const lines = Array.from({ length: 250 }, (_, n) => crashLoop("alder", "09:00:00", `shop/db-${n}`, uid(n)));
  const { findings } = JSON.parse(await report({ "a.log": lines.join("\n") }, { format: "json" }));
  expect(findings[0].resources.filter((ref: string) => ref.startsWith("pod/"))).toHaveLength(250);
});

test("Markdown opens on the verdict, and cites lines by name or by link", async () => {
  const plain = await report(SMALL_INCIDENT);
  expect(plain).toMatch(/^# Night\n\n2024-05-17 09:00:00 to 09:10:00 UTC.*\n\n> \*\*.*db-0/);
  expect(plain).toContain(" alder.log:5");
  const linked = await report(SMALL_INCIDENT, { incidentUrl: "https://logs.example/incidents/7" });
  expect(linked).toContain("[alder.log:5](https://logs.example/incidents/7?entry=1:5)");
});

test("notes stand among the evidence in order of time, in the chosen zone", async () => {
  const text = await report(SMALL_INCIDENT, { zone: "Asia/Tokyo", notes: [noteAt("09:08:20", "Paged the team")] });
  expect(text.split("## Timeline")[1]).toMatch(/18:08:00[\s\S]*18:08:20 \*\*Note:\*\* Paged the team[\s\S]*18:10:00/);
  await expect(report(SMALL_INCIDENT, { zone: "Mars" })).rejects.toMatchObject({ code: "invalid-zone" });
});

test("without findings it says that no known failure matched, and shows what was guessed", async () => {
  const text = await report({ "a.log": "I0517 09:00:00.000000 1 main.go:9] Serving\n" });
  expect(text).toContain("No known failure matched");
  expect(text).toMatch(/## Guesses[\s\S]*Assumed year/);
  expect(text).not.toMatch(/healthy/i);
});

test("it leads with the state at capture, and keeps a crash's last lines", async () => {
  const listed = "NAME   READY   STATUS             RESTARTS   AGE\ndb-0   0/1     CrashLoopBackOff   4          9m";
  const files = { "a.txt": `$ kubectl get pods\n${listed}\n$ kubectl logs db-0\nopening\nError: page 7 is corrupt\n` };
  expect(await report(files)).toMatch(
    /At capture:\*\* 0 of 1 pod ready[\s\S]*page 7 is corrupt[\s\S]*## Broken now[\s\S]*Last lines[\s\S]*opening/,
  );
  const { capture, findings } = JSON.parse(await report(files, { format: "json" }));
  expect(capture).toMatchObject({ time: null, pods: { ready: 0, total: 1 } });
  expect(findings[0]).toMatchObject({ current: true, lastLines: [{ line: 5, message: "opening" }, { line: 6 }] });
});

test("with errors but no finding, the largest clusters follow the verdict", async () => {
  const calm = "I0517 09:10:00.000000 1 main.go:9] Serving\n".repeat(400);
  const text = await report({ "a.log": `E0517 09:00:00.000000 1 main.go:9] shelf is jammed\n${calm}` });
  expect(text).toMatch(/No known failure matched.*\n+## Error clusters[\s\S]*shelf is jammed/);
});

test("HTML has the picture with numbered evidence, and needs nothing else", async () => {
  const html = await report(SMALL_INCIDENT, { format: "html" });
  expect(html).toMatch(/<svg[\s\S]*crash-looping[\s\S]*href="#evidence-1"[\s\S]*<\/svg>[\s\S]*id="evidence-1"/);
  expect(html).not.toMatch(/<script|<link|src=|url\(|NaN/);
});

/** SMALL_INCIDENT, and a crash loop in another file on that day. */
function withLaterLoop(month, monthName, day) {
  const later = ["08:00:00", "08:05:00"].map((time) =>
    crashLoop("cedar", time, "shop/api-0", DB_UID.replace(/^./, "e"))
      .replace("05-17", `${month}-${day}`)
      .replace("0517", month + day)
      .replace("May 17", `${monthName} ${day}`),
  );
  return report({ ...SMALL_INCIDENT, "cedar.log": later.join("\n") }, { format: "html" });
}

test("the picture ends a failure where its source ends, though another file goes on", async () => {
  const html = await withLaterLoop("05", "May", "18");
  const bars = [...html.matchAll(/<g class="trouble"><title>(.*?)<\/title>\s*<rect [^>]*width="([\d.]+)"/g)];
  expect(bars.map(([, title]) => title).join()).toContain("crash-looping from 2024-05-17");
  expect(Math.max(...bars.map(([, , widthPx]) => Number(widthPx)))).toBeLessThan(10);
  expect(html).toContain("No logs after 2024-05-17 09:10:00");
});

test("failures that lie months apart have a picture each", async () => {
  const figures = (await withLaterLoop("09", "Sep", "17")).match(/<figure>.*?<\/figure>/gs);
  const shown = figures.map((figure) => [...new Set(figure.match(/2024-\d\d-\d\d|api-0|db-0/g))].sort());
  expect(shown.sort()).toEqual([
    ["2024-05-17", "db-0"],
    ["2024-09-17", "api-0"],
  ]);
});

test("a note keeps its lines", async () => {
  const notes = [noteAt("09:08:20", "Tried:\r\n- a restart\n  twice\n\n===")];
  const rendered = new MarkdownIt().render(await report(SMALL_INCIDENT, { notes }));
  expect(rendered).toMatch(/Tried:<br>\n- a restart<br>\n\u00a0\u00a0twice<\/p>\n<p>===/);
  const html = await report(SMALL_INCIDENT, { format: "html", notes });
  expect(html).toContain('<span class="lines">Tried:\n- a restart\n  twice\n\n===</span>');
});

test.each(["markdown", "html"] as const)("text from logs, names and notes stays text in %s", async (format) => {
  const text = "`` <script>x</script> ![i](//e.example/i) *b* _c_ &amp; | \u009b2J";
  const files = {
    ...SMALL_INCIDENT,
    [`z${text}`.replaceAll("/", "")]: `E0517 09:05:00.000000 1 main.go:9] failed ${text}\n`,
  };
  const written = await report(files, { format, title: text, notes: [noteAt("09:08:20", `${text}\n\n# ${text}`)] });
  const html = format === "html" ? written : new MarkdownIt({ html: true }).render(written);
  expect(html).not.toMatch(/<script|<img|<em>|\u009b/);
  expect(html.match(/<h1>/g)).toHaveLength(1);
  expect(html).toContain("![i](//e.example/i) *b* _c_");
});
