import type { FileText } from "./file-text.ts";

const TAIL_BYTES = 1 << 16;

export const CUT_END = "The file ends in the middle of a line, so it may be cut short.";

/** The line without the numbers and ids in which its like differ. */
function masked(line: string): string {
  return line
    .trimEnd()
    .replace(/\w+/g, (word) => (/\d/.test(word) ? "0" : word))
    .replace(/ +/g, " ");
}

function endsInsideQuotes(line: string): boolean {
  return line.replace(/\\./g, "").split('"').length % 2 === 0;
}

/**
 * Programs end every line, but editors and pastes often leave the last one open. So it counts as cut only if it stops
 * inside quotes or inside JSON, or partway through what an earlier line says.
 */
export function endsMidLine(name: string, text: FileText): boolean {
  if (text.read(text.length - 1, text.length)[0] === 0x0a) return false;
  const lines = text
    .read(Math.max(0, text.length - TAIL_BYTES), text.length)
    .toString()
    .split("\n");
  const last = lines.pop()!.trim();
  if (last === "") return false;
  if (name.endsWith(".json") || last.startsWith('{"')) return !/[}\]]$/.test(last);
  const isWhole = lines.length > 0 || text.length <= TAIL_BYTES;
  if (isWhole && endsInsideQuotes(last) && !lines.some(endsInsideQuotes)) return true;
  const start = masked(last);
  const longer = lines.map(masked).filter((line) => line.startsWith(start));
  return longer.length > 0 && !longer.includes(start);
}
