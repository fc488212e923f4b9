// How typed arrays are stored. Each can be read whole, or a chunk at a time: see stored-column.ts.
import { bufferOf } from "./compression.ts";

/** How one part of the index becomes bytes, and comes back. */
export interface Codec<T, Read = T> {
  /** In pieces. */
  encode(value: T): Iterable<Uint8Array>;
  decode(bytes: Uint8Array<ArrayBuffer>): Read;
}

export type Numbers = Uint8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float64Array;

export interface ColumnCodec<T extends Numbers, Read extends Numbers = T> extends Codec<T, Read> {
  /** The type of the stored values. `lastByte` reads the part's last byte, where `narrow` notes their size. */
  typeOf(lastByte: () => number): ArrayType<Read>;
  /** What is stored is each value's step from the one before. */
  isRising?: true;
}

interface ArrayType<A extends Numbers> {
  new (length: number): A;
  new (values: Numbers): A;
  new (buffer: ArrayBuffer, offset?: number, length?: number): A;
}

function column<A extends Numbers>(type: ArrayType<A>): ColumnCodec<A> {
  return { encode: (values) => [bufferOf(values)], decode: (bytes) => new type(bytes.buffer), typeOf: () => type };
}

function areEqual(values: Numbers, others: Numbers): boolean {
  for (let at = 0, { length } = values; at < length; at++) if (values[at] !== others[at]) return false;
  return true;
}

/** In half the memory, if the values allow it. The last byte is the size of a value. */
function narrow<Wide extends Numbers, Short extends Numbers>(
  wide: ArrayType<Wide>,
  short: ArrayType<Short>,
): ColumnCodec<Wide, Wide | Short> {
  const typeOf = (lastByte: () => number): ArrayType<Wide | Short> => (lastByte() === 2 ? short : wide);
  return {
    typeOf,
    encode(values) {
      const shorts = new short(values);
      const stored = areEqual(shorts, values) ? shorts : values;
      return [bufferOf(stored), Uint8Array.of(stored.BYTES_PER_ELEMENT)];
    },
    decode(bytes) {
      const size = bytes.at(-1)!;
      return new (typeOf(() => size))(bytes.buffer, 0, (bytes.length - 1) / size);
    },
  };
}

function stepsOf(values: Uint32Array): Uint32Array {
  const steps = new Uint32Array(values.length);
  for (let at = 0, before = 0, { length } = values; at < length; before = values[at++]!)
    steps[at] = values[at]! - before;
  return steps;
}

/** Turns steps into values, in place. The first is a value already. */
export function addUpSteps<A extends Numbers>(values: A): A {
  for (let at = 1, { length } = values; at < length; at++) values[at]! += values[at - 1]!;
  return values;
}

/** For a column that mostly rises in small steps: the steps compress far better than the values. */
export const rising: ColumnCodec<Uint32Array> = {
  encode: (values) => [bufferOf(stepsOf(values))],
  decode: (bytes) => addUpSteps(new Uint32Array(bytes.buffer)),
  typeOf: () => Uint32Array,
  isRising: true,
};

export const bytes = column<Uint8Array>(Uint8Array);
export const unsigned = column<Uint32Array>(Uint32Array);
export const signed = column<Int32Array>(Int32Array);
export const floats = column<Float64Array>(Float64Array);
export const positions = narrow<Uint32Array, Uint16Array>(Uint32Array, Uint16Array);
export const offsets = narrow<Int32Array, Int16Array>(Int32Array, Int16Array);
