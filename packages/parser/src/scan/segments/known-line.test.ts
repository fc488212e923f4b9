import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SAMPLES } from "../../testing/samples.ts";
import { scanTexts } from "../../testing/scan-texts.ts";
import { messageOf, readText } from "../lines/testing/read-text.ts";

/** The scanner, with the kernel's short cuts, gives what the line reader gives alone. */
function expectSameAsReader(text: string, fileName = "a.log"): void {
  const { entries, ...receipt } = readText(text, fileName);
  const scanned = scanTexts({ [fileName]: text });
  const { table } = scanned;
  const rows = Array.from({ length: table.count }, (_, row) => {
    const { level, site, syntax } = table.shapes[table.shape[row]!]!;
    const { line, lastLine, writtenUs, timeForm, wholeSecond, bodyStart } = table;
    const numbers = [line, lastLine, writtenUs, timeForm, wholeSecond, bodyStart].map((column) => column[row]);
    return [
      numbers,
      level,
      site,
      syntax,
      table.streams[table.stream[row]!]!.key,
      table.extras.get(row),
      scanned.messageOf(row),
    ];
  });
  const expected = entries.map((entry) => {
    const { line, lastLine, writtenUs, timeForm, wholeSecond, bodyStart, level, site, syntax, stream, extra } = entry;
    const numbers = [line, lastLine, writtenUs, timeForm, Number(wholeSecond), bodyStart];
    return [numbers, level, site, syntax, stream.key, extra, messageOf(entry)];
  });
  expect(rows).toEqual(expected);
  expect(table.files[0]).toMatchObject(receipt);
}

const two = (value: number) => String(value).padStart(2, "0");
const clock = (s: number) => `${two(10 + Math.floor(s / 3600))}:${two(Math.floor(s / 60) % 60)}:${two(s % 60)}`;

const ENVELOPES = [
  () => "",
  (s: number) => `Mar  5 ${clock(s)} oak-1 kubelet[812]: `,
  (s: number) => `Mar  5 ${clock(s)} oak-2 kubelet[97]: `,
  (s: number) => `Mar 05 ${clock(s)}.250000 oak-1 crio[655]: `,
  (s: number) => `2024-03-05T${clock(s)}+0100 oak-3 agent: `,
  (s: number) => `<27>Mar  5 ${clock(s)} oak-1 etcd[31]: `,
  (s: number) => `2024-03-05T${clock(s)}.${123456789 % 10 ** (1 + (s % 9))}Z stderr F `,
  (s: number) => `2024-03-05T${clock(s)}.000000001Z stderr P `,
  (s: number) => `[pod/saw-0/blade] 2024-03-05T${clock(s)}.500000000Z `,
  () => "[pod/saw-1/blade] ",
  (s: number) => `kubelet.log:${10 + (s % 50)}:2024-03-05T${clock(s - (s % 8))}+0000 oak-1 kubelet[812]: `,
  (s: number) => `at${clock(s)}:Mar  5 ${clock(s - (s % 8))} oak-1 kubelet[812]: `,
  (s: number) => `2024-03-05T${clock(s)},${s % 200 < 100 ? "000" : "500"}+00:00 oak-1 kubelet[812]: `,
  (s: number) => `2024-03-05T${clock(s)}.${123456789 % 10 ** (5 + (s % 5))}Z `,
  (s: number) => `[ ${s}.000001] oak-1 kubelet[812]: `,
];

const RECORDS = [
  (s: number) => `I0305 ${clock(s)}.000731     812 kubelet.go:12] "Synced" pod="mill/saw-${s % 3}"`,
  (s: number) => `E0305 ${clock(s + 1)}.900000 812 pkg/cache.go:7] Since 2024-03-05 ${clock(s)} +0000 UTC`,
  (s: number) => `W0305 ${clock(s + 3600)} 812 reflector.go:3]`,
  (s: number) => `time="2024-03-05T${clock(s)}.5Z" level=warning msg="Pulled image ${s % 2}"`,
  (s: number) => `time="2024-03-05T${clock(s)}-03:30" level=info msg="Stopped"`,
  (s: number) => `{"level":"warn","ts":"2024-03-05T${clock(s)}.25Z","caller":"raft/util.go:9","msg":"slow"}`,
  (s: number) => `{"level":"info","ts":"2024-03-05T${clock(s)}+02:00","logger":"raft","caller":"a.go:1","msg":"led"}`,
];

const ODD_CONTENTS = [
  (s: number) => `I0305 ${clock(s)}.000731     812 kubelet.go:12] "Said" output=<`,
  (s: number) => `I0230 ${clock(s)}.000731     812 kubelet.go:12] No such day`,
  (s: number) => `I0305 ${clock(s)}.000731     812 kubelet.go:12] Cut by a pag>`,
  (s: number) => `time="2024-03-05T${clock(s)}Z" level=info msg="E0305 ${clock(s)}.000001 1 a.go:1] Inside"`,
  ...["\tindented", " >", "plain words", "panic: gone", "für Zoë", "", "```", "-- Reboot --", "==> saw <=="].map(
    (text) => () => text,
  ),
];

/** Bursts of a few writers, with an odd line or a changed character now and then. */
const logs = fc
  .array(
    fc.record({
      envelopes: fc.array(fc.constantFrom(...ENVELOPES), { minLength: 1, maxLength: 3 }),
      records: fc.array(fc.constantFrom(...RECORDS), { minLength: 1, maxLength: 3 }),
      length: fc.oneof(fc.nat(8), fc.integer({ min: 45, max: 70 })),
      odd: fc.tuple(fc.constantFrom(...ENVELOPES), fc.constantFrom(...ODD_CONTENTS)),
      change: fc.tuple(fc.nat(), fc.nat(), fc.constantFrom("", " ", "9", ":", "\t", "]", '"', "/", "\\", "x", ",")),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((bursts) => {
    let s = 3500;
    return bursts.flatMap(({ envelopes, records, length, odd, change: [line, at, character] }) => {
      const lines = Array.from(
        { length },
        (_, n) => envelopes[n % envelopes.length]!(++s) + records[(n >> 1) % records.length]!(s),
      );
      const changed = lines[line % length];
      if (changed)
        lines[line % length] =
          changed.slice(0, at % changed.length) + character + changed.slice((at % changed.length) + 1);
      return [...lines, odd[0](s) + odd[1](s)];
    });
  });

describe("lines whose headers the kernel reads", () => {
  it.each(SAMPLES)("change nothing in $path, each line said thrice", ({ path, text }) => {
    expectSameAsReader(text, path);
    expectSameAsReader(text.replace(/.*\n/g, "$&$&$&"), path);
  });

  it("change nothing, whatever stands between them", () => {
    fc.assert(
      fc.property(logs, fc.constantFrom("\n", "\r\n"), (lines, end) => expectSameAsReader(lines.join(end))),
      { seed: 5, numRuns: 250 },
    );
  });

  it("change nothing across windows and around a line longer than one", () => {
    const lines = Array.from({ length: 3000 }, (_, s) => ENVELOPES[1 + (s % 3)]!(s) + RECORDS[s % RECORDS.length]!(s));
    lines[1500] += "x".repeat(70_000);
    expectSameAsReader(lines.join("\n"));
  });
});
