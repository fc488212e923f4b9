import { expect, it } from "vitest";
import { codecOf } from "./parts.ts";

it.each([
  ["stream", Uint32Array.of(), 2],
  ["stream", Uint32Array.of(0, 7, 65_535), 2],
  ["stream", Uint32Array.of(0, 65_536, 3), 4],
  ["bodyStart", Int32Array.of(-1, 32_767), 2],
  ["bodyStart", Int32Array.of(-1, 32_768), 4],
])("stores %s %s with %i bytes for each value", (name, values, size) => {
  const { encode, decode } = codecOf(name);
  const read = decode(new Uint8Array(Buffer.concat([...encode(values)])));
  expect([[...read], read.BYTES_PER_ELEMENT]).toEqual([[...values], size]);
});
