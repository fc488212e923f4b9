import fc from "fast-check";
import { expect, it } from "vitest";
import { compress } from "../compression.ts";
import { mayHold } from "../gram-filter.ts";
import { BLOCK_BYTES, blockKernel } from "./kernel.ts";

const kernel = blockKernel();

/** Runs and repeats of every length and distance, which is what LZ4 encodes. */
const texts = fc
  .array(fc.tuple(fc.string({ unit: fc.constantFrom(..."aAbZ@`{[\n é"), maxLength: 40, size: "max" }), fc.nat(30)), {
    maxLength: 20,
  })
  .map((runs) => Buffer.from(runs.map(([text, count]) => text.repeat(count)).join("")));

it("unpacks what the library packed", () => {
  fc.assert(
    fc.property(fc.oneof(texts, fc.uint8Array({ maxLength: 2000, size: "max" })), (bytes) =>
      kernel.unpack(compress(bytes)).equals(bytes),
    ),
    { seed: 1, numRuns: 300 },
  );
});

it("says that a block is damaged, and goes on working", () => {
  const text = Buffer.from("the disk is full\n".repeat(100));
  const packed = compress(text);
  for (let length = 4; length < packed.length; length++) {
    expect(() => kernel.unpack(packed.subarray(0, length))).toThrow(/damaged/);
  }
  expect(kernel.unpack(packed).equals(text)).toBe(true);
});

it("finds texts and line ends where a plain scan does", () => {
  fc.assert(
    fc.property(
      texts,
      fc.string({ unit: fc.constantFrom(..."abz@`{"), minLength: 1, maxLength: 3 }),
      fc.nat(50),
      (bytes, needle, from) => {
        const text = bytes.toString("latin1");
        const orEnd = (at: number) => (at < 0 ? text.length : at);
        kernel.load(bytes);
        expect(kernel.find(needle, from, false)).toBe(orEnd(text.indexOf(needle, from)));
        expect(kernel.find(needle, from, true)).toBe(orEnd(text.toLowerCase().indexOf(needle, from)));
        expect([...kernel.lineEnds()]).toEqual(Array.from(text.matchAll(/\n/g), ({ index }) => index));
      },
    ),
    { seed: 2, numRuns: 300 },
  );
});

it("makes a filter that passes every text in a block, also across the pieces of a long one", () => {
  for (let at = BLOCK_BYTES - 16; at < BLOCK_BYTES + 4; at++) {
    const filter = kernel.filterOf(Buffer.from(`${".".repeat(at)}OutOfMemory`));
    expect([mayHold("outofmemory")(filter, 0), mayHold("out of disk")(filter, 0)]).toEqual([true, false]);
  }
});
