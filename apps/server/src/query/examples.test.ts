import { expect, test } from "vitest";
import { exampleOfCause, exampleOfPattern } from "./examples.ts";

const marked = (parts) => parts.map(({ text, variable }) => (variable ? `[${text}]` : text)).join("");

test.each([
  ["Synced <*> in <*>", "Synced shop/cart in 12ms\n\tmore", "Synced [shop/cart] in [12ms]"],
  ['"HTTP" verb=<*> resp=<*>', '"HTTP"  verb="GET" resp=200', '"HTTP" verb=["GET"] resp=[200]'],
  ["endpoints [<*>]", "endpoints [[a] [b]]", "endpoints [[[a] [b]]]"],
  ["<*>", "10.0.0.1:80", "10.0.0.1:80"],
  ["other words <*>", "a line that departs", "a line that departs"],
])("the pattern %s is shown as a real line", (template, message, expected) => {
  expect(marked(exampleOfPattern(template, message))).toBe(expected);
});

test.each([
  ["connection refused", "dial tcp 10.0.0.1:80: connect: connection refused", "connection refused"],
  ['secret "<*>" not found', 'mount failed: secret "tls" not found', 'secret "[tls]" not found'],
  ['"<*>"<*>"<*>"', '{"code":"E17"}', '{"code":"E17"}'],
  ["gave up after <*>", "worded in another way", "worded in another way"],
])("the cause %s is shown with real values", (cause, message, expected) => {
  expect(marked(exampleOfCause(cause, message))).toBe(expected);
});
