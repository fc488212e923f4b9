// Joins the dictionaries of segments into those of a table.
import type { Dictionary } from "../kernel/kernel.ts";
import { ListsBuilder } from "../lists.ts";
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
  readonly texts: string[] = [];
  private readonly index = new HashIndex();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  add(values: Dictionary): Uint32Array {
    return join(this.index, values, (start, end) => {
      this.texts.push(this.decoder.decode(values.content.subarray(start, end)));
    });
  }
}

/** Mentions, or signals. */
export class JoinedCaptures {
  readonly lists = new ListsBuilder();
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
}

/** Tokens are many, and most are never looked at twice, so they stay bytes until they are asked for. */
export function* decodeTokens(dictionaries: Pick<Dictionary, "content" | "ends">[]): Generator<string> {
  const decoder = new TextDecoder();
  for (const { content, ends } of dictionaries) {
    const text = decoder.decode(content);
    for (let at = 0; at < ends.length; at++) yield text.slice(at === 0 ? 0 : ends[at - 1], ends[at]);
  }
}
