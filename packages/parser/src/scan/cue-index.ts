export interface Cued {
  cues: string[];
}

interface Cue {
  text: string;
  /** Of its item. */
  position: number;
}

const KEY_LENGTH = 3;
const KEY_MASK = (1 << 15) - 1;

/** Adds a character to a key, which is the low five bits of the last three. They are the same in either case. */
function extend(key: number, code: number): number {
  return ((key << 5) | (code & 31)) & KEY_MASK;
}

function endsAt(text: string, end: number, cue: string): boolean {
  if (end < cue.length) return false;
  for (let at = 0; at < cue.length; at++)
    if (text.charCodeAt(end - cue.length + at) !== cue.charCodeAt(at)) return false;
  return true;
}

/** Gives a function that finds, in one pass over a text, the items with a cue in it, ignoring case, in their order. */
export function createCueIndex<T extends Cued>(items: readonly T[]): (text: string) => T[] {
  const groups: Cue[][] = [[]];
  const groupOfKey = new Uint16Array(KEY_MASK + 1);
  items.forEach((item, position) => {
    for (const cue of item.cues) {
      if (cue.length < KEY_LENGTH) throw new Error(`The cue "${cue}" is shorter than ${KEY_LENGTH} characters`);
      const key = [...cue.slice(-KEY_LENGTH)].reduce((sum, character) => extend(sum, character.charCodeAt(0)), 0);
      groupOfKey[key] ||= groups.push([]) - 1;
      groups[groupOfKey[key]!]!.push({ text: cue.toLowerCase(), position });
    }
  });
  return (text) => {
    const lower = text.toLowerCase();
    const positions: number[] = [];
    for (let end = 1, key = 0; end <= lower.length; end++) {
      key = extend(key, lower.charCodeAt(end - 1));
      if (groupOfKey[key] === 0) continue;
      for (const { text: cue, position } of groups[groupOfKey[key]!]!) {
        if (endsAt(lower, end, cue) && !positions.includes(position)) positions.push(position);
      }
    }
    return positions.sort((a, b) => a - b).map((position) => items[position]!);
  };
}
