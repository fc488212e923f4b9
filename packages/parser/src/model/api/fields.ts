import { z } from "zod";
import { Count, TimeRange, TimeUs } from "./common.ts";
import { Filters } from "./filters.ts";

const Key = z.string().describe("A parsed field's key; or pattern:ID:N or cluster:ID:N for the Nth <*> of one");

export const FieldsQuery = Filters.extend({
  search: z.string().optional().describe("Only fields with this in their key"),
  limit: Count.max(500).optional().describe("100 unless given"),
});
export type FieldsQuery = z.infer<typeof FieldsQuery>;

export const FieldList = z.object({
  total: z.number(),
  fields: z
    .array(
      z.object({
        key: Key,
        label: z.string(),
        share: z.number().describe("About what share of the matching entries have it, from 0 to 1"),
      }),
    )
    .describe("Under a filter for one pattern or one cluster, its variable parts; then fields, the commonest first"),
});
export type FieldList = z.infer<typeof FieldList>;

export const ValuesQuery = Filters.extend({
  key: Key.optional().describe(`${Key.description}. The first of \`fields\` unless given`),
  limit: Count.max(500).optional().describe("20 unless given. With 0, nothing is counted: ask so for the label alone"),
});
export type ValuesQuery = z.infer<typeof ValuesQuery>;

export const ValueRow = z.object({
  value: z.string().describe("Cut at 2,000 characters"),
  truncated: z.boolean(),
  entries: z.number(),
  firstUs: TimeUs,
  lastUs: TimeUs,
  sparkline: z.array(z.number()).describe("Entries in 40 equal parts of the range"),
});
export type ValueRow = z.infer<typeof ValueRow>;

export const Percentiles = z.object({
  entries: z.number().describe("Those whose value is a number or a duration"),
  min: z.string(),
  p50: z.string(),
  p90: z.string(),
  p95: z.string(),
  p99: z.string(),
  max: z.string(),
});
export type Percentiles = z.infer<typeof Percentiles>;

export const ValueList = TimeRange.extend({
  key: Key,
  label: z.string().describe("The key or, for a variable part, the words around it"),
  entries: z.number().describe("Matching entries that have the field"),
  missing: z.number().describe("Matching entries that do not"),
  total: z.number().describe("Distinct values"),
  values: z.array(ValueRow).describe("Most entries first"),
  percentiles: Percentiles.nullable().describe("By nearest rank, as written. Null unless most values are numbers"),
});
export type ValueList = z.infer<typeof ValueList>;
