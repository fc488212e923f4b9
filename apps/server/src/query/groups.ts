import type { TimeRange } from "@klogline/parser/model/api/common";
import type {
  Change,
  ChangeList,
  ClusterList,
  ClusterRow,
  GroupsQuery,
  PatternList,
  PatternRow,
} from "@klogline/parser/model/api/groups";
import { LEVELS, type Level } from "@klogline/parser/model/entry";
import { type Lists, listAt } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { idOf } from "./entry-ids.ts";
import { messageOf } from "./entry-view.ts";
import { exampleOfCause, exampleOfPattern, firstLineOf } from "./examples.ts";
import { select, selectAtAnyTime } from "./filters/select.ts";
import { type Entries, groupBy, highest, positions, tally } from "./loops.ts";
import { linkTo } from "./resources.ts";
import { chartRangeOf, countBefore, entriesWithin, sparklineOf } from "./time-ranges.ts";

const NAMED_RESOURCES = 5;
/** A pattern has changed when its rate is this many times its usual one, over enough entries to be more than chance. */
const CHANGE_FACTOR = 3;
const CHANGE_MIN_ENTRIES = 3;

/** The selected entries of each pattern, or of each error cluster. */
interface Grouping {
  index: IncidentIndex;
  range: TimeRange;
  members: Lists;
}

export async function patternList(index: IncidentIndex, query: GroupsQuery): Promise<PatternList> {
  const grouping = await groupByPattern(index, query);
  const present = groupsPresent(grouping);
  const patterns = pageOf(grouping, present, query).map((pattern) => patternRow(grouping, pattern, query));
  return { ...grouping.range, total: present.length, patterns };
}

export async function clusterList(index: IncidentIndex, query: GroupsQuery): Promise<ClusterList> {
  const failing = await select(index, { ...query, failing: true });
  const members = groupBy(failing, index.columns.cluster, index.clusters.length);
  const grouping = { index, range: chartRangeOf(index, query), members };
  const present = groupsPresent(grouping);
  const scratch = new Uint32Array(index.resources.length);
  const clusters = pageOf(grouping, present, query).map((cluster) => ({
    ...index.clusters[cluster]!,
    ...figuresOf(grouping, cluster),
    ...(query.examples && clusterExample(grouping, cluster)),
    patterns: countPatterns(index, listAt(members, cluster)),
    ...mostNamed(index, listAt(members, cluster), scratch),
  }));
  return { ...grouping.range, total: present.length, clusters };
}

export async function changeList(index: IncidentIndex, query: GroupsQuery): Promise<ChangeList> {
  const grouping = await groupByPattern(index, query);
  const { range } = grouping;
  const whole = chartRangeOf(index, {});
  const insideUs = Math.min(range.toUs, whole.toUs) - Math.max(range.fromUs, whole.fromUs);
  const outsideUs = whole.toUs - whole.fromUs - insideUs;
  if (insideUs <= 0 || outsideUs <= 0) return { ...range, total: 0, changes: [] };

  const everywhere = entriesWithin(index, await selectAtAnyTime(index, query), whole);
  const countIn = (entries: Entries): Uint32Array => tally(entries, index.columns.pattern, index.patterns.length);
  const totals = countIn(everywhere);
  const before = countIn(everywhere.subarray(0, countBefore(index, everywhere, range.fromUs)));
  const beforeUs = range.fromUs - whole.fromUs;
  const growthOf = (pattern: number): Omit<Change, keyof PatternRow> => {
    const inside = sizeOf(grouping, pattern);
    const over = (entries: number, lengthUs: number): number | null =>
      entries === 0 ? null : inside / insideUs / (entries / lengthUs);
    const [entriesBefore, entriesOutside] = [before[pattern]!, Math.max(0, totals[pattern]! - inside)];
    // With nothing before the range, every pattern would be new. What follows the range then stands in.
    const isNew = beforeUs > 0 && entriesBefore === 0;
    const factor = isNew ? null : over(entriesOutside, outsideUs);
    return { entriesOutside, factor, entriesBefore, factorBefore: over(entriesBefore, beforeUs) };
  };
  const changed = groupsPresent(grouping).filter((pattern) => {
    const { factor, factorBefore } = growthOf(pattern);
    if (factor === null) return true;
    return Math.max(factor, factorBefore ?? 0) >= CHANGE_FACTOR && sizeOf(grouping, pattern) >= CHANGE_MIN_ENTRIES;
  });
  const changes = pageOf(grouping, changed, query).map((pattern) => ({
    ...patternRow(grouping, pattern, query),
    ...growthOf(pattern),
  }));
  return { ...range, total: changed.length, changes };
}

async function groupByPattern(index: IncidentIndex, query: GroupsQuery): Promise<Grouping> {
  const members = groupBy(await select(index, query), index.columns.pattern, index.patterns.length);
  return { index, range: chartRangeOf(index, query), members };
}

function sizeOf({ members: { offsets } }: Grouping, group: number): number {
  return offsets[group + 1]! - offsets[group]!;
}

function groupsPresent(grouping: Grouping): number[] {
  return [...positions(grouping.members.offsets.length - 1).filter((group) => sizeOf(grouping, group) > 0)];
}

function pageOf(
  grouping: Grouping,
  groups: number[],
  { sort = "count", offset = 0, limit = 100 }: GroupsQuery,
): number[] {
  const { index, range, members } = grouping;
  const firstUs = (group: number): number => index.columns.timeUs[members.items[members.offsets[group]!]!]!;
  const keyOf = {
    count: (group: number) => -sizeOf(grouping, group),
    first: firstUs,
    burst: (group: number) => -burstOf(sparklineOf(index, listAt(members, group), range)),
  }[sort];
  return groups
    .map((group) => ({ group, key: keyOf(group) }))
    .sort((a, b) => a.key - b.key || firstUs(a.group) - firstUs(b.group))
    .slice(offset, offset + limit)
    .map(({ group }) => group);
}

/** At a steady rate the counts are Poisson, with the square root of their mean as their standard deviation. */
function burstOf(sparkline: number[]): number {
  const mean = sparkline.reduce((sum, count) => sum + count, 0) / sparkline.length;
  return mean === 0 ? 0 : (Math.max(...sparkline) - mean) / Math.sqrt(mean);
}

function figuresOf(grouping: Grouping, group: number): Omit<PatternRow, "id" | "template" | "site"> {
  const { index } = grouping;
  const entries = listAt(grouping.members, group);
  const sparkline = sparklineOf(index, entries, grouping.range);
  return {
    entries: entries.length,
    level: highestLevel(index, entries),
    firstUs: index.columns.timeUs[entries[0]!]!,
    lastUs: index.columns.timeUs[entries.at(-1)!]!,
    firstEntry: idOf(index, entries[0]!),
    sparkline,
    burst: burstOf(sparkline),
  };
}

function highestLevel({ columns: { level } }: IncidentIndex, entries: Entries): Level {
  let code = 0;
  for (let at = 0, { length } = entries; at < length; at++)
    if (level[entries[at]!]! > code) code = level[entries[at]!]!;
  return LEVELS[code]!;
}

function firstMessageOf({ index, members }: Grouping, group: number): string {
  return messageOf(index, listAt(members, group)[0]!);
}

function patternRow(grouping: Grouping, pattern: number, { examples }: GroupsQuery): PatternRow {
  const row = { ...grouping.index.patterns[pattern]!, ...figuresOf(grouping, pattern) };
  return examples ? { ...row, example: exampleOfPattern(row.template, firstMessageOf(grouping, pattern)) } : row;
}

function clusterExample(grouping: Grouping, cluster: number): Pick<ClusterRow, "example" | "line"> {
  const message = firstMessageOf(grouping, cluster);
  return { example: exampleOfCause(grouping.index.clusters[cluster]!.cause, message), line: firstLineOf(message) };
}

function countPatterns({ columns: { pattern } }: IncidentIndex, entries: Entries): number {
  const seen = new Set<number>();
  let latest = -1;
  for (let at = 0, { length } = entries; at < length; at++) {
    if (pattern[entries[at]!] === latest) continue;
    latest = pattern[entries[at]!]!;
    seen.add(latest);
  }
  return seen.size;
}

/** `counts` has a zero for each resource, and is left so: clearing all of it for each cluster would cost more. */
function mostNamed(
  index: IncidentIndex,
  entries: Entries,
  counts: Uint32Array,
): Pick<ClusterRow, "resources" | "resourceCount"> {
  const { setOf, members } = index.linkSets;
  const { offsets, items } = members;
  const named: number[] = [];
  for (let row = 0, { length } = entries; row < length; row++) {
    const set = setOf[entries[row]!]!;
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) if (counts[items[at]!]!++ === 0) named.push(items[at]!);
  }
  const top = highest(
    new Uint32Array(named).map((resource) => counts[resource]!),
    NAMED_RESOURCES,
  );
  for (const resource of named) counts[resource] = 0;
  return { resources: top.map((at) => linkTo(index, named[at]!)), resourceCount: named.length };
}
