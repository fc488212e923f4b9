import type { NextStep } from "@klogline/parser/model/api/findings";
import { printable } from "./printable.ts";
import type { Block, Inline, ListItem } from "./story/blocks.ts";

/**
 * It is read in terminals too, so only what could be markup is escaped: an underscore inside a word is none, nor is a "<"
 * that starts no tag or an "&" that starts no entity.
 */
const MARKUP = /[\\`*[\]|~$]|<(?=[a-z/!?])|&(?=#?\w+;)|(?<![a-z0-9])_|_(?![a-z0-9])/gi;
/** What would make a heading, a quotation or a list of a line. The backslash goes before the punctuation. */
const BLOCK_START = /^(\d+(?=[.)](?: |$))|(?=[#>+=-]))/;

export function renderMarkdown(blocks: Block[]): string {
  return `${printable(blocksText(blocks))}\n`;
}

function blocksText(blocks: Block[]): string {
  return blocks.map(blockText).filter(Boolean).join("\n\n");
}

function blockText(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `${"#".repeat(block.level)} ${escaped(block.text).replace(/#$/, "\\#")}`;
    case "paragraph":
      return lineText(block.text);
    case "verdict":
      return `> ${lineText(block.text)}`;
    case "list":
      return block.items.map(itemText).join("\n");
    case "table":
      return tableText([block.head, ...block.rows].map((row) => row.map(escaped)));
    case "commands":
      return commandsText(block.steps);
    case "card":
      return blocksText(block.blocks);
    case "picture":
      return "";
  }
}

function escaped(text: string): string {
  return text.replace(/\s+/g, " ").replace(MARKUP, "\\$&");
}

function inlineText(inline: Inline): string {
  if (typeof inline === "string") return escaped(inline);
  if (inline.kind === "strong") return `**${escaped(inline.text.trim())}**`;
  if (inline.kind === "code") return codeText(inline.text);
  if (inline.kind === "lines") return linesText(inline.text);
  if (inline.kind !== "link") return escaped(inline.text);
  return `[${escaped(inline.text)}](${inline.href.replace(/[\s()<>\\]/g, (char) => `%${Buffer.from(char).toString("hex")}`)})`;
}

/** Markdown would drop plain spaces at a line's start, or take four of them for code. */
function linesText(text: string): string {
  return text
    .split("\n")
    .map((line) => "\u00a0".repeat(Math.max(0, line.search(/\S/))) + lineText([line]))
    .join("\n");
}

function lineText(text: Inline[]): string {
  return text.map(inlineText).join("").trim().replace(BLOCK_START, "$1\\");
}

/** A backslash ends a line in the rendered page, but is noise in a terminal; two spaces do the same unseen. */
function itemText({ number, text, detail }: ListItem): string {
  const marker = number === undefined ? "- " : `${number}. `;
  const content = lineText(text) + (detail ? `\n${lineText(detail)}` : "");
  return marker + content.replaceAll("\n", `  \n${" ".repeat(marker.length)}`);
}

function codeText(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 || text === "" ? " " : "";
  return fence + padding + text + padding + fence;
}

/** More backticks than the text has in a row, so that it cannot close them. */
function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

function commandsText(steps: NextStep[]): string {
  const script = steps.map(({ purpose, command }) => `# ${purpose.replace(/\s+/g, " ")}\n${command}`).join("\n");
  const fence = fenceFor(script, 3);
  return `${fence}sh\n${script}\n${fence}`;
}

function tableText([head = [], ...rows]: string[][]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]!.length)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |`)
    .join("\n");
}
