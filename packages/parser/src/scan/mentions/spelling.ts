import { FIELD_SYNTAX, FIELDS, type Field } from "./mention.ts";

/** One way in which programs write the names of resources. */
export interface Spelling {
  /** The spelling is tried on a shape whose text holds one of these, ignoring case. */
  cues: string[];
  /** It is not tried on a shape whose text holds one of these. */
  unless?: string[];
  /**
   * A regular expression with no capturing groups of its own. `{pod}` and the other fields capture a value, and `{end}`
   * closes a name that has no quote or bracket after it. What the spellings find in a message joins in one mention,
   * unless they disagree.
   */
  pattern: string;
  /** Every match is a mention of its own. */
  apart?: true;
  /** The pattern captures a `{list}`, in which each match of `item` is a mention that `shares` fields with the first. */
  list?: { item: string; shares: Field[] };
  /** Decoded messages, with «» around each value that must be captured. */
  examples: string[];
  /** Decoded messages that come close and must not match. */
  counterExamples?: string[];
}

export interface Matcher {
  expression: RegExp;
  /** For each capturing group, its position in FIELDS, or -1 for a list. */
  positions: number[];
}

/** A full stop may follow a name, but no more of a name, and no ellipsis. */
const NAME_END = "(?![\\w/…-]|\\.[\\w.])";

export function compilePattern(pattern: string, flags: string): Matcher {
  const positions: number[] = [];
  const source = pattern.replace(/\{([a-z][A-Za-z]+)\}/g, (_, name: string) => {
    if (name === "end") {
      positions.push(FIELDS.indexOf("atEnd"));
      return `${NAME_END}(?:($)|)`;
    }
    positions.push(FIELDS.indexOf(name as Field));
    return name === "list" ? "([^\\]]*?)" : `(${FIELD_SYNTAX[name as Field]})`;
  });
  return { expression: new RegExp(source, flags), positions };
}
