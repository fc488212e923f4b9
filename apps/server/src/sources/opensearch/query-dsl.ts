import type { Facet } from "@klogline/parser/model/api/sources";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";
import { neededFields } from "../fields.ts";
import { badSetting } from "../settings.ts";
import type { Query } from "../source.ts";
import type { Mapping } from "./mapping.ts";

function anyOf(clauses: object[]): object {
  return { bool: { should: clauses, minimum_should_match: 1 } };
}

export function lacks(fields: string[]): object {
  return { bool: { must_not: fields.map((field) => ({ exists: { field } })) } };
}

/**
 * A text field matches whole words, and a text may end inside one. A phrase's last word is completed in only so many
 * ways, which need not include the word as it stands, so that is asked for too.
 */
function hasWords(field: string, text: string): object {
  if (/^\w+$/.test(text)) return { prefix: { [field]: text.toLowerCase() } };
  const whole = { match_phrase: { [field]: text } };
  return /[a-z]$/i.test(text)
    ? anyOf([whole, { match_phrase_prefix: { [field]: { query: text, max_expansions: 10 } } }])
    : whole;
}

function holds(mapping: Mapping, field: string, text: string): object {
  if (mapping.isText(field)) return hasWords(field, text);
  const value = `*${text.replace(/[*?\\]/g, "\\$&").replace(/=?"/g, "*")}*`;
  return { wildcard: { [field]: { value, case_insensitive: true } } };
}

/** Of a role's fields, the first that a line has counts. */
function isAmong(mapping: Mapping, facet: Facet, values: string[]): object {
  const names = neededFields(mapping.fields, facet);
  const fields = mapping.keywordsOf(facet);
  if (fields.length === 0) throw badSetting(`To narrow by ${facet}, ${names[0]} must be mapped as a keyword.`);
  return anyOf(
    fields.map((field, at) => ({ bool: { filter: [{ terms: { [field]: values } }, lacks(fields.slice(0, at))] } })),
  );
}

export function queryDsl(mapping: Mapping, query: Query): object {
  const filter: object[] = [
    { range: { [mapping.time]: { gte: query.fromMs, lt: query.toMs, format: "epoch_millis" } } },
  ];
  for (const facet of SOURCE_FACETS) if (query[facet]?.length) filter.push(isAmong(mapping, facet, query[facet]));
  for (const [field, value] of Object.entries(query.exactly ?? {})) {
    const isEqual = { term: { [field]: value } };
    filter.push(value === "" ? anyOf([lacks([field]), isEqual]) : isEqual);
  }
  for (const texts of query.words ?? []) {
    const fields = neededFields(mapping.fields, "line");
    filter.push(anyOf(fields.flatMap((field) => texts.map((text) => holds(mapping, field, text)))));
  }
  return { bool: { filter } };
}

/** In milliseconds, also where the field has nanoseconds, which are too large for a JavaScript number. */
export function timeOrder(mapping: Mapping, order: "asc" | "desc"): object {
  const inMilliseconds = mapping.has(mapping.time, ["date_nanos"]) && { numeric_type: "date" };
  return { [mapping.time]: { order, unmapped_type: "date", ...inMilliseconds } };
}
