import { BUILT_IN } from "@klogline/parser/kubernetes/catalogue";
import { expect, it } from "vitest";
import { parseLogQl } from "../../../../../e2e/support/logql.ts";
import { logQuery } from "../loki/logql.ts";
import { failureSearches, isSignOf } from "./failure-searches.ts";
import { messagesIn } from "./read-line.ts";

const SCOPE = { matchers: 'job="a"', streamLabels: new Set() };

function kindsFoundIn(line) {
  const found = failureSearches().filter(({ words }) => parseLogQl(logQuery(SCOPE, { words })).passes(line, {}));
  return found.map(({ kind }) => kind.slug);
}

it("finds the examples of every kind, as a program would have logged them", () => {
  const missed = BUILT_IN.kinds.flatMap((kind) =>
    kind.signs
      .flatMap(({ examples }) => examples)
      // An Event's message is put together from its fields, so a cue may span two of them.
      .filter((example) => !example.includes('"kind":"Event"'))
      .filter((example) => messagesIn(example).some((message) => isSignOf(kind, message)))
      .filter((example) => !example.split("\n").some((line) => kindsFoundIn(line).includes(kind.slug))),
  );
  expect(missed).toEqual([]);
});

it.each([
  'I0512 08:00:00.1 14 a.go:1] "Loaded the secret \\"till-key\\""',
  'I0512 08:00:00.1 14 a.go:1] "MountVolume.SetUp succeeded for the volume of secret \\"till-key\\""',
  "systemd[1]: Reached target Timers.",
  'level=info msg="user \\"ada\\" not found in cache"',
])("leaves out %s, which has only a cue", (line) => {
  expect(kindsFoundIn(line)).toEqual([]);
});
