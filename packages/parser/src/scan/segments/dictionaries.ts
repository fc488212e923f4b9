// Joins the dictionaries of segments into those of a table.
import type { Dictionary } from "../kernel/kernel.ts";
import { type Lists, ListsBuilder } from "../lists.ts";
import type { EntryTable } from "../table.ts";
import { ABSENT, HashIndex } from "./hash-index.ts";

/** The position in `index` of each of a dictionary's runs. `add` is given the bytes of those that are new. */
function join(index: HashIndex, { ends, hashes }: Dictionary, add: (start: number, end: number) => void): Uint32Array {
  const positions = new Uint32Array(ends.length);
  for (let at = 0; at < ends.length; at++) {
    let position = index.get(hashes[2 * at]!, hashes[2 * at + 1]!);
    if (position === ABSENT) {
      position = index.size;
      index.add(hashes[2 * at]!, hashes[2 * at + 1]!, position);
      add(at === 0 ? 0 : ends[at - 1]!, ends[at]!);
    }
    positions[at] = position;
  }
  return positions;
}

export class JoinedValues {
  private readonly texts: string[] = [];
  private readonly index = new HashIndex();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  add(values: Dictionary): Uint32Array {
    return join(this.index, values, (start, end) => {
      this.texts.push(this.decoder.decode(values.content.subarray(start, end)));
    });
  }

  /** By position in the dictionary: the position of the same text among the values so far, or ABSENT. */
  find({ ends, hashes }: Dictionary): Int32Array {
    const positions = new Int32Array(ends.length);
    for (let at = 0; at < ends.length; at++) positions[at] = this.index.get(hashes[2 * at]!, hashes[2 * at + 1]!);
    return positions;
  }

  finish(): string[] {
    this.index.release();
    return this.texts;
  }
}

/** Mentions, or signals. */
export class JoinedCaptures {
  private readonly lists = new ListsBuilder();
  private readonly index = new HashIndex();

  add(runs: Dictionary, valuePositions: Uint32Array): Uint32Array {
    const pairs = new Uint32Array(runs.content.buffer);
    return join(this.index, runs, (start, end) => {
      for (let at = start >> 2; at < end >> 2; at += 2) {
        this.lists.items.push(pairs[at]!);
        this.lists.items.push(valuePositions[pairs[at + 1]!]!);
      }
      this.lists.endRow();
    });
  }

  finish(): Lists {
    this.index.release();
    return this.lists.finish();
  }
}

/** One segment's tokens. Half of them are values too. The rest are seldom looked at twice, and stay bytes. */
export interface PackedTokens {
  /** By token: its position among the values, or its length in `content`, negated. */
  places: Int32Array;
  content: Uint8Array;
}

/** It uses the dictionary up. */
export function packTokens(tokens: Dictionary, values: JoinedValues): PackedTokens {
  const { content, ends } = tokens;
  const places = values.find(tokens);
  let length = 0;
  for (let at = 0, start = 0; at < ends.length; start = ends[at++]!) {
    if (places[at] !== ABSENT) continue;
    content.copyWithin(length, start, ends[at]);
    length += ends[at]! - start;
    places[at] = start - ends[at]!;
  }
  return { places, content: content.slice(0, length) };
}

export function unpackTokens({ places, content }: PackedTokens, values: string[]): string[] {
  const text = new TextDecoder().decode(content);
  const tokens: string[] = [];
  for (let at = 0, start = 0; at < places.length; at++) {
    const place = places[at]!;
    tokens.push(place >= 0 ? values[place]! : text.slice(start, start - place));
    if (place < 0) start -= place;
  }
  return tokens;
}

export function* eachToken({ tokens, values }: Pick<EntryTable, "tokens" | "values">): Generator<string> {
  for (const packed of tokens) yield* unpackTokens(packed, values);
}
