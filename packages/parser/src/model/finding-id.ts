/** The finding that a link's `finding=` leads to: the one with that id, or the one that it was merged into. */
export function findingWithId<Finding extends { id: string; aliases: string[] }>(
  findings: Finding[] | undefined,
  id: string | null | undefined,
): Finding | undefined {
  return findings?.find((each) => each.id === id || each.aliases.some((alias) => alias === id));
}
