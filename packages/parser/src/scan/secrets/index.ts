import { editsInDescribed } from "./described.ts";
import { editsInJson } from "./json.ts";
import type { Edit } from "./nesting.ts";
import { editsInYaml } from "./yaml.ts";

export { mayHoldSecrets } from "./marker.ts";

export interface Blanked {
  text: string;
  /** How many values were replaced. */
  blanked: number;
}

function applyEdits(text: string, edits: Edit[]): Blanked {
  const pieces: string[] = [];
  let blanked = 0;
  let at = 0;
  for (const edit of edits) {
    pieces.push(text.slice(at, edit.start), edit.text);
    blanked += edit.values;
    at = edit.end;
  }
  return { text: pieces.join("") + text.slice(at), blanked };
}

/** Replaces the values of the Secret objects in a text. Every line stays where it was. */
export function blankSecrets(text: string): Blanked {
  // YAML goes first, since its last-applied annotation is JSON, and counts as one value.
  const yaml = applyEdits(text, editsInYaml(text));
  const json = applyEdits(yaml.text, editsInJson(yaml.text, blankSecrets));
  const described = applyEdits(json.text, editsInDescribed(json.text));
  return { text: described.text, blanked: yaml.blanked + json.blanked + described.blanked };
}
