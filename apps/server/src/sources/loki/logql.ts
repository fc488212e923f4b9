import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";
import { type FieldMap, neededFields } from "../fields.ts";
import { badSetting } from "../settings.ts";
import type { Query } from "../source.ts";

const MATCHER = /[A-Za-z_]\w*\s*(?:=~|!~|!=|=)\s*(?:"(?:[^"\\]|\\.)*"|`[^`]*`)/.source;
const SELECTOR = new RegExp(`^\\s*\\{\\s*(${MATCHER}(?:\\s*,\\s*${MATCHER})*)\\s*\\}\\s*$`);

/** An error that quotes another escapes its quotes once more. */
const QUOTES = ['"', '\\"', '\\\\\\"'];

/** What a query is built on. */
export interface Scope {
  /** What the operator's selector has between its braces. */
  matchers: string;
  /** Other fields are structured metadata, which only a pipeline can filter. */
  streamLabels: Set<string>;
  fields: FieldMap;
}

export function matchersOf(selector: string): string {
  const matchers = SELECTOR.exec(selector)?.[1];
  if (matchers) return matchers;
  throw badSetting('The selector must be a LogQL stream selector and nothing more, such as {cluster="a"}.');
}

/** Go reads JSON's escapes alike, except for half a surrogate pair. */
function quoted(text: string): string {
  return JSON.stringify(text.replace(/\p{Cs}/gu, "\uFFFD"));
}

export function isAmong(label: string, values: string[]): string {
  return values.length === 1
    ? `${label}=${quoted(values[0]!)}`
    : `${label}=~${quoted(values.map(escapeRegex).join("|"))}`;
}

export function isNotAmong(label: string, values: string[]): string {
  return isAmong(label, values).replace(/=(~?)/, (_, tilde) => `!${tilde || "="}`);
}

/**
 * A filter that ignores case is many times slower, and in practice only a word's first letter changes case, so that is
 * left off. A quote may also stand escaped, or as JSON has it.
 */
export function spellingsOf(texts: string[]): string[] {
  const all = texts.flatMap((text) => {
    const rest = text.replace(/^[A-Za-z](?=[a-z]{2}.{4})/, "");
    return [...QUOTES.map((quote) => rest.replaceAll('"', quote)), rest.replaceAll('="', '":"')];
  });
  const distinct = [...new Set(all)];
  return distinct.filter((text) => !distinct.some((other) => other !== text && text.includes(other)));
}

function lineFilters([rarest, ...others]: string[][]): string[] {
  if (!rarest) return [];
  // The expressions run only on the few lines that pass the first filter.
  const anyOf = (texts: string[]): string => texts.map((text) => escapeRegex(text).replace(/=?"/g, "\\W+")).join("|");
  return [
    `|= ${spellingsOf(rarest).map(quoted).join(" or ")}`,
    ...others.map((texts) => `|~ ${quoted(`(?i)${anyOf(texts)}`)}`),
  ];
}

/** Not `=~`: in a pipeline, Loki turns "shop-web|shop-api" into a search for either text anywhere in the value. */
function labelFilter(labels: string[], values: string[]): string {
  return `| ${labels.flatMap((label) => values.map((value) => `${label}=${quoted(value)}`)).join(" or ")}`;
}

export function logQuery({ matchers, streamLabels, fields }: Scope, query: Query, moreMatchers: string[] = []): string {
  const selector = [matchers, ...moreMatchers];
  const pipeline = lineFilters(query.words ?? []);
  const narrow = (labels: string[], values: string[]): void => {
    if (labels.length === 1 && streamLabels.has(labels[0]!)) selector.push(isAmong(labels[0]!, values));
    else pipeline.push(labelFilter(labels, values));
  };
  for (const facet of SOURCE_FACETS) if (query[facet]?.length) narrow(neededFields(fields, facet), query[facet]);
  for (const [label, value] of Object.entries(query.exactly ?? {})) narrow([label], [value]);
  return [`{${selector.join(", ")}}`, ...pipeline].join(" ");
}
