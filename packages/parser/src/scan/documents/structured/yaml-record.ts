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

function kindOf(texts: string[], column: number): string | undefined {
  const text = texts.find((text) => text.startsWith("kind: ", column) && MARGIN.exec(text)![0].length === column);
  return text && /\w+/.exec(text.slice(column + "kind: ".length))?.[0];
}

/** The record as a document of its own, with the lines that are never read left empty. */
function linesToParse(texts: string[], column: number): string[] {
  let unreadIndent = -1;
  return texts.map((text, at) => {
    const indent = indentOf(text);
    if (unreadIndent >= 0 && (indent < 0 || indent > unreadIndent || text.startsWith("- ", unreadIndent))) return "";
    unreadIndent = text.endsWith(":") && UNREAD.test(text) ? indent : -1;
    return at === 0 ? " ".repeat(column) + text.slice(column) : text;
  });
}

/** Parses one record's lines, or as many of them as can be parsed. */
export function readYamlRecord(texts: string[], line: number, records: Records): void {
  const column = MARGIN.exec(texts[0]!)![0].length;
  const kind = kindOf(texts, column);
  if (kind !== undefined && !KINDS_WITH_ENTRIES.has(kind)) {
    records.noteObjects();
    return;
  }
  let lines = linesToParse(texts, column);
  for (let attempt = 0; attempt < MOST_ATTEMPTS && lines.length > 0; attempt++) {
    try {
      // Aliases could make a small text into a huge value. `json` lets a repeated key pass.
      records.read(
        load(lines.join("\n"), { json: true, maxAliases: 20 }),
        Block.of(texts.slice(0, lines.length), line),
      );
      return;
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const brokenAt = Math.min(error.mark?.line ?? 0, lines.length - 1);
      if (kind !== undefined) records.noteObjects();
      records.noteBroken(line + brokenAt);
      lines = lines.slice(0, brokenAt);
    }
  }
}
