import { isMapping, type Mapping } from "../../kubernetes/objects/shape.ts";
import { parseTimestamp, type WrittenTime } from "../timestamps.ts";

/*
 * Parsed JSON and YAML is read field by field, with no schema: documents are cut, hand-edited and of every Kubernetes
 * version, and one odd field must not cost the rest.
 */
export { isMapping, type Mapping };

const EMPTY: Mapping = {};

export function mappingOf(value: unknown): Mapping {
  return isMapping(value) ? value : EMPTY;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function mappingsOf(value: unknown): Mapping[] {
  return listOf(value).map(mappingOf);
}

/** Undefined for an empty string too. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function integerOf(value: unknown): number | undefined {
  const number = typeof value === "string" ? Number.parseInt(value, 10) : value;
  return typeof number === "number" && Number.isSafeInteger(number) ? number : undefined;
}

/** Undefined for the zero times of Go and of Unix too, which stand for "never". */
export function timeOf(value: unknown): WrittenTime | undefined {
  const text = textOf(value);
  const time = text === undefined ? undefined : parseTimestamp(text);
  return time && time.writtenUs > 0 ? time : undefined;
}
