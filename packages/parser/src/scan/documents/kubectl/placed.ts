// Describers give the API's fields as plain values, in which `at` marks where a value stood. In them null means "not
// set" and undefined means "not shown".
import { partsOf } from "../../../kubernetes/cluster/path.ts";
import { isoTime } from "../../../model/time.ts";
import type { Lines } from "../entry.ts";
import { Block } from "../structured/block.ts";
import { timeOf } from "../value.ts";
import type { Field } from "./fields.ts";

class Placed {
  constructor(
    readonly lines: Lines,
    readonly value: unknown,
  ) {}
}

/** Undefined without lines. The value's parts stand on the first of the lines, unless they are marked too. */
export function at(lines: Lines | undefined, value: unknown): unknown {
  return lines && value !== undefined ? new Placed(lines, value) : undefined;
}

/** The value of a line "Key: value". */
export function textAt(field: Field | undefined, parse: (text: string) => unknown = String): unknown {
  return at(field, field?.value === undefined ? null : parse(field.value));
}

/** A value that goes on below its key, with an element on each line. */
export function listAt(field: Field | undefined, parse: (text: string) => unknown = String): unknown {
  return at(
    field,
    field?.rows().flatMap((row) => at(row, parse(row.text)) ?? []),
  );
}

/** Lines "key=value", or "key: value" below their heading. */
export function mapAt(field: Field | undefined): unknown {
  const pairs = field?.rows().flatMap((row) => {
    const [, key, value = ""] = /^([^\s=:]+)(?:=|:\s*)(.*)$/.exec(row.text) ?? [];
    return key ? [[key, at(row, value)]] : [];
  });
  return at(field, pairs && Object.fromEntries(pairs));
}

/** Gives the plain value, and enters the lines of its parts in `block`. */
export function unplace(value: unknown, block: Block): unknown {
  if (typeof value !== "object" || value === null) return value;
  const parts = partsOf(value).map(([step, part]): [string | number, unknown] => {
    const placed = part instanceof Placed ? part : undefined;
    const own = block.add(step, new Block(placed?.lines.line ?? block.line, placed?.lines.lastLine));
    return [step, unplace(placed ? placed.value : part, own)];
  });
  return Array.isArray(value)
    ? parts.map(([, part]) => part)
    : Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

/** A date as the API writes it. */
export function apiTime(text: string | undefined): string | undefined {
  return isoTime(timeOf(text)?.writtenUs ?? null)?.replace(".000000", "");
}
