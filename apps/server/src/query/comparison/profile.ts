import { type Comparable, comparable, comparablesOf } from "@klogline/parser/kubernetes/changes/comparable";
import type { TimeRange } from "@klogline/parser/model/api/common";
import type { ComparisonQuery } from "@klogline/parser/model/api/comparison";
import type { Filters } from "@klogline/parser/model/api/filters";
import { LEVELS, type Level } from "@klogline/parser/model/entry";
import { SECOND_US, timeBaseOf } from "@klogline/parser/model/time";
import { listAt } from "@klogline/parser/scan/lists";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { select } from "../filters/select.ts";
import { valuesOf } from "../filters/terms.ts";
import { type Entries, groupBy } from "../loops.ts";
import { objectsOfResource } from "../objects/rows.ts";
import { resourcesById } from "../resources.ts";
import { timeBoundsOf } from "../time-ranges.ts";
import { type ProfiledFinding, profiledFindings } from "./findings.ts";

/** A longer silence is a gap in the capture. */
const LONGEST_PAUSE_US = 300 * SECOND_US;

/** The part of an incident that is one side of a comparison. */
export interface Scope extends Pick<ComparisonQuery, "from" | "to" | "namespace"> {
  /** A resource's id. */
  pod?: string | undefined;
  /** Entries in this range are left out, since they are the other side. */
  except?: TimeRange;
}

/** A pattern or an error cluster, within a scope. */
export interface Group {
  id: string;
  /** The template, or the cause. */
  text: string;
  entries: number;
  level: Level;
  isFailing: boolean;
  /** The one that logs it most. */
  component: string;
  coveredUs: number;
  first: EntryIndex;
}

/** One side of a comparison. It is plain data, since each incident is read by a thread of its own. */
export interface Profile {
  entries: number;
  coveredUs: number;
  /** For how long each component logged. */
  components: [name: string, coveredUs: number][];
  namespaces: string[];
  patterns: Group[];
  clusters: Group[];
  findings: ProfiledFinding[];
  objects: Comparable[];
}

export function filtersOf({ from, to, namespace, pod }: Scope): Filters {
  return { from, to, namespace, resource: pod, related: true };
}

export async function entriesOf(index: IncidentIndex, scope: Scope): Promise<Entries> {
  const entries = await select(index, filtersOf(scope));
  const { except } = scope;
  const { timeUs } = index.columns;
  return except ? entries.filter((entry) => timeUs[entry]! < except.fromUs || timeUs[entry]! >= except.toUs) : entries;
}

export async function profileOf(index: IncidentIndex, scope: Scope): Promise<Profile> {
  const objects = objectsOf(index, scope);
  const entries = await entriesOf(index, scope);
  const { columns, patterns, clusters, streams, resources } = index;
  const names = [...new Set(streams.map(({ component }) => component))];
  const positions = new Map(names.map((name, at) => [name, at]));
  const ofStream = streams.map(({ component }) => positions.get(component)!);
  const component = new Uint32Array(columns.stream).map((stream) => ofStream[stream]!);

  const groupsOf = (members: Entries, column: typeof columns.pattern | Int32Array, all: string[][]): Group[] => {
    const lists = groupBy(members, column, all.length);
    return all.flatMap(([id = "", text = ""], group) => {
      const own = listAt(lists, group);
      return own.length === 0
        ? []
        : { id, text, ...figuresOf(index, own), component: names[commonest(own, component)]! };
    });
  };
  const byComponent = groupBy(entries, component, names.length);
  const failing = entries.filter((entry) => columns.cluster[entry]! >= 0);
  return {
    entries: entries.length,
    coveredUs: coveredUsOf(index, entries),
    components: names.flatMap((name, at): Profile["components"] => {
      const own = listAt(byComponent, at);
      return own.length === 0 ? [] : [[name, coveredUsOf(index, own)]];
    }),
    namespaces: [...new Set([...resources, ...objects].flatMap(({ namespace }) => namespace ?? []))],
    patterns: groupsOf(
      entries,
      columns.pattern,
      patterns.map(({ id, template }) => [id, template]),
    ),
    clusters: groupsOf(
      failing,
      columns.cluster,
      clusters.map(({ id, cause }) => [id, cause]),
    ),
    findings: profiledFindings(index, filtersOf(scope)),
    objects,
  };
}

function figuresOf(index: IncidentIndex, entries: Entries): Omit<Group, "id" | "text" | "component"> {
  const { level, cluster } = index.columns;
  return {
    entries: entries.length,
    level: LEVELS[entries.reduce((highest, entry) => Math.max(highest, level[entry]!), 0)]!,
    isFailing: entries.some((entry) => cluster[entry]! >= 0),
    coveredUs: coveredUsOf(index, entries),
    first: entries[0]!,
  };
}

function commonest(entries: Entries, column: Uint32Array): number {
  const counts = new Map<number, number>();
  for (const entry of entries) counts.set(column[entry]!, (counts.get(column[entry]!) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

/** The time from the first entry to the last, without the gaps. It is a second at least. */
function coveredUsOf({ columns: { timeUs } }: IncidentIndex, entries: Entries): number {
  let coveredUs = SECOND_US;
  for (let at = 1, { length } = entries; at < length; at++) {
    coveredUs += Math.min(timeUs[entries[at]!]! - timeUs[entries[at - 1]!]!, LONGEST_PAUSE_US);
  }
  return coveredUs;
}

/** As they were at the end of the range. */
function objectsOf(index: IncidentIndex, scope: Scope): Comparable[] {
  if (scope.pod !== undefined) {
    const pod = resourcesById(index).get(scope.pod);
    if (pod === undefined) throw new ProblemError(404, "no-such-resource", `This incident has no pod ${scope.pod}.`);
    // Under one name, so that two replicas are paired.
    return objectsOfResource(index, pod).map((object) => ({ ...comparable(object), name: "" }));
  }
  const { toUs } = timeBoundsOf(index, scope);
  const isEarlier = valuesOf(scope.to).length > 0 && timeBaseOf(toUs) === "wall";
  const namespaces = valuesOf(scope.namespace).map((each) => each.toLowerCase());
  return comparablesOf(isEarlier ? index.cluster.at(toUs - 1) : index.cluster).filter(
    ({ namespace }) => namespaces.length === 0 || namespace === null || namespaces.includes(namespace),
  );
}
