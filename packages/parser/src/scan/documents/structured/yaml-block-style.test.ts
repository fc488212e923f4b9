import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, it } from "vitest";
import { partsOf } from "../../../kubernetes/cluster/path.ts";
import { Block } from "./block.ts";
import { parseBlockStyle } from "./yaml-block-style.ts";
import { Anchors, parseYaml } from "./yaml-value.ts";

function placesOf(value, block) {
  return partsOf(value).map(([step, part]) => {
    const own = block.field(step);
    return [step, own.line, own.lastLine, placesOf(part, own)];
  });
}

/** The value, and the lines of all its parts. */
function resultOf(text: string, parse) {
  const rows = text.split("\n");
  const lines = rows.map((_, row) => row + 10);
  const block = new Block(10);
  const value = parse(rows, lines, block);
  return value === undefined ? undefined : { value, places: placesOf(value, block) };
}

const byIndentation = (text: string) => resultOf(text, parseBlockStyle);
const byLibrary = (text: string) => resultOf(text, (_, lines, block) => parseYaml(text, lines, new Anchors(), block));

it.each([
  ["a list under its key", "ports:\n- name: http\n  port: 80\n- 443\nkind: Service"],
  ["an indented list", "ports:\n  - name: http\n    port: 80\nkind: Service"],
  ["words that are no text", 'a: null\nb: true\nc: "true"\nd: 1.5\ne: 1.50\nf: {}\ng: []\nh:\ni: 0644'],
  ["flags and addresses", "args:\n- --listen=:8080\n- -v\n- http://cart:80/a#b\n- $(POD_IP)"],
  ["a folded message", "message: Back-off pulling\n  image cart\nreason: BackOff"],
  ["a quoted, folded message", "message: 'rpc error: code = Unknown\n  desc = it''s gone'\nreason: Failed"],
  ["escapes", 'message: "a\\tb \\u00e9"\nname: café'],
  [
    "blocks of text",
    "data:\n  a.conf: |\n    x: 1\n\n      # y\n  b: |-\n    z\n  c: |+\n    w\n\n  d: >\n    u\n    v",
  ],
  ["a block in a list", "command:\n- sh\n- |\n  sleep 1\n  exit 2\nname: app"],
  ["a comment after a value", "replicas: 2 # for now\nimage: [a, b]"],
])("reads %s as js-yaml does", (_, text) => {
  expect(byIndentation(text)).toEqual(byLibrary(text));
});

it.each([
  ["an anchor", "a: &x 1\nb: *x"],
  ["a merge", "a:\n  b: 1\n  <<: {c: 2}"],
  ["a key that is no text", "null: 1"],
  ["a key that would set a prototype", "__proto__: 1"],
  ["uneven indentation", "a:\n    b: 1\n  c: 2"],
  ["a carriage return between two keys", "reason: Evicted\rphase: Failed"],
  ["many values that are not plain", `names:\n${"- é\n".repeat(20)}kind: List`],
  ["an open quote", 'a: "cut\nb: 1'],
])("leaves a record with %s to js-yaml", (_, text) => {
  expect(byIndentation(text)).toBeUndefined();
});

const PIECES = [
  ..."ab1.-:#'\"|>&*!?[]{},%@\\é",
  " ",
  "  ",
  "\n",
  "\t",
  "\r",
  ": ",
  "- ",
  "null",
  "true",
  "pulling image ",
];
const words = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(""));
const keys = fc.constantFrom("name", "spec", "a.b/c", "items", "00-a.conf");
const { mapping } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, words, fc.integer(), fc.array(tie("value"), { maxLength: 3 }), tie("mapping")),
  mapping: fc.dictionary(keys, tie("value"), { minKeys: 1, maxKeys: 4 }),
}));
const printed = fc
  .tuple(mapping, fc.boolean(), fc.constantFrom(20, -1))
  .map(([value, seqNoIndent, lineWidth]) => dump(value, { seqNoIndent, lineWidth }).trimEnd());

it("gives what js-yaml gives, or nothing, for printed YAML and for YAML with a slip in it", () => {
  let read = 0;
  const slips = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...PIECES)), { maxLength: 2 });
  const property = fc.property(printed, slips, (sound, edits) => {
    const text = edits.reduce((before, [place, cut, piece]) => {
      const at = place % (before.length + 1);
      return before.slice(0, at) + piece + before.slice(at + cut);
    }, sound);
    const result = byIndentation(text);
    // js-yaml gives no position for an empty element, and so puts it on the line before its dash.
    if (result === undefined || /-\s*(?:#.*|!\S*\s*)?$/m.test(text)) return;
    read++;
    expect(result).toEqual(byLibrary(text));
  });
  fc.assert(property, { seed: 18, numRuns: 2000 });
  expect(read).toBeGreaterThan(500);
});
