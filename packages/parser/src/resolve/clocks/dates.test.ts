import { expect, test } from "vitest";
import { isoTime } from "../../model/time.ts";
import { analyse } from "../../testing/analyse.ts";

const LOG = "23:59:58.100 INFO started\n00:00:01.200 WARN slow\npanic: jammed\n";
const TIMES = ["2024-03-04T23:59:58.100000Z", "2024-03-05T00:00:01.200000Z", "2024-03-05T00:00:01.200000Z"];

test.each([
  ["another file", { "a.log": "2024-03-05T00:20:00Z up\n", "b.log": LOG }, {}, "sibling"],
  ["a line before them", { "b.log": `2024-03-04T23:00:00Z up\n${LOG}` }, {}, "sibling"],
  ["the day of the import", { "b.log": LOG }, { nowUs: Date.UTC(2024, 2, 5, 20) * 1000 }, "assumed"],
  ["a user", { "b.log": LOG }, { corrections: [{ anchor: "2024-03-05T09:00:00Z" }] }, "user"],
])("times of day cross midnight, and take their date from %s", (_, texts, options, basis) => {
  const { timeUs, clocks } = analyse(texts, options);
  expect(Array.from(timeUs.slice(-3), isoTime)).toEqual(TIMES);
  expect(clocks.at(-1).guesses).toContainEqual(
    expect.objectContaining({ about: "anchor", value: "2024-03-04", basis }),
  );
});

test("times of day take the year that is found for a dated line with none", () => {
  const { timeUs } = analyse(
    { "b.log": `I0304 23:00:00.000000 1 a.go:1] up\n${LOG}` },
    { corrections: [{ year: 2024 }] },
  );
  expect(Array.from(timeUs.slice(-3), isoTime)).toEqual(TIMES);
});

test("a fatal line with no time follows the log line before it, and not a status that stands between them", () => {
  const text = `$ kubectl logs press-0
2024-03-05T10:00:03Z INFO up
$ kubectl get pods
NAME      READY   STATUS    RESTARTS   AGE
press-0   1/1     Running   1          9m
$ kubectl logs press-0 --tail 1
FATAL: no belt
$ kubectl logs picker-0
2024-03-05T12:00:00Z INFO later`;
  expect(isoTime(analyse({ "paste.txt": text }).timeUs[2])).toBe("2024-03-05T10:00:03.000000Z");
});
