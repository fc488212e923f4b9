// Which Service a mistyped host, a variable's name or a URL's path is meant to name.

/** Words that say what a thing is, and not which. */
const FILLER = /service|svc|address|addr|endpoint|host(?:name)?|server|ur[il]\b|api|port\b/g;
/** From here on, two names are taken to mean the same. */
export const ALIKE = 0.7;

function pairsOf(name: string): string[] {
  const letters = name
    .toLowerCase()
    .replace(FILLER, "")
    .replace(/[^a-z\d]/g, "");
  return Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2));
}

/** From 0 to 1: the Sørensen–Dice coefficient of the names' pairs of letters. */
export function likeness(a: string, b: string): number {
  const [own, others] = [new Set(pairsOf(a)), new Set(pairsOf(b))];
  const common = [...own].filter((pair) => others.has(pair)).length;
  return common === 0 ? 0 : (2 * common) / (own.size + others.size);
}

/** A prefix that most of the names have, such as a release's. It tells none of them apart. */
function commonPrefix(names: string[]): string {
  const prefixes = names.map((name) => name.slice(0, name.indexOf("-") + 1)).sort();
  const middle = prefixes[prefixes.length >> 1] ?? "";
  return prefixes.filter((each) => each === middle).length > Math.max(names.length / 2, 2) ? middle : "";
}

/** The one of the items whose name is most like one of the words. Undefined if none is alike, or two are equally. */
export function mostAlike<Item extends { name: string }>(items: Item[], words: string[]): Item | undefined {
  const prefix = commonPrefix(items.map(({ name }) => name));
  const short = (name: string): string => (name.startsWith(prefix) ? name.slice(prefix.length) : name);
  const [best, second] = items
    .map((item) => ({ item, score: Math.max(0, ...words.map((word) => likeness(short(item.name), short(word)))) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= ALIKE && best.score !== second?.score ? best.item : undefined;
}
