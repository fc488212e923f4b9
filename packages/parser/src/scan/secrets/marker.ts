import { DESCRIBED_MARKER } from "./described.ts";

/** A quote in YAML or JSON, in JSON that is quoted inside a string, or in a CSV cell. */
const QUOTE = String.raw`(?:\\{0,7}["']){0,2}`;
const KIND_MARKER = new RegExp(
  String.raw`(?<=(?:\b|\\n)kind${QUOTE}[ \t]{0,8}:[ \t]{0,8}${QUOTE})Secret(?:List)?\b`,
  "y",
);
/** kubectl prints `data` before `kind`, so a Secret that is cut short may have only this. */
const DATA_MARKER = new RegExp(
  String.raw`apiVersion${QUOTE}: ?${QUOTE}v1${QUOTE},?(?:[\s>]|\\{1,4}[nr]){0,80}${QUOTE}(?:data|stringData)${QUOTE}:`,
);

/** A text with none of these cues holds no Secret. The kind's marker lies within so many characters of its cue. */
export const KIND_CUE = "Secret";
export const KIND_REACH = 64;
export const OTHER_CUES = [DESCRIBED_MARKER, "questObject", "apiVersion:", 'apiVersion"', "apiVersion\\"];

/** Whether the text has a Secret's kind, its start, its description, or an audited request to change one: a patch has no kind. */
export function mayHoldSecrets(text: string): boolean {
  for (let at = text.indexOf(KIND_CUE); at >= 0; at = text.indexOf(KIND_CUE, at + 1)) {
    KIND_MARKER.lastIndex = at;
    if (KIND_MARKER.test(text)) return true;
  }
  if (DATA_MARKER.test(text)) return true;
  if (text.includes(DESCRIBED_MARKER) && text.includes("====")) return true;
  return text.includes("questObject") && /resource[\\"]{0,4}: ?[\\"]{0,4}secrets\b/.test(text);
}
