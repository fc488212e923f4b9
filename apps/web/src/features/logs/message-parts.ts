import type { Entry } from "@klogline/parser/model/api/entries";

export interface MessagePart {
  /** Where it starts in the message. */
  start: number;
  text: string;
  matched: boolean;
  /** The UID or container id that `text` stands in for. */
  original?: string;
}

const ELLIPSIS = " … ";

/** Splits a message where matches start and end, and puts names in place of ids that no match touches. */
export function messageParts(message: string, matched: Uint8Array, names: Entry["names"]): MessagePart[] {
  const namesAt = new Map<number, Entry["names"][number]>();
  for (const name of names.toSorted((a, b) => a.text.length - b.text.length)) {
    for (let at = message.indexOf(name.text); at >= 0 && name.text; at = message.indexOf(name.text, at + 1)) {
      if (!matched.subarray(at, at + name.text.length).includes(1)) namesAt.set(at, name);
    }
  }
  const parts: MessagePart[] = [];
  for (let start = 0; start < message.length; ) {
    const name = namesAt.get(start);
    let end = start + (name?.text.length ?? 1);
    while (!name && end < message.length && matched[end] === matched[start] && !namesAt.has(end)) end++;
    parts.push({
      start,
      text: name?.name ?? message.slice(start, end),
      matched: matched[start] === 1,
      original: name?.text,
    });
    start = end;
  }
  return parts;
}

/** Adds the matches in the parts' joined text, which has names in place of ids. A name is marked whole. */
export function withShownMatches(parts: MessagePart[], matched: Uint8Array): MessagePart[] {
  let end = 0;
  return parts.flatMap((part) => {
    const own = matched.subarray(end, end + part.text.length);
    end += part.text.length;
    if (part.matched || !own.includes(1)) return part;
    if (part.original !== undefined) return { ...part, matched: true };
    return messageParts(part.text, own, []).map((piece) => ({ ...piece, start: part.start + piece.start }));
  });
}

/** Where the first match would lie past the edge of the row, cuts out text before it. */
export function bringMatchIntoView(parts: MessagePart[], widthChars: number): MessagePart[] {
  const index = parts.findIndex(({ matched }) => matched);
  if (index < 0) return parts;
  const before = parts
    .slice(0, index)
    .map(({ text }) => text)
    .join("");
  const [head, lead] = [Math.floor(widthChars * 0.3), Math.floor(widthChars * 0.15)];
  const inView = before.length + Math.min(parts[index]!.text.length, lead) < widthChars - 4;
  if (inView || before.length <= head + lead + ELLIPSIS.length) return parts;
  const text = before.slice(0, head) + ELLIPSIS + before.slice(before.length - lead);
  return [{ start: 0, text, matched: false }, ...parts.slice(index)];
}
