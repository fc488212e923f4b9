import { expect, test } from "vitest";
import { compress } from "./compression.ts";
import { BLOCK_BYTES } from "./kernel/kernel.ts";
import { StoredText } from "./stored-text.ts";

/** One file, from the texts of its blocks. All but the last have two lines. */
function textOf(blocks: string[]) {
  return new StoredText({
    packedText: (id) => compress(Buffer.from(blocks[id])),
    bodyBlock: () => [],
    part: () => ({ fileIds: blocks.map(() => 1), firstLines: blocks.map((_, at) => 2 * at + 1), firstEntries: [] }),
  });
}

test("a line is still right after more blocks were opened than are kept", () => {
  const text = textOf(Array.from({ length: 200 }, (_, at) => `line ${2 * at + 1}\nline ${2 * at + 2}\n`));
  expect(text.line(1, 1)).toBe("line 1");
  expect(text.lines(1, 3, 398)).toEqual(Array.from({ length: 398 }, (_, at) => `line ${at + 3}`));
  expect(text.line(1, 2)).toBe("line 2");
});

const LONG = "x".repeat(BLOCK_BYTES + 1);

test.each([
  ["with no line end", "a\nb", ["a", "b"]],
  ["with Windows line ends", "a\r\nb\r\n", ["a", "b"]],
  ["of blank lines", "\n\n", ["", ""]],
  ["of one very long line", `${LONG}\n`, [LONG]],
  ["of one very long line with no end", LONG, [LONG]],
])("a block %s gives its lines", (_, block, lines) => {
  expect(textOf([block]).lines(1, 1, 5)).toEqual(lines);
});
