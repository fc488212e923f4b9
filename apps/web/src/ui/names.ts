import type { ResourceName } from "@klogline/parser/model/resource";

export function qualifiedName({ kind, name, namespace }: ResourceName): string {
  return namespace === null || kind === "volume" ? name : `${namespace}/${name}`;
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

/** Cuts a name so that the word at `differsAt` stays. */
function cutAround(name: string, differsAt: number, maxLength: number): string {
  const word = name.slice(0, differsAt).search(/[^-./_]*$/);
  const head = Math.floor((maxLength - 1) / 2);
  const inHead = differsAt + 2 <= head;
  const inTail = name.length - word <= maxLength - 1 - head;
  if (inHead || inTail) return cutMiddle(name, maxLength);
  const rest = name.slice(Math.max(word, differsAt - head));
  if (rest.length < maxLength) return `${name.slice(0, maxLength - 1 - rest.length)}…${rest}`;
  return word === 0 && differsAt < maxLength - 2
    ? `${name.slice(0, maxLength - 1)}…`
    : `…${rest.slice(0, maxLength - 2)}…`;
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
