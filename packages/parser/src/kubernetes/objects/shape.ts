// Gives parsed JSON and YAML a type. Objects are cut, hand-edited and of every Kubernetes version, so nothing is
// refused: a field of the wrong type reads as missing, and a missing list, map or structure reads as empty.
// Results are shared, the empty ones by all objects, so never change one.

export type Reader<T> = (value: unknown) => T;
export type Mapping = Readonly<Record<string, unknown>>;
export type Labels = ReadonlyMap<string, string>;

const NO_LABELS: Labels = new Map();

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const text: Reader<string | undefined> = (value) =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : undefined;

/** Text that the API requires, such as a name. "" if it is missing. */
export const required: Reader<string> = (value) => text(value) ?? "";

export const integer: Reader<number | undefined> = (value) => {
  const number = typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isSafeInteger(number) ? number : undefined;
};

export const flag: Reader<boolean | undefined> = (value) => (typeof value === "boolean" ? value : undefined);

/** A port's number or name, or a count or percentage. */
export const integerOrText: Reader<number | string | undefined> = (value) => integer(value) ?? text(value);

/** Labels, annotations, quantities by resource name, or data by key. */
export const textMap: Reader<Labels> = (value) =>
  isMapping(value) ? new Map(Object.entries(value).map(([key, each]) => [key, required(each)])) : NO_LABELS;

export function list<T>(read: Reader<T>): Reader<T[]> {
  return (value) => (Array.isArray(value) ? value.map((each) => read(each)) : []);
}

export type Readers = Record<string, Reader<unknown>>;
export type Shaped<R extends Readers> = { readonly [Key in keyof R]: ReturnType<R[Key]> };

export function shape<R extends Readers>(readers: R): Reader<Shaped<R>> {
  const fields = Object.entries(readers).map(([key, read]) => ({ key, read, missing: read(undefined) }));
  const empty = Object.fromEntries(fields.map(({ key, missing }) => [key, missing])) as Shaped<R>;
  return (value) => {
    if (!isMapping(value)) return empty;
    const shaped: Record<string, unknown> = {};
    for (const { key, read, missing } of fields) {
      const field = value[key];
      shaped[key] = field === undefined ? missing : read(field);
    }
    return shaped as Shaped<R>;
  };
}

/** Remembers its last result, since one object is often read for several things in a row. */
export function keepingLast<T>(read: Reader<T>): Reader<T> {
  let last = { value: undefined as unknown, result: read(undefined) };
  return (value) => {
    if (value !== last.value) last = { value, result: read(value) };
    return last.result;
  };
}

/** A structure whose presence means something, such as a probe. Undefined if it is missing. */
export function optional<R extends Readers>(readers: R): Reader<Shaped<R> | undefined> {
  const read = shape(readers);
  return (value) => (isMapping(value) ? read(value) : undefined);
}
