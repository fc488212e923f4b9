import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { onNode, sh } from "./commands.ts";
import type { Facts } from "./failure-kind.ts";

describe("sh", () => {
  it("leaves an ordinary name as it is", () => {
    expect(sh`kubectl logs ${"till-0"}`).toBe("kubectl logs till-0");
  });

  it.each(["$HOME", "a b", "it's", "`x`", "a;b", "*", "~", '"', "a\\"])("hands %s to the shell as one word", (word) => {
    expect(execFileSync("sh", ["-c", sh`printf %s ${word}`!], { encoding: "utf8" })).toBe(word);
  });

  it.each([undefined, "", "--all", "a\nb", "a\u202eb"])("gives no command for the value %j", (word) => {
    expect(sh`kubectl logs ${word}`).toBeUndefined();
  });
});

it("keeps a second line out of a command's purpose", () => {
  const facts = { node: { name: "larch-3\nreboot", namespace: null, uid: undefined } } as Facts;
  expect(onNode(facts, "see the time", "date")?.purpose).toBe("On the node: see the time");
});
