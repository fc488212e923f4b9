import type { NextStep } from "@klogline/parser/model/api/findings";

/*
 * A post-mortem before it has a format. Every string in it is plain text, whoever wrote it, and each renderer escapes
 * all of them: the story cannot forget to.
 */

export type Inline =
  | string
  | { kind: "strong" | "muted" | "code"; text: string }
  /** What a person wrote, which keeps its lines and their indentation. */
  | { kind: "lines"; text: string }
  | { kind: "badge"; text: string; tone: "error" | "warning" | "plain" }
  | { kind: "link"; text: string; href: string };

export interface ListItem {
  /** Of a piece of evidence, which keeps its number throughout the report. */
  number?: number;
  text: Inline[];
  /** A second line. */
  detail?: Inline[];
}

export type Block =
  | { kind: "heading"; level: 1 | 2 | 3; text: string }
  | { kind: "paragraph" | "verdict"; text: Inline[] }
  | { kind: "list"; items: ListItem[] }
  | { kind: "table"; head: string[]; rows: string[][] }
  | { kind: "commands"; steps: NextStep[] }
  | { kind: "card"; blocks: Block[] }
  | { kind: "picture" };

const QUOTED_CHARS = 400;

export function strong(text: string): Inline {
  return { kind: "strong", text };
}

export function muted(text: string): Inline {
  return { kind: "muted", text };
}

export function lines(text: string): Inline {
  return { kind: "lines", text: text.trim().replace(/\r\n?/g, "\n") };
}

/** Text from a log, on one line and cut in the middle: a wrapped error gives its cause last. */
export function quoted(text: string): Inline {
  const line = text.replace(/\s+/g, " ").trim();
  const half = QUOTED_CHARS / 2;
  return { kind: "code", text: line.length <= QUOTED_CHARS ? line : `${line.slice(0, half)} … ${line.slice(-half)}` };
}

export function paragraph(...text: Inline[]): Block {
  return { kind: "paragraph", text };
}

/** Nothing, if there is nothing to put under the heading. */
export function section(title: string, blocks: Block[]): Block[] {
  const filled = blocks.filter((block) => block.kind !== "list" || block.items.length > 0);
  return filled.length === 0 ? [] : [{ kind: "heading", level: 2, text: title }, ...filled];
}
