/** A part of a text, from `start` to `end`, with the lines around it. */
export interface Window {
  text: string;
  start: number;
  end: number;
}

const WINDOW_LENGTH = 1 << 21;
/** Enough for a PEM block, or for the next pieces of a split line. */
const MARGIN_LENGTH = 1 << 16;

/** The start of a line that lies a margin or more before `end`. */
function marginBefore(text: string, end: number): number {
  return end <= MARGIN_LENGTH ? 0 : text.lastIndexOf("\n", end - MARGIN_LENGTH) + 1;
}

/** Cuts a text at line ends into windows, so that what spans lines is seen whole although the text never is. */
export function* windowsOf(pieces: Iterable<string>): Generator<Window> {
  let text = "";
  let start = 0;
  for (const piece of pieces) {
    text += piece;
    const end = text.length - start < WINDOW_LENGTH ? start : marginBefore(text, text.length);
    if (end <= start) continue;
    yield { text, start, end };
    const kept = marginBefore(text, end);
    text = text.slice(kept);
    start = end - kept;
  }
  if (text.length > start) yield { text, start, end: text.length };
}
