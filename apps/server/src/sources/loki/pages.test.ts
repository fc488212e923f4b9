import fc from "fast-check";
import { expect, it } from "vitest";
import { parseLogQl } from "../../../../../e2e/support/logql.ts";
import { pagesOf } from "./pages.ts";

const row = fc.record({
  timeNs: fc.bigInt(0n, 5n),
  stream: fc.record({
    job: fc.constant("a"),
    pod: fc.constantFrom("a.b", "a-b", 'c"', "d|e"),
    container: fc.constantFrom("x", "y"),
  }),
});

it("gives every line once and in order, or says where one stream overflows a page", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 80, size: "max" }),
      fc.integer({ min: 2, max: 9 }),
      async (drawn, limit) => {
        const all = drawn
          .map((each, at) => ({ ...each, text: String(at) }))
          .sort((a, b) => Number(a.timeNs - b.timeNs));
        const fetchPage = async (startNs, endNs, matchers) => {
          const { selects } = parseLogQl(`{${['job="a"', ...matchers]}}`);
          const rows = all
            .filter(({ timeNs, stream }) => timeNs >= startNs && timeNs < endNs && selects(stream))
            .slice(0, limit);
          return { rows, isFull: rows.length === limit };
        };
        const [given, overflows] = [[], new Set()];
        for await (const rows of pagesOf(fetchPage, 0n, 6n, (timeNs) => overflows.add(timeNs))) given.push(...rows);

        const isTwin = (a, b) => a.timeNs === b.timeNs && JSON.stringify(a.stream) === JSON.stringify(b.stream);
        const crowded = all.filter((one) => all.filter((other) => isTwin(one, other)).length >= limit);
        expect(overflows).toEqual(new Set(crowded.map(({ timeNs }) => timeNs)));
        expect(new Set(given).size).toBe(given.length);
        expect(all.filter((each) => !given.includes(each) && !crowded.includes(each))).toEqual([]);
        expect(given.map(({ timeNs }) => timeNs)).toEqual(given.map(({ timeNs }) => timeNs).sort());
      },
    ),
    { seed: 17, numRuns: 150 },
  );
});
