import { expect, it } from "vitest";
import { decodeMessage, parseFields } from "./decode.ts";

it.each([
  ["plain", String.raw`open C:\new: \\\"x\"`, String.raw`open C:\new: "x"`],
  ["klog", String.raw`classic \n stays`, String.raw`classic \n stays`],
  ["klog", String.raw`"a\tb" err="\x1b\U0001f600 \"c\"" path=C:\new`, '"a\tb" err="\x1b😀 "c"" path=C:\\new'],
  ["logfmt", 'msg="only words"', "only words"],
  ["logfmt", 'a=1 level=info msg=hi b="x y" stray words', '"hi" a=1 b="x y" stray words'],
  ["json", '{"ts":1,"msg":"words\\n","v":0,"caller":"a.go:1"}', "words"],
  ["json", '{"msg":"hi","n":3,"node":{"name":"quince-2"},"o":{"a":[1]}}', '"hi" n="3" node="quince-2" o="{"a":[1]}"'],
  ["json", '{"status":200}', 'status="200"'],
  ["json", '{"msg":"hi","n":0,0,"cut', '"hi" n="0",0,"cut'],
] as const)("decodes %s %s", (syntax, body, message) => {
  expect(decodeMessage(syntax, body)).toBe(message);
});

it("finds klog's fields in Go's notation and in blocks, and keeps the last of a repeated key", () => {
  const body = '"Read" a="1" event=&{ID:7 Type:x y=z} out=<\n\tone\n\t> two\n > ip family=IPv4 a="2"';
  expect(parseFields("klog", body)).toEqual([
    { key: "a", value: "2" },
    { key: "event", value: "&{ID:7 Type:x y=z}" },
    { key: "out", value: "one\n> two" },
    { key: "ip family", value: "IPv4" },
  ]);
});

it("finds the same fields in JSON and in logfmt, and none in prose", () => {
  const fields = [{ key: "pod", value: "orchard/press-0" }];
  expect(parseFields("json", '{"msg":"hi","pod":{"name":"press-0","namespace":"orchard"}}')).toEqual(fields);
  expect(parseFields("logfmt", 'msg=hi pod="orchard/press-0"')).toEqual(fields);
  expect(parseFields("klog", "classic a=b")).toEqual([]);
});
