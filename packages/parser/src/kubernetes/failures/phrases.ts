import type { Facts } from "./failure-kind.ts";

/** The writer of a log that does not say whose it is. */
export const SOME_PROGRAM = "a program";

export function cannot(facts: Facts): string {
  return facts.ongoing ? "cannot" : "could not";
}

/** "is", "are", "was" or "were", to follow `facts.who`. */
export function be({ ongoing, many }: Facts): string {
  if (ongoing) return many ? "are" : "is";
  return many ? "were" : "was";
}

export function its(facts: Facts): string {
  return facts.many ? "their" : "its";
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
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
export function forHowLong(facts: Facts): string {
  return facts.ongoing ? "" : ifKnown(facts.many ? " for up to " : " for ", facts.lasted);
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

/** A value that all of the finding's subjects agree on. */
export function shared(facts: Facts, name: string): string | undefined {
  const all = facts.all(name);
  return all.length === 1 ? all[0] : undefined;
}

/** The distinct reasons of the finding's subjects, in the words of `say`. */
export function reasonsOf(facts: Facts, say: (captured: string) => string | undefined): string | undefined {
  const phrases = [...new Set(facts.all("reason").flatMap((captured) => say(captured) ?? []))];
  return phrases.slice(0, 2).join("; ") || undefined;
}
