import type { PathStep } from "../../../kubernetes/cluster/path.ts";
import type { Lines } from "../entry.ts";
import { indentOf } from "../indent.ts";
import { closingQuote, parseJson } from "../json-text.ts";

const JSON_MARK = /["{}[\],]|[^\s"{}[\],:]+/g;

/** The lines of one value in a document, and of its parts. A field's lines start at its key. */
export class Block implements Lines {
  /** Some of the value's lines are missing, so a field that it lacks may have been there. */
  isCut = false;
  private parts: Map<PathStep, Block> | undefined;
  /** Lines of JSON whose parts have not been looked for yet. Most records are never asked. */
  private json: readonly string[] | undefined;

  constructor(
    readonly line: number,
    public lastLine = line,
  ) {}

  /** Of a value in JSON, or in text that has no parts. */
  static of(texts: readonly string[], line: number): Block {
    const block = new Block(
      line,
      line +
        Math.max(
          texts.findLastIndex((text) => indentOf(text) >= 0),
          0,
        ),
    );
    if (block.lastLine > line) block.json = texts;
    return block;
  }

  /** A part that ends later extends this block. */
  add(step: PathStep, part: Block): Block {
    this.parts ??= new Map();
    this.parts.set(step, part);
    this.lastLine = Math.max(this.lastLine, part.lastLine);
    return part;
  }

  /** A part that cannot be found, as in minified JSON, is given the first line of the whole. */
  field(step: PathStep): Block {
    const { json } = this;
    this.json = undefined;
    if (json) findJsonParts(json, this);
    return this.parts?.get(step) ?? new Block(this.line);
  }

  /** The blocks of a list's first `count` elements. */
  items(count: number): Block[] {
    return Array.from({ length: count }, (_, at) => this.field(at));
  }
}

/** JSON.parse tells no positions. This follows the brackets and keys of text that it has accepted. */
function findJsonParts(texts: readonly string[], root: Block): void {
  const open: { block: Block; isList: boolean; count: number; keyed: Block | undefined }[] = [];
  texts.forEach((text, offset) => {
    const line = root.line + offset;
    JSON_MARK.lastIndex = 0;
    for (let match = JSON_MARK.exec(text); match; match = JSON_MARK.exec(text)) {
      const [mark] = match;
      const parent = open.at(-1);
      if (mark === '"') JSON_MARK.lastIndex = closingQuote(text, match.index) + 1 || text.length;
      if (mark === "}" || mark === "]") {
        if (parent) open.pop()!.block.lastLine = line;
      } else if (mark === ",") {
        if (parent) parent.keyed = undefined;
      } else if (parent && !parent.isList && !parent.keyed) {
        const key = text.slice(match.index, JSON_MARK.lastIndex);
        parent.keyed = parent.block.add(
          key.includes("\\") ? String(parseJson(key)) : key.slice(1, -1),
          new Block(line),
        );
      } else {
        const block = parent ? (parent.keyed ?? parent.block.add(parent.count++, new Block(line))) : root;
        if (mark === "{" || mark === "[") open.push({ block, isList: mark === "[", count: 0, keyed: undefined });
      }
    }
  });
  for (const { block } of open) block.lastLine = root.lastLine;
}
