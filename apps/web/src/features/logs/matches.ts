import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { searchRegex } from "@klogline/parser/model/search-regex";

const MOST_MATCHES = 50;

/** What to highlight: text in any case, and regular expressions as written. */
export interface Sought {
  texts: string[];
  expressions: string[];
}

/** By character of the message, 1 where it is part of a match. With expressions, this may never return. */
export function matchedCharacters(message: string, { texts, expressions }: Sought): Uint8Array {
  const literal = (text: string): RegExp => new RegExp(escapeRegex(text), "gi");
  const matched = new Uint8Array(message.length);
  for (const matcher of [...texts.map(literal), ...expressions.map((source) => searchRegex(source, "gm"))]) {
    let count = 0;
    for (const match of message.matchAll(matcher)) {
      matched.fill(1, match.index, match.index + match[0].length);
      if (match[0] !== "" && ++count === MOST_MATCHES) break;
    }
  }
  return matched;
}
