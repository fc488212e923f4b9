import type { Story } from "../types.ts";

/** The writer of a log that does not say whose it is. */
export const SOME_PROGRAM = "a program";

export function cannot(story: Story): string {
  return story.ongoing ? "cannot" : "could not";
}

/** "is", "are", "was" or "were", to follow `story.who`. */
export function be({ ongoing, many }: Story): string {
  if (ongoing) return many ? "are" : "is";
  return many ? "were" : "was";
}

export function its(story: Story): string {
  return story.many ? "their" : "its";
}

/** The parts joined, or nothing if one of them is not known. */
export function ifKnown(...parts: (string | undefined)[]): string {
  return parts.includes(undefined) ? "" : parts.join("");
}

/** The first reason that is known, after a colon. */
export function because(...candidates: (string | undefined)[]): string {
  return ifKnown(": ", candidates.find(Boolean));
}

/** " for 6m 52s", of a failure that is over. */
export function forHowLong(story: Story): string {
  return story.ongoing ? "" : ifKnown(story.many ? " for up to " : " for ", story.lasted);
}

export function times(count: number): string {
  if (count <= 2) return count === 2 ? " twice" : "";
  // toLocaleString would load the locale data, which takes longer than a small report.
  return ` ${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} times`;
}

/** "a", "a and b", or "a, b and 3 more". */
export function listOf(names: string[]): string | undefined {
  if (names.length <= 1) return names[0];
  if (names.length <= 3) return `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
  return `${names.slice(0, 2).join(", ")} and ${names.length - 2} more`;
}

/** A value that all of the story's subjects agree on. */
export function shared(story: Story, name: string): string | undefined {
  const all = story.all(name);
  return all.length === 1 ? all[0] : undefined;
}

/** The distinct reasons of the story's subjects, in the words of `say`. */
export function reasonsOf(story: Story, say: (captured: string) => string | undefined): string | undefined {
  const phrases = [...new Set(story.all("reason").flatMap((captured) => say(captured) ?? []))];
  return phrases.slice(0, 2).join("; ") || undefined;
}
