import type { ReadAnswer, ReadName, ReadQuery } from "@klogline/parser/model/api/reads";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { callMap } from "./calls.ts";
import { objectChangeDetail } from "./changes/detail.ts";
import { objectChangeList } from "./changes/list.ts";
import { coverageOf } from "./coverage.ts";
import { entriesPage, nextFailure } from "./entries.ts";
import { entryDetail } from "./entry-view.ts";
import { facetValues } from "./facets.ts";
import { fieldList } from "./fields/field-list.ts";
import { valueList } from "./fields/top-values.ts";
import { fileList, fileText, otherLines } from "./files.ts";
import { findingList } from "./findings.ts";
import { changeList, clusterList, patternList } from "./groups.ts";
import { histogram } from "./histogram.ts";
import { lanePage } from "./lanes/lanes.ts";
import { postingsOf } from "./link-sets.ts";
import { objectDetail } from "./objects/detail.ts";
import { objectList } from "./objects/list.ts";
import { resourceDetail } from "./resource-detail.ts";
import { resourcesById } from "./resources.ts";

type Answerer<N extends ReadName> = (
  index: IncidentIndex,
  query: ReadQuery<N>,
) => ReadAnswer<N> | Promise<ReadAnswer<N>>;

const ANSWERERS: { [N in ReadName]: Answerer<N> } = {
  entries: entriesPage,
  entry: entryDetail,
  "next-failure": nextFailure,
  histogram,
  lanes: lanePage,
  coverage: coverageOf,
  resource: resourceDetail,
  objects: objectList,
  object: objectDetail,
  "object-changes": objectChangeList,
  "object-change": objectChangeDetail,
  calls: callMap,
  facets: facetValues,
  fields: fieldList,
  values: valueList,
  clusters: clusterList,
  patterns: patternList,
  changes: changeList,
  findings: findingList,
  files: fileList,
  text: fileText,
  "other-lines": otherLines,
};

/** Answers a read route. The query has passed the route's schema; what is still wrong with it is a ProblemError. */
export async function answerRead<N extends ReadName>(
  index: IncidentIndex,
  name: N,
  query: ReadQuery<N>,
): Promise<ReadAnswer<N>> {
  const answer: Answerer<N> = ANSWERERS[name];
  return answer(index, query);
}

/** Builds ahead what answers would otherwise build on first use: for the first screen, then for the first clicks. */
export const WARM_UP_STEPS: ((index: IncidentIndex) => unknown)[] = [
  (index) => findingList(index, {}),
  (index) => entriesPage(index, {}),
  (index) => lanePage(index, {}),
  ...(["node", "pod", "volume", "namespace"] as const).map(
    (facet) => (index: IncidentIndex) => facetValues(index, { facet, related: true, atTheTime: true }),
  ),
  resourcesById,
  postingsOf,
  (index) => clusterList(index, {}),
  (index) => index.prepareSearch(),
];
