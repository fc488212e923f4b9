import { z } from "zod";
import { FACETS } from "../filter-names.ts";
import { Count, EntryId, Flag, LevelName, ResourceLink, TimeRange, TimeUs } from "./common.ts";
import { Filters } from "./filters.ts";

export type Facet = (typeof FACETS)[number];

export const FacetQuery = Filters.extend({
  facet: z.enum(FACETS),
  search: z.string().optional().describe("Only values with this in a name or alias"),
  limit: Count.max(500).optional().describe("50 unless given"),
});
export type FacetQuery = z.infer<typeof FacetQuery>;

export const FacetValues = z.object({
  total: z.number().describe("Values with entries"),
  values: z
    .array(
      z.object({
        value: z.string(),
        label: z.string(),
        entries: z.number(),
        failing: z.number(),
        added: z
          .object({ entries: z.number(), failing: z.number() })
          .optional()
          .describe("Where the filter has values already: what adding this one to them adds"),
      }),
    )
    .describe("Most entries first. A count is what choosing that value alone would give, under the other filters"),
});
export type FacetValues = z.infer<typeof FacetValues>;

export const GROUP_SORTS = ["count", "first", "burst"] as const;

export const GroupsQuery = Filters.extend({
  sort: z.enum(GROUP_SORTS).optional().describe("count unless given"),
  offset: Count.optional(),
  limit: Count.max(500).optional().describe("100 unless given"),
  examples: Flag.describe("Give each row an `example`, which takes reading its first entry"),
});
export type GroupsQuery = z.infer<typeof GroupsQuery>;

export const ExamplePart = z.object({ text: z.string(), variable: z.boolean() });
export type ExamplePart = z.infer<typeof ExamplePart>;

const Group = z.object({
  id: z.string(),
  entries: z.number(),
  level: LevelName.describe("The highest"),
  firstUs: TimeUs,
  lastUs: TimeUs,
  firstEntry: EntryId,
  example: z.array(ExamplePart).optional().describe("The pattern or cause with its first entry's values"),
  sparkline: z.array(z.number()).describe("Entries in 40 equal parts of the range"),
  burst: z.number().describe("How far its fullest part stands above its mean, in standard deviations of a steady rate"),
});

export const PatternRow = Group.extend({ template: z.string(), site: z.string() });
export type PatternRow = z.infer<typeof PatternRow>;

export const PatternList = TimeRange.extend({ total: z.number(), patterns: z.array(PatternRow) });
export type PatternList = z.infer<typeof PatternList>;

export const ClusterRow = Group.extend({
  cause: z.string(),
  line: z.string().optional().describe("With `example`: the first line of that entry"),
  patterns: z.number().describe("How many. To list them, ask for patterns with the `cluster` filter"),
  resources: z.array(ResourceLink).describe("The five that it names most"),
  resourceCount: z.number(),
});
export type ClusterRow = z.infer<typeof ClusterRow>;

export const ClusterList = TimeRange.extend({ total: z.number(), clusters: z.array(ClusterRow) });
export type ClusterList = z.infer<typeof ClusterList>;

export const Change = PatternRow.extend({
  entriesOutside: z.number(),
  factor: z.number().nullable().describe("Its rate inside the range over its rate outside; null for a new pattern"),
  entriesBefore: z.number(),
  factorBefore: z.number().nullable().describe("Its rate inside the range over its rate before; null if it has none"),
});
export type Change = z.infer<typeof Change>;

export const ChangeList = TimeRange.extend({
  total: z.number(),
  changes: z
    .array(Change)
    .describe("Patterns not seen before `from`, or far more frequent up to `to` than before or than outside"),
});
export type ChangeList = z.infer<typeof ChangeList>;
