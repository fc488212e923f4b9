/*
 * A search reads the original text, and must still find what only the decoded message has. Decoding changes little:
 * what it does beyond the unstable characters is noted for each shape, so that a search decodes few entries.
 */

/** Characters that decoding commonly adds or changes. */
const UNSTABLE = /[^ -~]|["=\\<>&'/]/;

export interface Differences {
  /** The message has a word that the body spells otherwise, as with an escaped letter. */
  respells: boolean;
  /** Words that follow another word in the message than in the body, as when a field between them was dropped. */
  movedWords: string[];
}

/** The pieces of a message that, as a rule, also stand in its body. */
export function stablePieces(text: string): string[] {
  return text.split(UNSTABLE).map((piece) => piece.trim());
}

/** Where a message has the text, its body has all of one of these lists: its runs outside ASCII, or an escape. */
export function spellingsOutsideAscii(text: string): string[][] {
  const runs = text.match(/[^\0-\x7f]+/g);
  return runs ? [runs, ["\\u"], ["\\x"]] : [[]];
}

/** Undefined where the rule holds, as it mostly does. Variable tokens are "0" in both texts. */
export function differencesOf(body: string, message: string): Differences | undefined {
  if (body.includes(message)) return undefined;
  const strays = stablePieces(message)
    .filter((piece) => !body.includes(piece))
    .map((piece) => piece.split(" "));
  if (strays.length === 0) return undefined;
  return {
    respells: strays.flat().some((word) => !body.includes(word)),
    movedWords: strays.flatMap((words) => words.slice(1)).map((word) => word.toLowerCase()),
  };
}

/** Whether a text could match across the place where one of these words was moved to. */
export function spansMovedWord(text: string, movedWords: string[]): boolean {
  const later = text.toLowerCase().split(" ").slice(1);
  // What stood in the place of a "0" is unknown.
  return later.some((word) => movedWords.some((moved) => moved.includes("0") || moved.startsWith(word)));
}
