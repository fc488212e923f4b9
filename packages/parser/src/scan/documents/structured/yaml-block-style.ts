// containers:
// - image: shop/cart:1.4
//   ports: []
// Reads YAML as kubectl prints it, where indentation alone gives the structure and nearly every value is plain.
// The other values go to js-yaml one by one. Tests compare the result with what js-yaml makes of the whole.
import { childOf, type PathStep } from "../../../kubernetes/cluster/path.ts";
import { Block } from "./block.ts";
import { Anchors, isYamlError, parseYaml, plainValue } from "./yaml-value.ts";

/** A plain key and its colon. It excludes `__proto__`, and keys that YAML reads as null, a boolean or a number. */
const KEY = /(?!(?:null|true|false|__proto__|[\d.]+):)[\w.][\w./-]*:(?= |$)/iy;
const DASH = /-(?= |$)/y;
const PLAIN = /^-{0,2}[\w./$(][ -~]*(?<![ :])$/;
const QUOTED = /^(?:"[ !#-[\]-~]*"|'[ -&(-~]*')$/;
const UNPRINTABLE = /[^\t\n -~\xa0-\ud7ff]/;
const SPACE = 0x20;
const DEEPEST = 40;
/** With more values for js-yaml than this, it is quicker to give it the whole record. */
const FEW_OTHER_VALUES = 8;
const ROWS_PER_OTHER_VALUE = 20;
/** The column of a blank line, so that it belongs to the value above it. */
const BLANK_COLUMN = 2 ** 29;

/** Abandons the record, which js-yaml then parses whole. */
class OtherStyle extends Error {}

function columnOf(text: string): number {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) !== SPACE) return at;
  return BLANK_COLUMN;
}

/** Printable ASCII with nothing that has a meaning in YAML. */
function isPlain(text: string): boolean {
  return PLAIN.test(text) && !text.includes(": ") && !text.includes(" #");
}

function oneLineValue(text: string): unknown {
  if (isPlain(text)) return plainValue(text);
  if (QUOTED.test(text)) return text.slice(1, -1);
  return text === "{}" ? {} : text === "[]" ? [] : undefined;
}

/** Text that was folded at spaces, or a block that keeps its line ends. */
function longValue(first: string, rest: string[]): string | undefined {
  if (first !== "|" && first !== "|-") {
    const parts = [first, ...rest.map((text) => text.slice(columnOf(text)))];
    return parts.every(isPlain) ? parts.join(" ") : undefined;
  }
  const margin = columnOf(rest[0]!);
  const isEven = rest.every((text) => columnOf(text) >= margin) && columnOf(rest.at(-1)!) !== BLANK_COLUMN;
  const block = rest.map((text) => text.slice(margin)).join("\n");
  if (!isEven || UNPRINTABLE.test(block)) return undefined;
  return first === "|" ? `${block}\n` : block;
}

class BlockStyleReader {
  private row = 0;
  private otherValuesLeft: number;
  /** By row: where the part that is still to be read starts. -1 after the last row. */
  private readonly columns: number[];

  constructor(
    private readonly texts: readonly string[],
    private readonly lines: readonly number[],
  ) {
    this.columns = [...texts.map(columnOf), -1];
    this.otherValuesLeft = FEW_OTHER_VALUES + texts.length / ROWS_PER_OTHER_VALUE;
  }

  read(block: Block): unknown {
    const value = this.collection(block, 0);
    if (this.row < this.texts.length) throw new OtherStyle();
    return value;
  }

  /** Where the pattern ends, if it stands next in this column; or else 0. */
  private endOf(pattern: RegExp, column: number): number {
    if (this.columns[this.row] !== column) return 0;
    pattern.lastIndex = column;
    return pattern.test(this.texts[this.row]!) ? pattern.lastIndex : 0;
  }

  private collection(block: Block, depth: number): unknown {
    const column = this.columns[this.row]!;
    if (depth > DEEPEST) throw new OtherStyle();
    return this.endOf(DASH, column) ? this.list(block, column, depth) : this.mapping(block, column, depth);
  }

  private mapping(block: Block, column: number, depth: number): object {
    const values: Record<string, unknown> = {};
    do {
      const end = this.endOf(KEY, column);
      if (end === 0) throw new OtherStyle();
      const text = this.texts[this.row]!;
      const key = text.slice(column, end - 1);
      values[key] =
        end < text.length ? this.value(block, key, column, end + 1) : this.valueBelow(block, key, column, depth);
    } while (this.columns[this.row] === column);
    return values;
  }

  private list(block: Block, column: number, depth: number): unknown[] {
    const values: unknown[] = [];
    while (this.endOf(DASH, column)) {
      this.columns[this.row] = column + 2;
      values.push(
        this.endOf(KEY, column + 2)
          ? this.nested(block, values.length, this.lines[this.row]!, depth)
          : this.value(block, values.length, column, column + 2),
      );
    }
    return values;
  }

  /** Of a key that ends its line. A list need not be indented under its key. */
  private valueBelow(parent: Block, key: string, column: number, depth: number): unknown {
    const line = this.lines[this.row++]!;
    const next = this.columns[this.row]!;
    if (this.endOf(DASH, Math.max(next, column)) || (next > column && this.endOf(KEY, next))) {
      return this.nested(parent, key, line, depth);
    }
    this.row--;
    return this.otherValue(parent, key, column);
  }

  private nested(parent: Block, step: PathStep, line: number, depth: number): unknown {
    const block = new Block(line);
    const value = this.collection(block, depth + 1);
    parent.add(step, block);
    return value;
  }

  /** Of the key or dash in `column`. The value starts on the same line. */
  private value(parent: Block, step: PathStep, column: number, start: number): unknown {
    const { row } = this;
    const end = this.rowAfter(column);
    const first = this.texts[row]!.slice(start);
    let value: unknown;
    if (end === row + 1) value = oneLineValue(first);
    // An element that is a block of text starts on the line after its dash, which js-yaml works out.
    else if (typeof step === "string") value = longValue(first, this.texts.slice(row + 1, end));
    if (value === undefined) return this.otherValue(parent, step, column);
    parent.add(step, new Block(this.lines[row]!, this.lines[end - 1]));
    this.row = end;
    return value;
  }

  /** The next row that is no deeper than the key or dash in `column`. */
  private rowAfter(column: number): number {
    let row = this.row + 1;
    while (this.columns[row]! > column) row++;
    return row;
  }

  /** Parses the key or dash in `column` with all the deeper lines under it. */
  private otherValue(parent: Block, step: PathStep, column: number): unknown {
    const first = this.row;
    this.row = this.rowAfter(column);
    const texts = this.texts.slice(first, this.row);
    texts[0] = " ".repeat(column) + texts[0]!.slice(column);
    if (this.row < this.texts.length) texts.push("");
    const text = texts.join("\n");
    // To YAML a carriage return ends a line, so more keys could follow it.
    if (this.otherValuesLeft-- <= 0 || text.includes("\r")) throw new OtherStyle();
    const [holder, anchors] = [new Block(0), new Anchors()];
    const parsed = parseYaml(text, this.lines.slice(first, this.row + 1), anchors, holder);
    if (anchors.size > 0) throw new OtherStyle();
    const own = typeof step === "number" ? 0 : step;
    parent.add(step, holder.field(own));
    return childOf(parsed, own);
  }
}

/** As `parseYaml`, but undefined for text that is broken, or has anchors, comments, unusual keys or many unusual values. */
export function parseBlockStyle(texts: readonly string[], lines: readonly number[], block: Block): unknown {
  try {
    return new BlockStyleReader(texts, lines).read(block);
  } catch (error) {
    if (error instanceof OtherStyle || isYamlError(error)) return undefined;
    throw error;
  }
}
