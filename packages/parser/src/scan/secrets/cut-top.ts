//   password: aHVudGVyMg==
// kind: Secret
import { BLANK, type Edit } from "./nesting.ts";

const KIND_LINE = /^( *)"?kind"?: "?Secret"?,?\r?$/gm;
const BASE64_PAIR = /^( +)"?[\w.-]+"?: "?([A-Za-z\d+/]+={0,2})"?,?\r?$/d;
const END_OF_DATA = /^ *(?:\},|"?immutable"?: \w+,?)\r?$/;
const OPENS_MAPPING = /:(?: \{)?\r?$/;

/** Blanks the values above a Secret's kind where `tail` or a paste has cut off the `data` line. */
export function editsInCutTop(text: string): Edit[] {
  return [...text.matchAll(KIND_LINE)].flatMap(({ 1: indent = "", index }) => {
    const edits: Edit[] = [];
    for (let end = index - 1; end > 0; ) {
      const start = text.lastIndexOf("\n", end - 1) + 1;
      const line = text.slice(start, end);
      end = start - 1;
      if (edits.length === 0 && END_OF_DATA.test(line)) continue;
      const pair = BASE64_PAIR.exec(line);
      // Values under another key, such as `labels`, are no data.
      if (!pair || pair[1]!.length <= indent.length) return OPENS_MAPPING.test(line) || pair ? [] : edits.reverse();
      const [from, to] = pair.indices![2]!;
      edits.push({ start: start + from, end: start + to, text: BLANK, values: 1 });
    }
    return edits.reverse();
  });
}
