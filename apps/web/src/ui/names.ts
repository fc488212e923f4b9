export { qualifiedName } from "@klogline/parser/model/resource";

/** All of a final UID but its first group, by which findings name a volume or a nameless pod. */
const UID_REST = /(?<=[0-9a-f]{8})(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A node's name without its domain. */
export function hostOf(name: string): string {
  return name.replace(/\.[a-z].*/i, "");
}

/** Keeps both ends: the start says what a thing is, and the end which one. */
export function cutMiddle(name: string, maxLength: number): string {
  if (name.length <= maxLength) return name;
  const head = Math.floor((maxLength - 1) / 2);
  return `${name.slice(0, head)}…${name.slice(name.length - (maxLength - 1 - head))}`;
}

function sharedLength(name: string, other = ""): number {
  let length = 0;
  while (length < name.length && name[length] === other[length]) length++;
  return length;
}

/** The ends of a name that are worth keeping, the best first: a role with its number, as in "master-2", or the last word. */
function tailsOf(name: string, maxLength: number): string[] {
  const withRole = /(?<=-)[a-z]+-[^-]+$/.exec(name)?.[0];
  const lastWord = name.slice(name.lastIndexOf("-") + 1);
  const fits = lastWord.length <= Math.max(5, Math.min((maxLength - 1) / 2, 10));
  return [...(withRole && withRole.length <= Math.min(maxLength - 4, 14) ? [withRole] : []), fits ? lastWord : ""];
}

/** Cuts a name so that the word at `differsAt` stays, and with it as much of the start and the last word as fits. */
function cutAround(name: string, differsAt: number, maxLength: number): string {
  const pastUidStart = name.search(UID_REST);
  if (differsAt < pastUidStart && pastUidStart < maxLength) return `${name.slice(0, pastUidStart)}…`;
  const half = Math.floor((maxLength - 1) / 2);
  const word = Math.max(name.slice(0, differsAt).search(/[^-./_]*$/), differsAt - half);
  for (const tail of tailsOf(name, maxLength)) {
    const head = maxLength - 1 - tail.length;
    if (differsAt + 2 <= head || (tail !== "" && word >= name.length - tail.length))
      return `${name.slice(0, head)}…${tail}`;
  }
  const rest = name.slice(word);
  const kept = rest.length <= half + 3 ? rest : `${rest.slice(0, half + 2)}…`;
  return `${name.slice(0, Math.max(0, maxLength - 1 - kept.length))}…${kept}`;
}

/** Shortens each name to `maxLength`, keeping the part where it differs from the name that is most like it. */
export function shortenNames(names: Iterable<string>, maxLength: number): Map<string, string> {
  const sorted = [...new Set(names)].sort();
  return new Map(
    sorted.map((name, index) => {
      if (name.length <= maxLength) return [name, name];
      const differsAt = Math.max(sharedLength(name, sorted[index - 1]), sharedLength(name, sorted[index + 1]));
      return [name, cutAround(name, differsAt, maxLength)];
    }),
  );
}
