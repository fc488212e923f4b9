// One call site is one format string, unless it only passes on what others say, as event.go and log.go do.

import { HOLE } from "./mask.ts";
import { absorb, isConstant, type ShapeGroup } from "./shape-group.ts";

/** A group is compared with so many of its site's latest patterns. Groups come sorted, so like stands near like. */
const COMPARED = 12;
const DISTINCTIVE_OPENING = 3;

/** The words that both have, in order, with a hole wherever either has more. */
function align(a: string[], b: string[]): string[] {
  const width = b.length + 1;
  const common = new Uint8Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const at = i * width + j;
      common[at] = a[i] === b[j] ? common[at + width + 1]! + 1 : Math.max(common[at + width]!, common[at + 1]!);
    }
  }
  const words: string[] = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const isShared = a[i] === b[j];
    const word = isShared ? a[i]! : HOLE;
    if (word !== HOLE || words.at(-1) !== HOLE) words.push(word);
    const skipsA = j === b.length || (i < a.length && common[(i + 1) * width + j]! >= common[i * width + j + 1]!);
    if (isShared || skipsA) i++;
    if (isShared || !skipsA) j++;
  }
  return words;
}

/** They open with the same phrase, differ in one word, or share most of their words. */
function areAlike(a: string[], b: string[]): boolean {
  const differsAt = a.findIndex((word, at) => word !== b[at]);
  const opening = a.slice(0, differsAt < 0 ? a.length : differsAt);
  if (opening.length >= DISTINCTIVE_OPENING || opening.filter((word) => word.endsWith(":")).length > 1) return true;
  if (opening.length === a.length && opening[0]?.endsWith(":")) return true;
  const shared = a.filter((word) => b.includes(word)).length;
  if (opening.length > 0 && a.length === b.length && shared === a.length - 1) return true;
  return shared >= 2 && shared > 0.6 * (opening.length > 0 ? Math.min : Math.max)(a.length, b.length);
}

/** Joins the groups of one family that has a call site. */
export function joinBySite(groups: ShapeGroup[]): ShapeGroup[] {
  const joined: { group: ShapeGroup; constants: string[] }[] = [];
  for (const group of groups) {
    const constants = group.words.filter(isConstant);
    const match = joined.slice(-COMPARED).findLast((other) => areAlike(other.constants, constants));
    if (match === undefined) {
      joined.push({ group, constants });
      continue;
    }
    absorb(match.group, group);
    match.group.words = align(match.group.words, group.words);
    match.constants = match.group.words.filter(isConstant);
  }
  return joined.map(({ group }) => group);
}
