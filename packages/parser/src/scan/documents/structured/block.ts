import type { Lines } from "../entry.ts";
import { indentOf } from "../indent.ts";

const KEY = /^(\s*(?:- +)?)"?([\w.-]+)"?\s?:/;
const CLOSER = /^\s*[}\]]/;
const DASH = /^\s*-(?: |$)/;

/**
 * The lines of one value in YAML or JSON. Neither parser tells where a value stood, so its parts are found by their
 * indentation. A part that cannot be found, as in minified JSON, is given the first line of the whole.
 */
export class Block implements Lines {
  readonly line: number;
  readonly lastLine: number;

  private constructor(
    private readonly texts: readonly string[],
    /** The number of the line that `texts` starts with. */
    private readonly base: number,
    private readonly start: number,
    /** Where the parts start: after the line that holds the value's own key. */
    private readonly inner: number,
    private readonly end: number,
  ) {
    while (this.end > start + 1 && indentOf(texts[this.end - 1]!) < 0) this.end--;
    this.line = base + start;
    this.lastLine = base + this.end - 1;
  }

  static of(texts: readonly string[], line: number): Block {
    return new Block(texts, line, 0, 0, texts.length);
  }

  field(key: string): Block {
    let column: number | undefined;
    for (let at = this.inner; at < this.end && this.lastLine > this.line; at++) {
      const match = KEY.exec(this.texts[at]!);
      if (!match) continue;
      column ??= match[1]!.length;
      if (match[2] === key && match[1]!.length === column) return this.part(at, at + 1, this.endOfField(at, match[1]!));
    }
    return this.firstLine();
  }

  /** The blocks of a list's elements, of which the parser found `count`. */
  items(count: number): Block[] {
    const starts: number[] = [];
    let column: number | undefined;
    for (let at = this.inner; at < this.end; at++) {
      const text = this.texts[at]!;
      const indent = indentOf(text);
      if (indent < 0 || CLOSER.test(text)) continue;
      column ??= indent;
      if (indent === column) starts.push(at);
    }
    if (starts.length !== count) return new Array<Block>(count).fill(this.firstLine());
    const end = CLOSER.test(this.texts[this.end - 1]!) ? this.end - 1 : this.end;
    return starts.map((start, index) => this.part(start, start, starts[index + 1] ?? Math.max(end, start + 1)));
  }

  private endOfField(start: number, margin: string): number {
    const column = indentOf(`${margin.replace("-", " ")}.`);
    for (let at = start + 1; at < this.end; at++) {
      const text = this.texts[at]!;
      const indent = indentOf(text);
      // YAML does not indent a list under its key.
      if (indent < 0 || indent > column || (indent === column && DASH.test(text))) continue;
      return indent === column && CLOSER.test(text) ? at + 1 : at;
    }
    return this.end;
  }

  private firstLine(): Block {
    return this.part(this.start, this.start + 1, this.start + 1);
  }

  private part(start: number, inner: number, end: number): Block {
    return new Block(this.texts, this.base, start, inner, end);
  }
}
