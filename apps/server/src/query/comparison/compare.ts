import type { ComparedPattern, Comparison, ComparisonQuery } from "@klogline/parser/model/api/comparison";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { idOf } from "../entry-ids.ts";
import { messageOf } from "../entry-view.ts";
import { timeBoundsOf } from "../time-ranges.ts";
import { counterpartsAmong, sameAmong } from "./counterparts.ts";
import { compareFindings, type NamespaceKey } from "./findings.ts";
import { backgroundErrors, grownPatterns, type Measured, missingPatterns, type Sides } from "./groups.ts";
import { differingObjects, kindsOf, objectRow } from "./objects.ts";
import { entriesOf, type Profile, profileOf, type Scope } from "./profile.ts";

const LISTED_ROWS = 200;
const EXAMPLE_CHARS = 600;
const NAMED = 5;

/** Another incident, as a baseline. */
export interface OtherIncident {
  title: string;
  profile: Profile;
}

/** `other` is the incident that `query.baseline` names. Without it, the baseline is a range or a pod of this one. */
export async function compare(
  index: IncidentIndex,
  query: ComparisonQuery,
  other: OtherIncident | undefined,
  limit = LISTED_ROWS,
): Promise<Comparison> {
  const scopes = scopesOf(index, query, other !== undefined);
  const good = other?.profile ?? (await profileOf(index, scopes.good));
  const bad = await profileOf(index, scopes.bad);
  const sides: Sides = { good, bad, matcher: other ? counterpartsAmong : sameAmong };
  const firstOf = <Item, Row>(items: Item[], rowOf: (item: Item) => Row): { total: number; rows: Row[] } => ({
    total: items.length,
    rows: items.slice(0, limit).map(rowOf),
  });

  // A test run may have a namespace of its own, so one that only one side has is left out of what is matched.
  const shared = new Set(good.namespaces.filter((namespace) => bad.namespaces.includes(namespace)));
  const namespaceKey: NamespaceKey = (namespace) => (namespace !== null && shared.has(namespace) ? namespace : "");
  const { newFindings, backgroundFindings } = compareFindings(good.findings, bad.findings, namespaceKey);
  const objects = differingObjects(good.objects, bad.objects, {
    namespaceKey,
    newFindings: bad.findings.filter((finding) => newFindings.some(({ id }) => id === finding.id)),
    areReplicas: scopes.bad.pod !== undefined,
  });
  const grown = grownPatterns(sides);
  return {
    baseline: { title: other?.title ?? null, entries: good.entries },
    entries: bad.entries,
    newFindings,
    objects: firstOf(objects, objectRow),
    patterns: firstOf(grown, (pattern) => patternRow(index, pattern)),
    missingPatterns: firstOf(missingPatterns(sides), (row) => row),
    backgroundFindings,
    backgroundErrors: backgroundErrors(sides, await countInNewPatterns(index, scopes.bad, grown)),
    notCompared: notCompared(sides),
  };
}

function scopesOf(index: IncidentIndex, query: ComparisonQuery, hasOther: boolean): { good: Scope; bad: Scope } {
  const { from, to, namespace, baselineFrom, baselineTo, baselinePod, comparedPod } = query;
  const own = { from, to, namespace };
  const given = [baselineFrom, baselineTo, baselinePod, comparedPod].filter(Boolean).length;
  if (hasOther && given === 0) return { good: { namespace }, bad: own };
  if (!hasOther && given === 2 && baselinePod && comparedPod) {
    return { good: { from, to, pod: baselinePod }, bad: { from, to, pod: comparedPod } };
  }
  if (!hasOther && given === 2 && baselineFrom && baselineTo) {
    const good = { from: baselineFrom, to: baselineTo, namespace };
    return { good, bad: { ...own, except: timeBoundsOf(index, good) } };
  }
  const message = "Give one baseline: baseline, or baselineFrom and baselineTo, or baselinePod and comparedPod.";
  throw new ProblemError(400, "invalid-baseline", message);
}

function patternRow(index: IncidentIndex, pattern: Measured): ComparedPattern {
  const { id, text, component, level, isFailing, entries, baselineEntries, factor, first } = pattern;
  const cited = { firstEntry: idOf(index, first), example: messageOf(index, first).slice(0, EXAMPLE_CHARS) };
  return { id, template: text, component, level, isFailing, entries, baselineEntries, factor, ...cited };
}

/** By the id of an error cluster. */
async function countInNewPatterns(index: IncidentIndex, scope: Scope, grown: Measured[]): Promise<Map<string, number>> {
  const ids = new Set(grown.flatMap(({ id, factor }) => (factor === null ? id : [])));
  const isNew = index.patterns.map(({ id }) => ids.has(id));
  const { pattern, cluster } = index.columns;
  const counts = new Map<string, number>();
  for (const entry of await entriesOf(index, scope)) {
    const id = isNew[pattern[entry]!] && index.clusters[cluster[entry]!]?.id;
    if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
}

function notCompared({ good, bad }: Sides): string[] {
  const sentence = (opening: string, own: Iterable<string>, others: Set<string>): string[] => {
    const names = [...own].filter((name) => name !== "" && !others.has(name)).sort();
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : "";
    return names.length === 0 ? [] : [`${opening} ${names.slice(0, NAMED).join(", ")}${more}.`];
  };
  const componentsOf = ({ components }: Profile): Set<string> => new Set(components.map(([name]) => name));
  return [
    ...sentence("Only the baseline has entries from", componentsOf(good), componentsOf(bad)),
    ...sentence("The baseline has no entries from", componentsOf(bad), componentsOf(good)),
    ...sentence("Only the baseline has objects of kind", kindsOf(good.objects), kindsOf(bad.objects)),
    ...sentence("The baseline has no objects of kind", kindsOf(bad.objects), kindsOf(good.objects)),
  ];
}
