import { expect, it } from "vitest";
import { codecOf } from "./parts.ts";

it.each([
  [[], 2],
  [[0, 7, 65_535], 2],
  [[0, 65_536, 3], 4],
])("stores the column %j with %i bytes for each value", (values, size) => {
  const { encode, decode } = codecOf("stream");
  const read = decode(new Uint8Array(Buffer.concat([...encode(Uint32Array.from(values))])));
  expect([[...read], read.BYTES_PER_ELEMENT]).toEqual([values, size]);
});
