import { expect, test } from "vitest";
import { matchedCharacters } from "./matches.ts";
import { bringMatchIntoView, messageParts } from "./message-parts.ts";

const names = [{ text: "0b1f6c1e", name: "shop/cart-0", resource: "r" }];
const partsOf = (message: string, texts: string[], expressions: string[] = []) =>
  messageParts(message, matchedCharacters(message, { texts, expressions }), names);
const shown = (parts: ReturnType<typeof messageParts>) =>
  parts.map(({ text, matched }) => (matched ? `[${text}]` : text)).join("");

test("text matches literally and in any case, and an expression as written", () => {
  expect(shown(partsOf("A.b axb a.B", ["a.b"]))).toBe("[A.b] axb [a.B]");
  expect(shown(partsOf("A.b axb", [], ["a.b", "z*"]))).toBe("A.b [axb]");
});

test("overlapping matches are one mark", () => {
  expect(shown(partsOf("timeout", ["time", "meo"]))).toBe("[timeo]ut");
});

test("a name stands in for an id, unless the id was searched for", () => {
  expect(shown(partsOf("pod 0b1f6c1e gone", []))).toBe("pod shop/cart-0 gone");
  expect(shown(partsOf("pod 0b1f6c1e gone", ["1f6"]))).toBe("pod 0b[1f6]c1e gone");
});

test("a match past the edge of the row is brought into view", () => {
  const parts = partsOf(`start ${"x".repeat(300)} refused`, ["refused"]);
  expect(shown(bringMatchIntoView(parts, 40))).toBe("start xxxxxx … xxxxx [refused]");
  expect(bringMatchIntoView(parts, 400)).toBe(parts);
});
