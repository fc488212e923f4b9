import { DESCRIBED_MARKER } from "./described.ts";

/** What stands before "Secret" in YAML, in JSON, and in JSON that is quoted inside a string. */
const KIND_MARKER = /(?<=\bkind\\{0,3}["']?[ \t]{0,8}:[ \t]{0,8}\\{0,3}["']?)Secret(?:List)?\b/y;

/** A text with none of these cues holds no Secret. The kind's marker lies within so many characters of its cue. */
export const KIND_CUE = "Secret";
export const KIND_REACH = 64;
export const OTHER_CUES = [DESCRIBED_MARKER, "questObject"];

/** Whether the text has a Secret's kind marker, its description, or an audited request to change one: a patch has no kind. */
export function mayHoldSecrets(text: string): boolean {
  for (let at = text.indexOf(KIND_CUE); at >= 0; at = text.indexOf(KIND_CUE, at + 1)) {
    KIND_MARKER.lastIndex = at;
    if (KIND_MARKER.test(text)) return true;
  }
  if (text.includes(DESCRIBED_MARKER) && text.includes("====")) return true;
  return text.includes("questObject") && /resource\\?"?: ?\\?"?secrets\b/.test(text);
}
