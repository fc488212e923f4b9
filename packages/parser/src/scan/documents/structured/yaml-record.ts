import { YAMLException } from "js-yaml";
import { indentOf, isElision } from "../indent.ts";
import { Block } from "./block.ts";
import { AliasError, type Anchors, parseYaml } from "./yaml-value.ts";

/** The lines of one record. */
export interface YamlText {
  texts: string[];
  line: number;
}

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

/** The positions of the lines that are worth parsing. */
function linesToParse(texts: string[]): number[] {
  // In a double-spaced paste, blank lines would put line breaks into folded messages.
  const keepsBlanks = indentOf(texts[1] ?? "") >= 0;
  const kept: number[] = [];
  let unreadIndent = -1;
  texts.forEach((text, at) => {
    const indent = indentOf(text);
    if (indent < 0 ? !keepsBlanks : isElision(text) || (unreadIndent >= 0 && indent > unreadIndent)) return;
    if (indent >= 0) unreadIndent = text.endsWith(":") && UNREAD.test(text) ? indent : -1;
    kept.push(at);
  });
  return kept;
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

/** Parses one record's lines, or as many of them as can be parsed. */
export function readYamlRecord({ texts, line }: YamlText, anchors: Anchors): YamlRecord {
  const column = MARGIN.exec(texts[0]!)![0].length;
  const isFlow = texts[0]![column] === "{";
  let kept = linesToParse(texts);
  let brokenLine: number | undefined;
  for (let attempt = 0; attempt < MOST_ATTEMPTS && kept.length > 0; attempt++) {
    // An element of a list is parsed without its dash.
    const yaml =
      " ".repeat(column) +
      kept
        .map((at) => texts[at])
        .join("\n")
        .slice(column);
    const block = new Block(line, line + kept.findLast((at) => indentOf(texts[at]!) >= 0)!);
    const closers = isFlow ? missingClosers(yaml) : "";
    block.isCut = attempt > 0 || closers !== "" || texts.some(isElision);
    try {
      const lines = kept.map((at) => line + at);
      const value = parseYaml(yaml + closers, lines, anchors, block);
      return { value, block, brokenLine: brokenLine ?? (closers === "" ? undefined : block.lastLine) };
    } catch (error) {
      if (!(error instanceof YAMLException || error instanceof AliasError)) throw error;
      const broken = Math.min(error instanceof AliasError ? error.row : (error.mark?.line ?? 0), kept.length - 1);
      brokenLine ??= line + kept[broken]!;
      kept = kept.slice(0, broken);
    }
  }
  return { value: undefined, block: new Block(line), brokenLine };
}
