import { printable } from "../printable.ts";

/** HTML or SVG that we wrote. Any other value that is put into `markup` is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = string | number | Markup | Content[];

export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (typeof content === "number") return String(Math.round(content * 10) / 10);
  return printable(content).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
