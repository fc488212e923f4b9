/** Calls `visit` with each line, less its line end, and where it starts. */
export function forEachLine(text: string, visit: (line: string, start: number) => void): void {
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    visit(text.slice(start, text[end - 1] === "\r" ? end - 1 : end), start);
    start = end + 1;
  }
}
