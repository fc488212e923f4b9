import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { sh } from "./commands.ts";

describe("sh", () => {
  it("leaves an ordinary name as it is", () => {
    expect(sh`kubectl logs ${"till-0"}`).toBe("kubectl logs till-0");
  });

  it.each(["$HOME", "a b", "it's", "`x`", "a;b", "*", "~", '"', "a\\"])("hands %s to the shell as one word", (word) => {
    expect(execFileSync("sh", ["-c", sh`printf %s ${word}`!], { encoding: "utf8" })).toBe(word);
  });

  it.each([undefined, "", "--all", "a\nb"])("gives no command for the value %j", (word) => {
    expect(sh`kubectl logs ${word}`).toBeUndefined();
  });
});
