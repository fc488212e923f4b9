import type { EntryTable } from "./table.ts";

/** One segment's tokens. Half of them are values too. The rest are seldom looked at twice, and stay bytes. */
export interface PackedTokens {
  /** By token: its position among the values, or its length in `content`, negated. */
  places: Int32Array;
  content: Uint8Array;
}

export function unpackTokens({ places, content }: PackedTokens, values: string[]): string[] {
  const text = new TextDecoder().decode(content);
  const tokens: string[] = [];
  for (let at = 0, start = 0, { length } = places; at < length; at++) {
    const place = places[at]!;
    tokens.push(place >= 0 ? values[place]! : text.slice(start, start - place));
    if (place < 0) start -= place;
  }
  return tokens;
}

export function* eachToken({ tokens, values }: Pick<EntryTable, "tokens" | "values">): Generator<string> {
  for (const packed of tokens) yield* unpackTokens(packed, values);
}
