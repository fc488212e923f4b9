import { load, YAMLException } from "js-yaml";
import { indentOf } from "../indent.ts";
import { KINDS_WITH_ENTRIES } from "../kubernetes/objects.ts";
import { Block } from "./block.ts";
import type { Records } from "./records.ts";

const MARGIN = /^\s*(?:- +)?/;
/** Most of an object's bulk, and never read. */
const UNREAD = /^\s*(?:managedFields|annotations|images|env|volumeMounts|affinity|tolerations|template):$/;
/** A broken line is dropped with all that follows it, which may leave a quote open further up. */
const MOST_ATTEMPTS = 3;
/** `json` lets a repeated key pass. Aliases could make a small text into a huge value. */
const OPTIONS = { json: true, maxAliases: 20 };

function kindOf(texts: string[], column: number): string | undefined {
  const text = texts.find((text) => text.startsWith("kind: ", column) && MARGIN.exec(text)![0].length === column);
  return text && /\w+/.exec(text.slice(column + "kind: ".length))?.[0];
}

/** The positions of the lines that are worth parsing. A blank one would put a line break into a folded message. */
function linesToParse(texts: string[]): number[] {
  const kept: number[] = [];
  let unreadIndent = -1;
  texts.forEach((text, at) => {
    const indent = indentOf(text);
    if (indent < 0 || (unreadIndent >= 0 && (indent > unreadIndent || text.startsWith("- ", unreadIndent)))) return;
    unreadIndent = text.endsWith(":") && UNREAD.test(text) ? indent : -1;
    kept.push(at);
  });
  return kept;
}

/** Parses one record's lines, or as many of them as can be parsed. */
export function readYamlRecord(texts: string[], line: number, records: Records): void {
  const column = MARGIN.exec(texts[0]!)![0].length;
  const kind = kindOf(texts, column);
  if (kind !== undefined && !KINDS_WITH_ENTRIES.has(kind)) {
    records.noteObjects();
    return;
  }
  let kept = linesToParse(texts);
  let end = texts.length;
  for (let attempt = 0; attempt < MOST_ATTEMPTS && kept.length > 0; attempt++) {
    // An element of a list is parsed without its dash.
    const yaml =
      " ".repeat(column) +
      kept
        .map((at) => texts[at])
        .join("\n")
        .slice(column);
    try {
      records.read(load(yaml, OPTIONS), Block.of(texts.slice(0, end), line));
      return;
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const broken = Math.min(error.mark?.line ?? 0, kept.length - 1);
      end = kept[broken]!;
      kept = kept.slice(0, broken);
      if (kind !== undefined) records.noteObjects();
      records.noteBroken(line + end);
    }
  }
}
