import { editsInCsv } from "./csv.ts";
import { editsInCutTop } from "./cut-top.ts";
import { editsInDescribed } from "./described.ts";
import { editsInJson } from "./json.ts";
import type { Blanked, Edit } from "./nesting.ts";
import { editsInYaml } from "./yaml.ts";

export { mayHoldSecrets } from "./marker.ts";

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

/** In this order: a CSV cell may hold any of the others, and YAML's last-applied annotation is JSON but one value. */
const FINDERS = [editsInCsv, editsInYaml, editsInJson, editsInCutTop, editsInDescribed];

/** Replaces the values of the Secret objects in a text. Every line stays where it was. */
export function blankSecrets(original: string): Blanked {
  let [text, blanked] = [original, 0];
  for (const find of FINDERS) {
    const result = applyEdits(text, find(text, blankSecrets));
    text = result.text;
    blanked += result.blanked;
  }
  return { text, blanked };
}
