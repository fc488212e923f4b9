import type { Change } from "@klogline/parser/kubernetes/changes/change";
import { changeLogOf } from "@klogline/parser/kubernetes/changes/change-log";
import { valueText } from "@klogline/parser/kubernetes/changes/diff";
import type { Filters } from "@klogline/parser/model/api/filters";
import type { ObjectChangeList, ObjectChangesQuery } from "@klogline/parser/model/api/object-changes";
import { type FilterName, listsOf } from "@klogline/parser/model/filter-names";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { filesCalled } from "../entry-ids.ts";
import { compileRegex } from "../filters/by-text.ts";
import { type Term, termsOf } from "../filters/terms.ts";
import { filterObjects } from "../objects/filter.ts";
import { recentPerIndex } from "../per-index.ts";
import { overlaps, timeBoundsOf } from "../time-ranges.ts";
import { changeRow, changesOf } from "./all-changes.ts";

/** These filters ask about a change's object. */
const OF_OBJECTS: FilterName[] = ["namespace", "node", "pod", "volume", "resource"];

const recentMatches = recentPerIndex<Change[]>();

function textsOf(change: Change): string[] {
  const { user, as, sourceAddress, userAgent, fieldManager } = change.request ?? {};
  // Comparing the objects of every status update would take minutes.
  const fields = (change.isAutomatic ? [] : change.fields()).flatMap(({ path, before, after }) => [
    path,
    valueText(before),
    valueText(after),
  ]);
  return [change.ref, change.verb, user, as, sourceAddress, userAgent, fieldManager, ...fields].flatMap(
    (text) => text ?? [],
  );
}

/** Undefined for a filter that does not ask about a change itself. A level or a pattern hides none. */
function testOf(index: IncidentIndex, { name, values }: Term): ((change: Change) => boolean) | undefined {
  if (name === "file") {
    const ids = new Set(values.flatMap((value) => filesCalled(index, value)).map(({ receipt }) => receipt.id));
    return ({ fileId }) => ids.has(fileId);
  }
  if (name === "q") {
    const lowered = values.map((value) => value.toLowerCase());
    return (change) => textsOf(change).some((text) => lowered.some((value) => text.toLowerCase().includes(value)));
  }
  if (name !== "regex") return undefined;
  const regexes = values.map(compileRegex);
  return (change) => textsOf(change).some((text) => regexes.some((regex) => regex.test(text)));
}

/** Newest first, routine ones too. */
export function matchingChanges(index: IncidentIndex, filters: Filters): Promise<Change[]> {
  const range = timeBoundsOf(index, filters);
  const terms = termsOf(filters);
  return recentMatches(index, JSON.stringify([range, terms, filters.related]), async () => {
    const log = changeLogOf(index.cluster);
    const lists = Object.fromEntries(OF_OBJECTS.flatMap(listsOf).map((list) => [list, filters[list]]));
    const objects = log.refs.map((ref) => log.objectOf(ref)!);
    const kept = await filterObjects(index, index.cluster, objects, { ...lists, related: filters.related });
    const refs = new Set(kept.map(({ ref }) => ref));
    let changes = changesOf(index).all.filter(({ ref, sinceUs, timeUs }) => {
      return refs.has(ref) && (timeUs === null || overlaps(range, sinceUs ?? timeUs, timeUs));
    });
    for (const term of terms) {
      const test = testOf(index, term);
      if (test) changes = changes.filter((change) => test(change) !== term.negated);
    }
    return changes;
  });
}

export async function objectChangeList(index: IncidentIndex, query: ObjectChangesQuery): Promise<ObjectChangeList> {
  const { object, routine, locate, offset = 0, limit = 100 } = query;
  const { all, notable } = changesOf(index);
  const matches = (await matchingChanges(index, query)).filter(({ ref }) => object === undefined || ref === object);
  const folded = matches.filter((change) => notable.has(change));
  const listed = routine ? matches : folded;
  const position = listed.findIndex(({ id }) => id === locate);
  return {
    total: listed.length,
    routine: matches.length - folded.length,
    captured: all.length,
    position: position < 0 ? null : position,
    changes: listed.slice(offset, offset + limit).map((change) => changeRow(index, change)),
  };
}
