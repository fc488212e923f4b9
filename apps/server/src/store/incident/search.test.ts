import { readFileSync } from "node:fs";
import { decodeMessage } from "@klogline/parser/scan/decode";
import fc from "fast-check";
import { expect, it } from "vitest";
import { distPath } from "../../dist-path.ts";
import { indexOf } from "../../testing/index-of.ts";

const sample = (name: string) => readFileSync(distPath(`sample/${name}`), "utf8");
const index = await indexOf({
  "events.yaml": sample("events.yaml"),
  "journal.log": ["worker-1", "worker-2", "worker-3"].map((node) => sample(`${node}/journal.log`)).join(""),
  "split.log": [
    "2026-03-12T02:00:00.000000001Z stdout P the first half of an unbro",
    "2026-03-12T02:00:00.000000002Z stderr F a line between, für Zoë",
    "2026-03-12T02:00:00.000000003Z stdout F ken word",
    String.raw`2026-03-12T02:00:01.000000000Z stdout F {"level":"info","msg":"\u0048idden \u003cb\u003e"}`,
    '2026-03-12T02:00:02.000000000Z stdout F {"level":"info","msg":"Probed","probeKind":"tcp"}',
    "2026-03-12T02:00:03.000000000Z stdout F level=info shard=west msg=Moved target=east",
    String.raw`2026-03-12T02:00:04.000000000Z stdout F {"level":"info","msg":"\u63a5\u7d9a lost in K\u00f6ln"}`,
    String.raw`2026-03-12T02:00:05.000000000Z stdout F level=info msg="caf\xe9 closed \U0001f525"`,
    "2026-03-12T02:00:06.000000000Z stdout F Ошибка: δρόμος, 失敗 🚧",
    "2026-03-12T02:00:07.000000000Z stdout P ein Stra",
    "2026-03-12T02:00:07.000000001Z stdout F ßenrand",
  ].join("\r\n"),
});

const entries = Array.from({ length: index.columns.count }, (_, entry) => {
  const { line, lastLine, stream } = index.columns;
  const all = index.linesOf(index.streams[stream[entry]!]!.fileId, line[entry]!, lastLine[entry]! - line[entry]! + 1);
  const own = index.extras.get(entry)?.lines;
  const { syntax, text } = index.bodyOf(entry);
  return { lines: own ? own.map((at) => all[at - line[entry]!]!) : all, message: decodeMessage(syntax, text) };
});

async function found(test: Parameters<typeof index.search>[0]) {
  const matches = await index.search(test);
  return entries.filter((_, entry) => matches[entry] === 1);
}

it.each([
  ["a word that an envelope split", "UNBROKEN", "the first half of an unbroken word"],
  ["a line inside another entry's lines", "line between", "a line between, für Zoë"],
  ["letters outside ASCII in another case", "FÜR ZOË", "a line between, für Zoë"],
  ["a letter written as an escape", "hidden", "Hidden <b>"],
  ["the space before a JSON field", " probekind", '"Probed" probeKind="tcp"'],
  ["fields that decoding put side by side", "west targ", '"Moved" shard=west target=east'],
  ["Cyrillic in another case", "оШИБКА", "Ошибка: δρόμος, 失敗 🚧"],
  ["a letter that has three cases", "ΟΣ,", "Ошибка: δρόμος, 失敗 🚧"],
  ["one character without case", "敗", "Ошибка: δρόμος, 失敗 🚧"],
  ["a character of four bytes", "🚧", "Ошибка: δρόμος, 失敗 🚧"],
  ["characters written as JSON's escapes", "接続", "接続 lost in Köln"],
  ["an escaped letter in another case", "KÖLN", "接続 lost in Köln"],
  ["a letter written as a byte", "É", "café closed 🔥"],
  ["a character written as Go's long escape", "🔥", "café closed 🔥"],
  ["a word outside ASCII that an envelope split", "straße", "ein Straßenrand"],
  ["signs written as escapes", "<b>", "Hidden <b>"],
])("finds %s", async (_, text, message) => {
  expect((await found({ kind: "substring", text })).map((entry) => entry.message)).toEqual([message]);
});

const excerpt = fc
  .tuple(fc.constantFrom(...entries), fc.boolean(), fc.nat(), fc.integer({ min: 1, max: 40 }))
  .map(([entry, decoded, start, length]) => {
    const text = decoded ? entry.message : entry.lines.join("\n");
    return text.slice(start % text.length, (start % text.length) + length);
  });

it("finds the entries that a plain scan for a substring finds", async () => {
  await fc.assert(
    fc.asyncProperty(excerpt, fc.boolean(), async (piece, shout) => {
      const holds = (text: string) => text.toLowerCase().includes(piece.toLowerCase());
      const expected = entries.filter((entry) => holds(entry.message) || entry.lines.some(holds));
      expect(await found({ kind: "substring", text: shout ? piece.toUpperCase() : piece })).toEqual(expected);
    }),
    { seed: 11, numRuns: 300 },
  );
});

it("finds the entries that a plain scan for a regular expression finds", async () => {
  const literal = excerpt.map((text) => text.replace(/[^\w ]/g, "."));
  const forms = [
    "A",
    "^A",
    "A$",
    "A.*B",
    "A|B",
    "(?:A)?B",
    "(A|B)+",
    "A(?!B)",
    "(?<=A)",
    "A?",
    "A[\\s\\S]*B",
    "A\\s*B",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...forms),
      literal,
      literal,
      fc.constantFrom("", "i"),
      async (form, a, b, flags) => {
        const regex = new RegExp(
          form.replace(/[AB]/g, (slot) => (slot === "A" ? a : b)),
          flags,
        );
        const expected = entries.filter((entry) => entry.lines.some((line) => regex.test(line)));
        expect(await found({ kind: "regex", regex })).toEqual(expected);
      },
    ),
    { seed: 12, numRuns: 300 },
  );
});

it("finds the same in a log so large that two threads search it, with a line longer than a block", async () => {
  const lines = Array.from({ length: 60_000 }, (_, at) => {
    const filling = at === 777 ? "long ".repeat(20_000) : "and so on ".repeat(25);
    return `I0312 02:00:00.000001       1 main.go:7] ${filling}"Synced" pod="mill/saw-${at % 2500}" took=${at}`;
  });
  const large = await indexOf({ "a.log": lines.join("\n") });
  expect(large.resources.filter(({ kind }) => kind === "pod")).toHaveLength(2500);
  const matching = (matches: Uint8Array) => lines.flatMap((_, at) => (matches[at] ? at : []));
  const [substring, regex] = await Promise.all([
    large.search({ kind: "substring", text: "TOOK=7" }),
    large.search({ kind: "regex", regex: /saw-\d*7" took=\d+7$/ }),
  ]);
  expect(matching(substring)).toEqual(lines.flatMap((line, at) => (line.includes("took=7") ? at : [])));
  expect(matching(regex)).toEqual(lines.flatMap((_, at) => (at % 10 === 7 && at > 7 ? at : [])));
});
