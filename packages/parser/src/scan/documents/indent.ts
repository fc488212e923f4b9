const SPACE = 0x20;
const TAB = 0x09;
const TAB_WIDTH = 8;

/** The column of a line's first mark, or -1 for a blank line. */
export function indentOf(text: string): number {
  let column = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === SPACE) column++;
    else if (code === TAB) column += TAB_WIDTH - (column % TAB_WIDTH);
    else return column;
  }
  return -1;
}

/** A line that stands for others, which whoever pasted the text left out. */
export function isElision(text: string): boolean {
  return /^\s*[[(<]?(?:\.{3,}|…|snip)[\])>]?\s*$/.test(text);
}
