import { indentOf } from "../indent.ts";
import { Block } from "./block.ts";
import { parseBlockStyle } from "./yaml-block-style.ts";
import { AliasError, type Anchors, isYamlError, parseYaml } from "./yaml-value.ts";

export interface YamlRecord {
  value: unknown;
  block: Block;
  /** The first line that could not be read. */
  brokenLine: number | undefined;
}

const MARGIN = /^\s*(?:- +)?/;
/** Much of an object's bulk, and of no use in an incident: who owns each field, and a custom kind's schema. */
const UNREAD = /^\s*(?:fieldsV1|openAPIV3Schema):$/;
/** A broken line is dropped with all that follows it, which may leave a quote open further up. */
const MOST_ATTEMPTS = 3;

/** Gathers the lines of one record that are worth parsing. */
export class YamlText {
  readonly rows: string[];
  /** By row: its line in the file. */
  readonly lines: number[];
  readonly isFlow: boolean;
  hasElision = false;
  private keepsBlanks = true;
  private unreadIndent = -1;

  constructor(text: string, line: number) {
    // An element of a list is parsed without its dash.
    const column = MARGIN.exec(text)![0].length;
    this.rows = [" ".repeat(column) + text.slice(column)];
    this.lines = [line];
    this.isFlow = text[column] === "{";
  }

  /** `indent` is -1 for a blank line. */
  add(text: string, indent: number, line: number): void {
    // In a double-spaced paste, blank lines would put line breaks into folded messages.
    if (indent < 0 && line === this.lines[0]! + 1) this.keepsBlanks = false;
    if (indent < 0 ? !this.keepsBlanks : this.unreadIndent >= 0 && indent > this.unreadIndent) return;
    if (indent >= 0) this.unreadIndent = text.endsWith(":") && UNREAD.test(text) ? indent : -1;
    this.rows.push(text);
    this.lines.push(line);
  }
}

/** The brackets that are still open at the end of YAML in flow style, in the order in which to close them. */
function missingClosers(yaml: string): string {
  const due: string[] = [];
  for (const [mark] of yaml.matchAll(/"(?:[^"\\]|\\[\s\S])*"|[{}[\]]/g)) {
    if (mark === "{" || mark === "[") due.push(mark === "{" ? "}" : "]");
    else if (mark === due.at(-1)) due.pop();
  }
  return due.reverse().join("");
}

function parseRows(rows: string[], lines: number[], closers: string, anchors: Anchors): Omit<YamlRecord, "brokenLine"> {
  const newBlock = (): Block => new Block(lines[0]!, lines[rows.findLastIndex((row) => indentOf(row) >= 0)]);
  let block = newBlock();
  const value = parseBlockStyle(rows, lines, block);
  if (value !== undefined) {
    anchors.readLength += rows.reduce((sum, row) => sum + row.length, 0);
    return { value, block };
  }
  block = newBlock();
  return { value: parseYaml(rows.join("\n") + closers, lines, anchors, block), block };
}

/** Parses one record's lines, or as many of them as can be parsed. */
export function readYamlRecord(text: YamlText, anchors: Anchors): YamlRecord {
  let { rows, lines } = text;
  let brokenLine: number | undefined;
  for (let attempt = 0; attempt < MOST_ATTEMPTS && rows.length > 0; attempt++) {
    const closers = text.isFlow ? missingClosers(rows.join("\n")) : "";
    try {
      const { value, block } = parseRows(rows, lines, closers, anchors);
      block.isCut = attempt > 0 || closers !== "" || text.hasElision;
      return { value, block, brokenLine: brokenLine ?? (closers === "" ? undefined : block.lastLine) };
    } catch (error) {
      if (!isYamlError(error)) throw error;
      const broken = Math.min(error instanceof AliasError ? error.row : (error.mark?.line ?? 0), rows.length - 1);
      brokenLine ??= lines[broken];
      [rows, lines] = [rows.slice(0, broken), lines.slice(0, broken)];
    }
  }
  return { value: undefined, block: new Block(text.lines[0]!), brokenLine };
}
