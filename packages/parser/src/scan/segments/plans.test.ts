import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BUILT_IN } from "../../kubernetes/catalogue.ts";
import { scanTexts } from "../../testing/scan-texts.ts";
import { type Lists, listAt } from "../lists.ts";
import { mentionReaderFor } from "../mentions/index.ts";
import { SPELLINGS } from "../mentions/spellings/index.ts";
import { signalReadersOf } from "../signals.ts";
import { tellsDigitsApart } from "./plans.ts";

const signalReaderFor = signalReadersOf(BUILT_IN);
const HEADER = "I0312 02:00:01.000001    1187 kubelet.go:12] ";

/** Each entry has the mentions and signals that its shape's readers find in its own message. */
function expectAsIfRead(lines: string[]): void {
  const { table, messageOf } = scanTexts({ "a.log": `${lines.join("\n")}\n` });
  const stored = (ofEntry: Lists, all: Lists, entry: number) =>
    Array.from(listAt(ofEntry, entry), (row) => {
      const pairs = listAt(all, row);
      return Array.from({ length: pairs.length / 2 }, (_, at) => ({
        tag: pairs[2 * at],
        value: table.values[pairs[2 * at + 1]!],
      }));
    });
  for (let entry = 0; entry < table.count; entry++) {
    const shape = table.shapes[table.shape[entry]!]!;
    const message = messageOf(entry);
    expect(stored(table.mentionLists, table.mentions, entry), message).toEqual(
      mentionReaderFor(shape)?.read(message) ?? [],
    );
    expect(stored(table.signalLists, table.signals, entry), message).toEqual(
      signalReaderFor(shape)?.read(message) ?? [],
    );
  }
}

const VARYING = [
  [/[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}|[0-9a-f]{32,}/g, "0123456789abcdef"],
  [/(?<=-)[bcdfghjklmnpqrstvwxz0-9]{5}\b/g, "bcdfghjklmnpqrstvwxz2456789"],
  [/(?<![\\x\d])\d+/g, "0123456789"],
] as const;

/** With other ids, suffixes or numbers. A value that stands twice may stay equal to itself, or not. */
function varied(line: string, random: () => number): string {
  const start = line.indexOf("] ") + 1;
  const [pattern, alphabet] = VARYING[random() % VARYING.length]!;
  const chosen = random() % 3 === 0 ? undefined : new Map<string, string>();
  const body = line.slice(start).replace(pattern, (value) => {
    const other = chosen?.get(value) ?? value.replace(/[^_-]/g, () => alphabet[random() % alphabet.length]!);
    chosen?.set(value, other);
    return other;
  });
  return line.slice(0, start) + body;
}

describe("a plan", () => {
  const examples = [
    ...BUILT_IN.wordings.flatMap(({ examples, counterExamples = [] }) => [...examples, ...counterExamples]),
    ...SPELLINGS.flatMap(({ examples }) => examples.map((example) => HEADER + example.replace(/[«»]/g, ""))),
  ];

  it("cuts out what the rules would read, in every example with other ids and numbers", () => {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 3, numRuns: 10_007 });
    let next = 0;
    const random = () => numbers[next++ % numbers.length]!;
    expectAsIfRead(examples.flatMap((line) => [line, ...Array.from({ length: 9 }, () => varied(line, random))]));
  });

  it("keeps an exit code or a port that a rule tests", () => {
    const exits = [1, 2, 3, 0].map((code) => `"Generic (PLEG): container finished" podID="a" exitCode=${code}`);
    const ports = [2371, 2372, 2373, 2379].map(
      (port) => `grpc failed to connect to 10.0.0.1:${port}: connection refused`,
    );
    expectAsIfRead([...exits, ...ports].map((message) => HEADER + message));
  });

  it("tells k8s from k9s, and cuts nothing after a character of several bytes", () => {
    const name = (tool, n) => `Stopping ${tool}_saw_saw-${n}_mill_0b1c2d3e-1b2c-4d5e-8f9a-0b1c2d3e4f5${n}_0`;
    const timed = (n) => `"Synced" pod="mill/saw-${n}" took="${n}µs" node="oak-${n}"`;
    const messages = [1, 2, 3, 4].flatMap((n) => [name(n === 3 ? "k9s" : "k8s", n), timed(n)]);
    expectAsIfRead(messages.map((message) => HEADER + message));
  });

  it("reads a line right whose two pods differ, after lines where they were one", () => {
    const moved = (first, second) => `"Moved" from="mill/saw-${first}" pod="mill/saw-${second}"`;
    expectAsIfRead([moved(1, 1), moved(2, 2), moved(3, 3), moved(4, 5)].map((message) => HEADER + message));
  });

  it("gives the decoded value where the line has escapes", () => {
    const failed = (n) =>
      `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"saw${n}\\" with ErrImagePull: \\"no \\\\\\"a${n}\\\\\\"\\"" pod="mill/saw-${n}"`;
    expectAsIfRead([1, 2, 3, 4].map((n) => HEADER + failed(n)));
  });
});

it.each([
  [/status=\d{3} [0-9a-f]+ (?<name_2>x)/, false],
  [/status=429/, true],
  [/k8s_POD_[a-z]+/, false],
  [/k8s?/, true],
  [/\b8s/, true],
  [/[k8s]/, true],
  [/code=[1-9]/, true],
  [/(\d+)\/\1/, true],
])("%s tells digits apart: %s", (expression, tells) => {
  expect(tellsDigitsApart(expression)).toBe(tells);
});
