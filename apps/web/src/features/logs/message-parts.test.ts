import { expect, test } from "vitest";
import { bringMatchIntoView, matchersOf, messageParts } from "./message-parts.ts";

const shown = (parts: ReturnType<typeof messageParts>) =>
  parts.map(({ text, matched }) => (matched ? `[${text}]` : text)).join("");
const names = [{ text: "0b1f6c1e", name: "shop/cart-0", resource: "r" }];

test("text matches literally and in any case, and an expression as written", () => {
  expect(shown(messageParts("A.b axb a.B", matchersOf({ q: "a.b" }), []))).toBe("[A.b] axb [a.B]");
  expect(shown(messageParts("A.b axb", matchersOf({ regex: ["a.b", "z*"] }), []))).toBe("A.b [axb]");
});

test("overlapping matches are one mark", () => {
  expect(shown(messageParts("timeout", matchersOf({ q: ["time", "meo"] }), []))).toBe("[timeo]ut");
});

test("a name stands in for an id, unless the id was searched for", () => {
  expect(shown(messageParts("pod 0b1f6c1e gone", [], names))).toBe("pod shop/cart-0 gone");
  expect(shown(messageParts("pod 0b1f6c1e gone", matchersOf({ q: "1f6" }), names))).toBe("pod 0b[1f6]c1e gone");
});

test("a match past the edge of the row is brought into view", () => {
  const parts = messageParts(`start ${"x".repeat(300)} refused`, matchersOf({ q: "refused" }), []);
  expect(shown(bringMatchIntoView(parts, 40))).toBe("start xxxxxx … xxxxx [refused]");
  expect(bringMatchIntoView(parts, 400)).toBe(parts);
});
