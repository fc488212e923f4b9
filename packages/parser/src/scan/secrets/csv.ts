// 2024-03-05T10:11:12Z,"{""kind"":""Secret"",""data"":{""password"":""aHVudGVyMg==""}}"
import { mayHoldSecrets } from "./marker.ts";
import type { Blanker, Edit } from "./nesting.ts";

/** Where the cell whose content starts at `start` has its closing quote, or the end of a text that is cut short. */
function endOfCell(text: string, start: number): number {
  let at = text.indexOf('"', start);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at < 0 ? text.length : at;
}

/** Blanks the Secrets in quoted cells, which double their quotes and may span lines. */
export function editsInCsv(text: string, blankQuoted: Blanker): Edit[] {
  const edits: Edit[] = [];
  const opening = /"(?<=(?:^|[,;\t])")/gm;
  while (opening.test(text)) {
    const start = opening.lastIndex;
    const end = endOfCell(text, start);
    const cell = text.slice(start, end);
    if (!/^[,;\t\r\n]?$/.test(text.charAt(end + 1))) continue;
    opening.lastIndex = end + 1;
    if (!/["\n]/.test(cell) || !mayHoldSecrets(cell)) continue;
    const inner = blankQuoted(cell.replaceAll('""', '"'));
    if (inner.blanked > 0) edits.push({ start, end, text: inner.text.replaceAll('"', '""'), values: inner.blanked });
  }
  return edits;
}
