import type { BackgroundError, MissingPattern } from "@klogline/parser/model/api/comparison";
import { LEVELS } from "@klogline/parser/model/entry";
import type { Group, Profile } from "./profile.ts";

/** "Far more frequent" is this many times the expected count, over enough entries to be more than chance. */
const FACTOR = 5;
const LEAST_ENTRIES = 10;
/** A regular message is missing only if this many were to be expected. */
const LEAST_EXPECTED = 3;

export interface Sides {
  good: Profile;
  bad: Profile;
  matcher(others: Group[]): (group: Group) => Group[];
}

export interface Measured extends Group {
  baselineEntries: number;
  /** Null if the baseline has none. */
  factor: number | null;
}

interface Expectation {
  entries: number;
  /** It was logged throughout, and not just once as at a start. */
  isRegular: boolean;
}

/** How many entries of a baseline's group the bad side would have, given how long its component logged on each side. */
function expectations({ good, bad }: Sides): (group: Group) => Expectation {
  const [goodTimes, badTimes] = [new Map(good.components), new Map(bad.components)];
  return ({ component, entries, coveredUs }) => {
    const goodUs = goodTimes.get(component)!;
    const badUs = badTimes.get(component);
    const scale = badUs === undefined ? bad.coveredUs / good.coveredUs : badUs / goodUs;
    const isRegular = entries >= LEAST_EXPECTED && coveredUs * 2 >= goodUs;
    return { entries: entries * (isRegular ? scale : Math.max(1, scale)), isRegular };
  };
}

function sum(counts: { entries: number }[]): number {
  return counts.reduce((total, { entries }) => total + entries, 0);
}

function measure(sides: Sides, list: "patterns" | "clusters"): Measured[] {
  const counterpartsOf = sides.matcher(sides.good[list]);
  const expected = expectations(sides);
  return sides.bad[list].map((group) => {
    const counterparts = counterpartsOf(group);
    const factor = counterparts.length === 0 ? null : group.entries / sum(counterparts.map(expected));
    return { ...group, baselineEntries: sum(counterparts), factor };
  });
}

function standsOut({ factor, entries }: Measured): boolean {
  return factor === null || (factor >= FACTOR && entries >= LEAST_ENTRIES);
}

/** Gives each component's first row before any second one, so that a talkative component does not fill the top. */
function takingTurns<Row extends Group>(rows: Row[], rankOf: (row: Row) => number): Row[] {
  const turns = new Map<string, number>();
  return rows
    .toSorted((one, other) => other.entries - one.entries)
    .map((row) => {
      const key = `${rankOf(row)} ${row.component}`;
      turns.set(key, (turns.get(key) ?? 0) + 1);
      return { row, rank: rankOf(row), turn: turns.get(key)! };
    })
    .sort((one, other) => one.rank - other.rank || one.turn - other.turn)
    .map(({ row }) => row);
}

/** Failures come first, then warnings. The rest of a component that the baseline lacks comes last, as all of it is new. */
export function grownPatterns(sides: Sides): Measured[] {
  const known = new Map(sides.good.components);
  return takingTurns(measure(sides, "patterns").filter(standsOut), ({ isFailing, level, component }) => {
    const isWarning = LEVELS.indexOf(level) >= LEVELS.indexOf("warning");
    if (isFailing || isWarning) return isFailing && isWarning ? 0 : 1;
    return known.has(component) ? 2 : 3;
  });
}

/** Regular messages come first. A component that may not have been collected, and a failure that has gone, come last. */
export function missingPatterns(sides: Sides): MissingPattern[] {
  const counterpartsOf = sides.matcher(sides.bad.patterns);
  const expected = expectations(sides);
  const missing = sides.good.patterns.filter((group) => {
    const { entries, isRegular } = expected(group);
    return counterpartsOf(group).length === 0 && (!isRegular || entries >= LEAST_EXPECTED);
  });
  const known = new Map(sides.bad.components);
  const rankOf = (group: Group): number => {
    if (group.isFailing) return 3;
    if (!known.has(group.component)) return 2;
    return expected(group).isRegular ? 0 : 1;
  };
  return takingTurns(missing, rankOf).map(({ text, component, level, entries }) => ({
    template: text,
    component,
    level,
    baselineEntries: entries,
  }));
}

/**
 * `inNewPatterns` counts a cluster's entries whose pattern the baseline lacks. A cause such as "connection refused" ends
 * many different errors, so it is background only if most of its messages are old too.
 */
export function backgroundErrors(sides: Sides, inNewPatterns: Map<string, number>): BackgroundError[] {
  return measure(sides, "clusters")
    .filter((cluster) => !standsOut(cluster) && (inNewPatterns.get(cluster.id) ?? 0) * 2 <= cluster.entries)
    .sort((one, other) => other.entries - one.entries)
    .map(({ id, text, entries, baselineEntries }) => ({ id, cause: text, entries, baselineEntries }));
}
