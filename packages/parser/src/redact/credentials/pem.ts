import { type Edit, removal } from "../edit.ts";

const BEGIN = /-{4,5} ?BEGIN [A-Z\d ]{3,40}-{4,5}/g;
const BOUNDARY = /-{4,5} ?(BEGIN|END) [A-Z\d ]{3,40}-{4,5}/;
/** Each line of a block may stand in an envelope many times its size. */
const LONGEST_BLOCK = 1 << 16;
const ESCAPE_OR_RUN = /\\+[nrt]|(?:[A-Za-z\d+/]|\\\/)+={0,2}/g;
const ONLY_BODY = /^[A-Za-z\d+/=\s\\]*$/;
const LINE_END = /^(?:[ \r]*(?:\n|$)|\\+[nr]|\\*")/;
const FULL_LINE = 40;

/**
 * Removes the base64 between a block's first and last line, and leaves the envelopes that stand before each line. A
 * block with no end is taken to last as long as it has full lines.
 */
export function findPemBodies(text: string, edits: Edit[]): void {
  for (const { 0: begin, index } of text.matchAll(BEGIN)) {
    const start = index + begin.length;
    const rest = text.slice(start, start + LONGEST_BLOCK);
    const boundary = BOUNDARY.exec(rest);
    const block = rest.slice(0, boundary?.index);
    const isWhole = boundary?.[1] === "END";
    const isBare = isWhole && ONLY_BODY.test(block);
    const lead = /^(?:\s|\\+[nr])*/.exec(block)![0].length;
    let followsFullLine = false;
    for (const { 0: run, index: at } of block.matchAll(ESCAPE_OR_RUN)) {
      if (run[0] === "\\" && run[1] !== "/") continue;
      const end = at + run.length;
      const isMixed = /[A-Z]/.test(run) && /[a-z\d]/.test(run) && !/[\w.-]/.test(block[end] ?? "");
      const isFull = isMixed && run.length >= FULL_LINE;
      const after = block.slice(end, end + 20);
      // A quote also ends the keys and values of a JSON envelope.
      const endsLine = LINE_END.test(after) && !/^\\*"[:,]/.test(after) && !/[.:-]/.test(block[at - 1] ?? "");
      const isShort = endsLine && (isWhole || followsFullLine) && (followsFullLine || isMixed) && run.length % 4 === 0;
      const isLong = endsLine && isWhole && isMixed && run.length >= 16;
      if (isBare || isFull || isShort || isLong || (at === lead && isMixed && run.length >= 16)) {
        edits.push(removal(start + at, start + end));
      }
      if (isFull || endsLine) followsFullLine = isFull;
    }
  }
}
