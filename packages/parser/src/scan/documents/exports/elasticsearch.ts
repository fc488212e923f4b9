// {"took":3,"hits":{"total":{"value":1},"hits":[{"_index":"logs","_source":{"@timestamp":"...","log":"ready"}}]}}
// OpenSearch answers alike.
import type { RecordKind } from "../structured/record.ts";
import { integerOf, isMapping, listOf, type Mapping, mappingOf } from "../value.ts";
import { itemsOf, readCarriedRecord, readRecord } from "./exported-line.ts";
import { Fields } from "./fields.ts";
import { ANY_FIELDS } from "./formats.ts";

/** Kibana asks for "fields" in place of "_source", and there every value is a list. */
function documentOf({ _source, fields }: Mapping): Mapping {
  if (isMapping(_source)) return _source;
  return Object.fromEntries(Object.entries(mappingOf(fields)).map(([name, values]) => [name, listOf(values)[0]]));
}

/** One hit, as elasticdump writes it to a line and Kibana copies it. */
export const SEARCH_HIT: RecordKind = {
  name: "Elasticsearch",
  matches: ({ _index, _source, fields }) => Boolean(_index) && isMapping(_source ?? fields),
  read(hit, block, host) {
    const document = documentOf(hit);
    return readCarriedRecord(document, block, host) ?? readRecord(new Fields(document), ANY_FIELDS, block, host);
  },
};

function whyIncomplete(answer: Mapping, hitCount: number): string | undefined {
  if (answer.timed_out === true) return "The search timed out, so lines may be missing.";
  if (integerOf(mappingOf(answer._shards).failed)) return "The search failed on some shards, so lines may be missing.";
  const { total } = mappingOf(answer.hits);
  // Before Elasticsearch 7, the total is a bare number.
  const { value = total, relation } = mappingOf(total);
  if ((integerOf(value) ?? 0) <= hitCount) return undefined;
  return `This answer holds ${hitCount} of the ${relation === "gte" ? "at least " : ""}${value} lines that the search matched.`;
}

export const SEARCH_ANSWER: RecordKind = {
  name: "Elasticsearch",
  matches: ({ hits }) => SEARCH_HIT.matches(mappingOf(listOf(mappingOf(hits).hits)[0])),
  read(answer, block, host) {
    const hits = itemsOf(mappingOf(answer.hits), block.field("hits"), "hits");
    const notice = whyIncomplete(answer, hits.length);
    if (notice) host.notice(block.line, notice);
    return hits.flatMap(([hit, lines]) => SEARCH_HIT.read(hit, lines, host));
  },
};
