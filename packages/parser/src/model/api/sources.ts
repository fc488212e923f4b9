import { z } from "zod";
import { SOURCE_FACETS } from "../filter-names.ts";
import { Repeatable } from "./common.ts";

export type Facet = (typeof SOURCE_FACETS)[number];

const Time = z.iso.datetime({ offset: true });
const Names = z.array(z.string().min(1).max(253)).max(100).optional();

export const SourceInfo = z.object({
  name: z.string(),
  kind: z.enum(["opensearch", "loki"]),
  maxLines: z.number().describe("A larger slice is refused, and can be swept"),
});
export type SourceInfo = z.infer<typeof SourceInfo>;

export const Slice = z.object({
  from: Time,
  to: Time.describe("Exclusive"),
  node: Names,
  namespace: Names,
  pod: Names,
  kind: z.string().max(100).optional().describe("A failure kind's slug: only the lines that have its words"),
});
export type Slice = z.infer<typeof Slice>;

const RepeatedNames = Repeatable.transform((names) => (typeof names === "string" ? [names] : names)).pipe(Names);
export const SliceQuery = Slice.extend({ node: RepeatedNames, namespace: RepeatedNames, pod: RepeatedNames });

const Counts = z.object({
  values: z.array(z.object({ value: z.string(), lines: z.number() })).describe("Those with most lines"),
  sampled: z.boolean().describe("There were too many values for the engine to count, so a sample was counted"),
});
export type Counts = z.infer<typeof Counts>;

export const SourceOverview = z.object({
  lines: z.number(),
  histogram: z.object({ fromMs: z.number(), stepMs: z.number(), lines: z.array(z.number()) }),
  facets: z.record(z.enum(SOURCE_FACETS), Counts),
  kinds: z
    .array(
      z.object({
        kind: z.string(),
        name: z.string(),
        lines: z.number(),
        isConfirmed: z.boolean().describe("One of the first or last 25 of those lines does show that failure"),
      }),
    )
    .describe("Lines that have the words of a failure kind"),
  fields: z.string().describe("Which fields or labels are read, in a sentence"),
});
export type SourceOverview = z.infer<typeof SourceOverview>;

export const PullRecord = z.object({ source: z.string(), slice: Slice, sweep: z.boolean() });
export type PullRecord = z.infer<typeof PullRecord>;

export const PullRequest = PullRecord.extend({
  sweep: z.boolean().default(false),
  incident: z.string().optional().describe("The incident to add the lines to; a new one unless given"),
});
export type PullRequest = z.infer<typeof PullRequest>;

export const PullProgress = z.object({
  step: z.string().describe("What it is doing, for people"),
  share: z.number().describe("From 0 to 1"),
  lines: z.number().describe("Fetched so far"),
});
export type PullProgress = z.infer<typeof PullProgress>;

export const Pull = z.object({
  id: z.string(),
  status: z.enum(["fetching", "done", "failed"]),
  progress: PullProgress,
  incident: z.string().nullable().describe("When done: the incident, whose import is queued"),
  error: z.string().nullable(),
});
export type Pull = z.infer<typeof Pull>;
