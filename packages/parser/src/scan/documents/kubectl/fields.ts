import type { Lines } from "../entry.ts";
import { indentOf } from "../indent.ts";

const KEY = /^([^\s:][^:]{0,260}):(?:\s+|$)/;
const UNSET = /^(?:<none>|<unset>|<nil>|<unknown>|"")?$/;

/** A line of `kubectl describe`, with the lines that are indented under it. */
export class Field implements Lines {
  /** "" for a line that is no "Key: value". */
  readonly key: string;
  readonly value: string | undefined;
  readonly children: Field[] = [];
  lastLine: number;

  constructor(
    readonly text: string,
    readonly line: number,
  ) {
    const [head = "", key = ""] = KEY.exec(text) ?? [];
    const value = text.slice(head.length);
    this.key = key;
    this.value = UNSET.test(value) ? undefined : value;
    this.lastLine = line;
  }

  field(key: string): Field | undefined {
    return this.children.find((child) => child.key === key);
  }

  get(key: string): string | undefined {
    return this.field(key)?.value;
  }

  /** The value, and those that stand below it, one a line. */
  values(): string[] {
    return this.rows().map(({ text }) => text);
  }

  /** Likewise, each with its line. */
  rows(): (Lines & { text: string })[] {
    const { value, line } = this;
    const below = this.descendants().map(({ text, line }) => ({ text, line, lastLine: line }));
    return value ? [{ text: value, line, lastLine: line }, ...below] : below;
  }

  descendants(): Field[] {
    return this.children.flatMap((child) => [child, ...child.descendants()]);
  }
}

/** Deeper lines are siblings, which bounds the recursion. */
const DEEPEST = 12;
const STATE_DETAIL = /^(?:Reason|Message|Exit Code|Signal|Started|Finished)$/;

/** Builds the fields of one description from its lines that are not blank. */
export class FieldTree {
  readonly root = new Field("", 0);
  private readonly open: { field: Field; indent: number }[] = [];

  add(text: string, line: number): void {
    const field = new Field(text.trim(), line);
    let indent = indentOf(text);
    // Markdown takes the indentation off what is pasted without a fence.
    const state = this.open.findLast((open) => open.indent === indent && open.field.key.endsWith("State"));
    if (state && STATE_DETAIL.test(field.key)) indent++;
    while (this.open.length >= DEEPEST || (this.open.at(-1)?.indent ?? -1) >= indent) this.open.pop();
    (this.open.at(-1)?.field ?? this.root).children.push(field);
    for (const parent of this.open) parent.field.lastLine = line;
    this.open.push({ field, indent });
  }
}
