import type { Block, Inline, ListItem } from "../story/blocks.ts";
import { Markup, markup } from "./markup.ts";
import { STYLE } from "./style.ts";

/** One file that needs nothing else. Its policy forbids scripts and requests, should an escape ever be missed. */
export function renderHtml(title: string, blocks: Block[], picture: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>
${blocksHtml(blocks, picture)}
</main>
<footer>Written by klogline from the logs alone.</footer>
</body>
</html>
`.source;
}

function blocksHtml(blocks: Block[], picture: Markup): Markup[] {
  return blocks.map((block) => markup`${blockHtml(block, picture)}\n`);
}

function blockHtml(block: Block, picture: Markup): Markup {
  switch (block.kind) {
    case "heading":
      return markup`<h${block.level}>${block.text}</h${block.level}>`;
    case "paragraph":
      return markup`<p>${block.text.map(inlineHtml)}</p>`;
    case "verdict":
      return markup`<p class="verdict">${block.text.map(inlineHtml)}</p>`;
    case "list":
      return markup`<ul>${block.items.map(itemHtml)}</ul>`;
    case "table": {
      const head = block.head.map((cell) => markup`<th>${cell}</th>`);
      const rows = block.rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
      return markup`<div class="wide"><table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
    }
    case "commands":
      return markup`<pre>${block.steps.map(
        ({ purpose, command }) => markup`<span class="muted"># ${purpose.replace(/\s+/g, " ")}</span>\n${command}\n`,
      )}</pre>`;
    case "card":
      return markup`<section>${blocksHtml(block.blocks, picture)}</section>`;
    case "picture":
      return picture;
  }
}

function itemHtml({ number, text, detail }: ListItem): Markup {
  const content = markup`${text.map(inlineHtml)}${detail ? markup`<div class="detail">${detail.map(inlineHtml)}</div>` : ""}`;
  if (number === undefined) return markup`<li>${content}</li>\n`;
  return markup`<li class="evidence" id="evidence-${number}"><span class="number">${number}</span>${content}</li>\n`;
}

function inlineHtml(inline: Inline): Markup {
  if (typeof inline === "string") return markup`${inline}`;
  switch (inline.kind) {
    case "strong":
      return markup`<strong>${inline.text}</strong>`;
    case "code":
      return markup`<code>${inline.text}</code>`;
    case "muted":
      return markup`<span class="muted">${inline.text}</span>`;
    case "lines":
      return markup`<span class="lines">${inline.text}</span>`;
    case "badge":
      return markup`<span class="badge ${inline.tone}">${inline.text}</span>`;
    case "link":
      return markup`<a href="${inline.href}">${inline.text}</a>`;
  }
}
