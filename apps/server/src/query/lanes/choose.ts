import type { TimeRange } from "@klogline/parser/model/api/common";
import type { LanesQuery } from "@klogline/parser/model/api/timeline";
import { findingWithId } from "@klogline/parser/model/finding-id";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex, LaneForest } from "../../store/incident/incident-index.ts";
import { LaneClass, NO_PARENT } from "../../store/incident/lane-forest.ts";
import { blamedResource, resourcesChangedIn } from "../changes/lane-marks.ts";
import { isResourceTerm, type ResourceTerm, resourcesMatching } from "../filters/by-resource.ts";
import { termsOf, valuesOf } from "../filters/terms.ts";
import { endUsOf } from "../findings.ts";
import { countAboveZero } from "../loops.ts";
import { markResources, resourcesWithIds, searchTextsOf } from "../resources.ts";
import { overlaps, timeBoundsOf } from "../time-ranges.ts";

/** Up to this many lanes, nothing is gained by leaving some out. */
const SHORT_LIST = 20;
/** Up to this many objects that changed keep their lanes when the quiet ones are left out. */
const FEW_CHANGED = 8;

/** By ResourceIndex: the matching entries in the range, and the failing ones among them. */
export interface Activity {
  entries: Uint32Array;
  failing: Uint32Array;
}

/** Which resources get a lane. The typed arrays are by ResourceIndex. */
export interface LaneChoice {
  shown: Uint8Array;
  troubled: Uint8Array;
  parents: Int32Array;
  pinned: ResourceIndex[];
  /** What goes on top, under the pinned: what the chosen finding blames, then its resources, the most affected first. */
  leading: ResourceIndex[];
  quiet: number;
  /** The reader has not asked for a full list. */
  mayTuck: boolean;
}

export function chooseLanes(index: IncidentIndex, query: LanesQuery, activity: Activity): LaneChoice {
  const forest = index.laneForest;
  const naming = termsOf(query)
    .filter(isResourceTerm)
    .filter(({ name, negated }) => name !== "namespace" && !negated);
  const reaches = naming.map((term) => markResources(index, resourcesMatching(index, term, true)));
  const scope = reaches.length > 0 ? reaches.reduce((all, next) => all.map((is, at) => is & next[at]!)) : undefined;
  const parents = reaches.reduce((so, reach) => parentsWithin({ ...forest, parents: so }, reach), forest.parents);
  const troubled = troubledIn(index, timeBoundsOf(index, query), activity);
  const allowed = allowedBy(index, query);
  const pinned = resourcesWithIds(index, valuesOf(query.pin));
  const finding = findingWithId(index.findings, query.finding);
  const leading = [...new Set([...blamedResource(index, finding), ...(finding?.resources ?? [])])].filter(
    (resource) => allowed[resource] && (scope === undefined || scope[resource]),
  );
  const asked = [...pinned, ...leading, ...namedBy(index, naming).filter((resource) => allowed[resource])];

  const changed = markResources(index, resourcesChangedIn(index, timeBoundsOf(index, query)));
  const fewChanged = countAboveZero(changed) <= FEW_CHANGED;
  const present = presentIn(
    index,
    query,
    scope,
    activity,
    troubled.map((is, at) => is | changed[at]!),
  );
  const standsAlone = markResources(index, pinned);
  const listOf = (leastQuiet: number): Uint8Array => {
    const shown = markResources(index, asked);
    for (let at = 0; at < shown.length; at++) {
      if (!present[at] || !allowed[at]) continue;
      const laneClass = changed[at] ? LaneClass.ordinary : forest.laneClass[at]!;
      const isWanted = troubled[at] || (changed[at] && fewChanged);
      if (laneClass >= (isWanted ? LaneClass.podLocal : leastQuiet)) shown[at] = 1;
    }
    return withAncestors(shown, parents, standsAlone);
  };
  const everything = listOf(LaneClass.podLocal);
  const inFull = Boolean(query.quiet || query.search?.trim() || scope);
  const shown = inFull ? everything : shortened(everything, listOf);
  return {
    shown,
    troubled,
    parents,
    pinned,
    leading,
    quiet: countAboveZero(everything) - countAboveZero(shown),
    mayTuck: !inFull,
  };
}

/** The parents under a filter: what has had several sits under one that the filter reaches, if there is one. */
function parentsWithin({ parents, nestings }: LaneForest, scope: Uint8Array): Int32Array {
  const within = parents.slice();
  for (const { subject, object } of nestings) {
    if (scope[object] && !scope[parents[subject]!]) within[subject] = object;
  }
  return within;
}

/** Quiet pod-local volumes go first, then all that is quiet, unless that would leave nothing. */
function shortened(everything: Uint8Array, listOf: (leastQuiet: number) => Uint8Array): Uint8Array {
  if (countAboveZero(everything) <= SHORT_LIST) return everything;
  const ordinary = listOf(LaneClass.ordinary);
  if (countAboveZero(ordinary) <= SHORT_LIST) return ordinary;
  const troubledOnly = listOf(LaneClass.ordinary + 1);
  return countAboveZero(troubledOnly) > 0 ? troubledOnly : ordinary;
}

function namedBy(index: IncidentIndex, terms: ResourceTerm[]): ResourceIndex[] {
  return terms.flatMap((term) => [...resourcesMatching(index, term, false)]);
}

function troubledIn(index: IncidentIndex, range: TimeRange, { failing }: Activity): Uint8Array {
  const troubled = new Uint8Array(failing.length);
  for (let at = 0; at < failing.length; at++) if (failing[at]! > 0) troubled[at] = 1;
  const { troubles } = index.laneForest;
  for (let at = 0, { length } = troubles; at < length; at += 3) {
    if (overlaps(range, troubles[at + 1]!, troubles[at + 2]!)) troubled[troubles[at]!] = 1;
  }
  for (const finding of index.findings) {
    if (overlaps(range, finding.fromUs, endUsOf(finding)))
      for (const resource of finding.resources) troubled[resource] = 1;
  }
  return troubled;
}

/**
 * A resource filter lists what it reaches, with or without entries. Otherwise a lane needs a matching entry, a change or
 * trouble: a pod that waits in silence is what one zooms in to see. A filter on the entries themselves ends that.
 */
function presentIn(
  index: IncidentIndex,
  query: LanesQuery,
  scope: Uint8Array | undefined,
  { entries }: Activity,
  eventful: Uint8Array,
): Uint8Array {
  if (scope) return scope;
  const narrowed = query.failing || termsOf(query).some(({ negated }) => !negated);
  const present = narrowed ? new Uint8Array(index.resourceCount) : eventful;
  for (let at = 0; at < entries.length; at++) if (entries[at]! > 0) present[at] = 1;
  return present;
}

/** 0 for what a `not...` filter excludes or the lane search does not find. */
function allowedBy(index: IncidentIndex, query: LanesQuery): Uint8Array {
  const search = query.search?.trim().toLowerCase();
  const allowed = new Uint8Array(index.resourceCount).fill(1);
  if (search) {
    const texts = searchTextsOf(index);
    for (let at = 0; at < texts.length; at++) if (!texts[at]!.includes(search)) allowed[at] = 0;
  }
  for (const term of termsOf(query).filter(isResourceTerm)) {
    if (term.negated)
      for (const resource of resourcesMatching(index, term, query.related === true)) allowed[resource] = 0;
  }
  return allowed;
}

/** A pinned lane stands at the top by itself, so it brings no ancestors. */
function withAncestors(shown: Uint8Array, parents: Int32Array, pinned: Uint8Array): Uint8Array {
  for (let resource = 0; resource < shown.length; resource++) {
    if (!shown[resource]) continue;
    for (let at = resource; !pinned[at] && parents[at] !== NO_PARENT; at = parents[at]!) shown[parents[at]!] = 1;
  }
  return shown;
}
