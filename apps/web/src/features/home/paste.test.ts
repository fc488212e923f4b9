import { expect, test } from "vitest";
import { pasteTitle } from "./paste.ts";

test.each([
  ['E0514 10:00:00.000001 812 a.go:1] "Error syncing pod" pod="a/b"\n\nnext\n', "2 pasted lines: Error syncing pod"],
  ["May 14 10:00:00 mill-1 systemd[1]: Stopped kubelet.\r\n", "1 pasted line: Stopped kubelet."],
  ['{"level":"info","msg":"Lease lost"}', "1 pasted line: Lease lost"],
  ["2024-05-14T10:00:00Z Listening", "1 pasted line: Listening"],
  ["$ kubectl   get pods", "1 pasted line: $ kubectl get pods"],
  ["{\n}", "2 pasted lines"],
])("the paste %j is titled %j", (text, title) => {
  expect(pasteTitle(text)).toBe(title);
});
