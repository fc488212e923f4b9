// A pattern or a cause with the values of one real entry in place of its masks.
import type { ExamplePart } from "@klogline/parser/model/api/groups";
import { SLOT } from "@klogline/parser/scan/table";
import { partsOfCause, piecesOfCause } from "./fields/variable-parts.ts";

const EXAMPLE_CHARS = 1000;

/** The start of a message, on one line. */
export function firstLineOf(message: string): string {
  return message.trimStart().slice(0, EXAMPLE_CHARS).split("\n", 1)[0]!.trim().replace(/\s+/g, " ");
}

/** The message's first line, in which all that the template does not spell out is variable. */
export function exampleOfPattern(template: string, message: string): ExamplePart[] {
  const line = firstLineOf(message);
  const pieces = template.split(SLOT);
  const parts: ExamplePart[] = [];
  let end = 0;
  for (const [position, piece] of pieces.entries()) {
    const closes = position > 0 && position === pieces.length - 1;
    const start = closes ? line.lastIndexOf(piece) : line.indexOf(piece, end);
    if (start < end || piece === "") continue;
    parts.push({ text: line.slice(end, start), variable: true }, { text: piece, variable: false });
    end = start + piece.length;
  }
  parts.push({ text: line.slice(end), variable: end > 0 });
  return parts.filter(({ text }) => text !== "");
}

/** The cause as this message words it. A cause with no word of its own gives way to the whole line. */
export function exampleOfCause(cause: string, message: string): ExamplePart[] {
  const pieces = cause.split(SLOT);
  if (pieces.length === 1) return [{ text: cause, variable: false }];
  const values = /\p{L}{2}/u.test(pieces.join(" ")) ? partsOfCause(piecesOfCause(cause), message) : [];
  if (values.length !== pieces.length - 1) return exampleOfPattern(cause.replace(/^\W*$/, SLOT), message);
  return pieces
    .flatMap((text, at) => [
      { text, variable: false },
      { text: values[at]?.slice(0, EXAMPLE_CHARS) ?? "", variable: true },
    ])
    .filter(({ text }) => text !== "");
}
