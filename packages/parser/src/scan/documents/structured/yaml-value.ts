// Builds a value and the lines of its parts from js-yaml's events. `load` would give no positions, and would forget
// the anchors of one record before the next.
import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import { isMapping } from "../value.ts";
import { Block } from "./block.ts";

/** Aliases could make a small text into a huge value. They may repeat this many times the text read so far. */
const MOST_REPEATS = 50;
const CONSTANTS: ReadonlyMap<string, boolean | null> = new Map([
  ...["", "~", "null", "Null", "NULL"].map((word) => [word, null] as const),
  ...["true", "True", "TRUE"].map((word) => [word, true] as const),
  ...["false", "False", "FALSE"].map((word) => [word, false] as const),
]);
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{0,8}[1-9])?$/;

const LONGEST_CONSTANT = "false".length;

/** What a value without quotes stands for. */
export function plainValue(text: string): unknown {
  if (text.length <= LONGEST_CONSTANT && CONSTANTS.has(text)) return CONSTANTS.get(text);
  return NUMBER.test(text) ? Number(text) : text;
}

/** An alias that has no anchor, or that repeats too much. */
export class AliasError extends Error {
  /** Counted from 0 in the text that was parsed. */
  constructor(readonly row: number) {
    super("The alias cannot be resolved.");
  }
}

export function isYamlError(error: unknown): error is YAMLException | AliasError {
  return error instanceof YAMLException || error instanceof AliasError;
}

/** The anchors of one YAML document, each with the length of the text that it stands for. */
export class Anchors extends Map<string, { value: unknown; length: number }> {
  readLength = 0;
  repeatedLength = 0;
}

class ValueBuilder {
  private readonly events: Event[];
  /** The next event. The first opens the document. */
  private at = 1;
  private row = 0;
  private rowEnd: number;
  /** Where the last event ended in the text. */
  private offset = 0;

  constructor(
    private readonly text: string,
    private readonly lines: readonly number[],
    private readonly anchors: Anchors,
  ) {
    this.events = parseEvents(text, {});
    this.rowEnd = text.indexOf("\n");
    anchors.readLength += text.length;
  }

  /** Reads the next value, and enters its parts in `block`. */
  read(block: Block): unknown {
    const event = this.events[this.at++];
    if (event === undefined || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return undefined;
    const anchor = event.anchorStart < 0 ? undefined : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.repeat(anchor!, event.anchorStart);
    const start = this.offset + this.anchors.repeatedLength;
    const isList = event.type === EVENT_ID.SEQUENCE;
    const value = event.type === EVENT_ID.SCALAR ? this.scalar(event) : isList ? this.list(block) : this.mapping(block);
    block.lastLine = Math.max(block.lastLine, this.lines[this.row]!);
    if (anchor) this.anchors.set(anchor, { value, length: this.offset + this.anchors.repeatedLength - start });
    return value;
  }

  private scalar(event: ScalarEvent): unknown {
    if (event.valueStart < 0) return null;
    this.moveTo(event.valueEnd - 1);
    const text = getScalarValue(this.text, event);
    return event.style === SCALAR_STYLE.PLAIN && event.tagStart < 0 ? plainValue(text) : text;
  }

  private list(block: Block): unknown[] {
    const values: unknown[] = [];
    for (let part = this.nextPart(); part; part = this.nextPart())
      values.push(this.read(block.add(values.length, part)));
    return values;
  }

  private mapping(block: Block): object {
    let values: Record<string, unknown> = {};
    for (let part = this.nextPart(); part; part = this.nextPart()) {
      const written = this.read(part);
      const key = typeof written === "object" ? "" : String(written);
      const value = this.read(block.add(key, part));
      // "<<" merges other mappings in, under this one's own keys.
      if (key === "<<") for (const merged of [value].flat().filter(isMapping)) values = { ...merged, ...values };
      else if (key !== "__proto__") values[key] = value;
    }
    return values;
  }

  /** A block that starts where the next key or element does. Undefined at the end of the collection. */
  private nextPart(): Block | undefined {
    const event = this.events[this.at]!;
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) {
      this.at++;
      return undefined;
    }
    this.moveTo(
      event.type === EVENT_ID.SCALAR
        ? event.valueStart
        : event.type === EVENT_ID.ALIAS
          ? event.anchorStart
          : event.start,
    );
    return new Block(this.lines[this.row]!);
  }

  private repeat(name: string, offset: number): unknown {
    const { anchors } = this;
    const anchor = anchors.get(name);
    this.moveTo(offset);
    if (!anchor || anchors.repeatedLength + anchor.length > MOST_REPEATS * anchors.readLength)
      throw new AliasError(this.row);
    anchors.repeatedLength += anchor.length;
    return anchor.value;
  }

  private moveTo(offset: number): void {
    this.offset = Math.max(this.offset, offset);
    for (; this.rowEnd >= 0 && this.rowEnd < offset; this.row++) this.rowEnd = this.text.indexOf("\n", this.rowEnd + 1);
  }
}

/** `lines` has the line in the file of each row of `text`. Throws a YAMLException or an AliasError. */
export function parseYaml(text: string, lines: readonly number[], anchors: Anchors, block: Block): unknown {
  return new ValueBuilder(text, lines, anchors).read(block);
}
