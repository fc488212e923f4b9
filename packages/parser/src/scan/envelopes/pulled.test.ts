import { expect, it } from "vitest";
import { LevelCode } from "../../model/entry.ts";
import { readText } from "../lines/testing/read-text.ts";

const TILL = "[node=larch-3 pod=depot/till-0 container=app] 2024-06-11T08:15:42.120455000Z";
const PULL = [
  `${TILL} panic: no stock`,
  "[node=larch-3 unit=kubelet.service level=WARN] 2024-06-11T08:15:42.120455000Z slow disk",
  `${TILL} `,
  `${TILL} goroutine 1 [running]:`,
  `${TILL} # klogline warning: the container's own words`,
  "# klogline warning: Some lines are missing.",
  "# klogline note: Fetched 5 lines.",
];

it.each(["\n", "\r\n"])("reads who wrote each line of a pull, and its receipt, with the line end %j", (end) => {
  const { entries, notices, otherLines } = readText(PULL.join(end) + end);
  expect(entries.slice(0, 2)).toMatchObject([
    { stream: { origin: { node: "larch-3", namespace: "depot", pod: "till-0", container: "app" } } },
    { stream: { origin: { node: "larch-3", component: "kubelet" } }, level: LevelCode.warning, body: "slow disk" },
  ]);
  expect(entries[0]!.body).toContain("goroutine 1");
  expect(notices).toEqual([
    { line: 6, text: "Some lines are missing." },
    { line: null, text: "Fetched 5 lines." },
  ]);
  expect(otherLines).toBe(2);
});
