import type { Secrecy } from "./keys.ts";

/** How far a value without quotes goes. */
export type Reach =
  /** To the next space. */
  | "word"
  /** To the next pair, as after "password: " in a message. */
  | "phrase"
  /** To the end of its line, as in YAML. */
  | "line"
  /** To the last "@" of its word, as in a URL. */
  | "userinfo";

/** Where a credential may start. */
export interface Place {
  at: number;
  secrecy: Secrecy;
  reach: Reach;
  /** "failed to get token: connection refused" has the form of a pair. */
  mayBeProse?: boolean;
}

/** A quote at any level of escaping, or doubled as in CSV. */
export const QUOTE = String.raw`(?:\\{0,15}["']|"")`;
export const NEWLINE = String.raw`(?:\r?\n|\\n)`;
/** Between two arguments: in a JSON list, in a YAML list or `kubectl describe`, in an audited exec, or on a command line. */
export const ARGUMENT_GAP = String.raw`(?:${QUOTE},\s{0,200}(?=${QUOTE})|${QUOTE}?${NEWLINE} *(?:- )?(?! )|&command=| +(?! ))`;

export function reachOfArgument(lead: string): Reach {
  return /(?:\n|\\n)[ -]*$/.test(lead) ? "line" : "word";
}
