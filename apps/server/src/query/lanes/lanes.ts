import type { Lane, Lanes, LanesQuery } from "@klogline/parser/model/api/timeline";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { listAt } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { NO_PARENT } from "../../store/incident/lane-forest.ts";
import { changedObject, changeMarks } from "../changes/lane-marks.ts";
import { select } from "../filters/select.ts";
import { valuesOf } from "../filters/terms.ts";
import { DEFAULT_BUCKETS } from "../histogram.ts";
import { milestoneView, spanView, visibleMilestones, visibleStates } from "../lifecycle.ts";
import { tallyResources } from "../link-sets.ts";
import { linkTo, markResources, resourcesWithIds } from "../resources.ts";
import { chartRangeOf } from "../time-ranges.ts";
import { arrangeLanes } from "./arrange.ts";
import { chooseLanes } from "./choose.ts";
import { marksOf } from "./marks.ts";
import { silentFromUs } from "./silence.ts";

export async function lanePage(index: IncidentIndex, query: LanesQuery): Promise<Lanes> {
  const { buckets = DEFAULT_BUCKETS, offset = 0, limit = 100 } = query;
  const range = chartRangeOf(index, query);
  const entries = await select(index, query);
  const failing = await select(index, { ...query, failing: true });
  const activity = { entries: tallyResources(index, entries), failing: tallyResources(index, failing) };
  const choice = chooseLanes(index, query, activity);
  const folded = markResources(index, resourcesWithIds(index, valuesOf(query.fold)));
  const unfolded = markResources(index, resourcesWithIds(index, valuesOf(query.unfold)));
  const { rows, parents, children, tucked } = arrangeLanes(choice, index.laneForest.byName, { folded, unfolded });
  const page = [...rows.subarray(offset, offset + limit)];
  const marks = marksOf(index, page, { entries, failing }, range, buckets);
  const depthOf = (resource: ResourceIndex): number =>
    parents[resource] === NO_PARENT ? 0 : 1 + depthOf(parents[resource]!);
  const lanes = page.map(
    (resource, lane): Lane => ({
      resource: linkTo(index, resource),
      depth: depthOf(resource),
      parent: parents[resource] === NO_PARENT ? null : index.resourceAt(parents[resource]!).id,
      children: listAt(children, resource).length,
      folded: folded[resource] === 1,
      tucked: tucked.get(resource),
      pinned: choice.pinned.includes(resource),
      troubled: choice.troubled[resource] === 1,
      entries: activity.entries[resource]!,
      states: visibleStates(index, resource, range, buckets).map((span) => spanView(index, span)),
      silentFromUs: silentFromUs(index, resource),
      milestones: visibleMilestones(index, resource, range, buckets).map((one) => milestoneView(index, one)),
      changes: changeMarks(index, resource, range, buckets),
      object: changedObject(index, resource),
      marks: marks[lane]!,
    }),
  );
  return { ...range, buckets, total: rows.length, quiet: choice.quiet, offset, lanes };
}
