export interface Cued {
  cues: string[];
}

const KEY_LENGTH = 3;

/** Three characters as a number below 2^15. Their low five bits are the same in either case. */
function keyAt(text: string, at: number): number {
  return ((text.charCodeAt(at) & 31) << 10) | ((text.charCodeAt(at + 1) & 31) << 5) | (text.charCodeAt(at + 2) & 31);
}

/** Gives a function that finds, in one pass over a text, the items with a cue in it, ignoring case, in their order. */
export function createCueIndex<T extends Cued>(items: readonly T[]): (text: string) => T[] {
  const cuesByKey = new Array<{ cue: string; position: number }[] | undefined>(1 << 15).fill(undefined);
  items.forEach((item, position) => {
    for (const cue of item.cues) {
      if (cue.length < KEY_LENGTH) throw new Error(`The cue "${cue}" is shorter than ${KEY_LENGTH} characters`);
      const key = keyAt(cue, 0);
      cuesByKey[key] = [...(cuesByKey[key] ?? []), { cue: cue.toLowerCase(), position }];
    }
  });
  return (text) => {
    const lower = text.toLowerCase();
    const positions = new Set<number>();
    for (let at = 0; at <= lower.length - KEY_LENGTH; at++) {
      const candidates = cuesByKey[keyAt(lower, at)];
      if (candidates === undefined) continue;
      for (const { cue, position } of candidates) if (lower.startsWith(cue, at)) positions.add(position);
    }
    return [...positions].sort((a, b) => a - b).map((position) => items[position]!);
  };
}
