import { z } from "zod";
import { Count, EntryId, Flag, IsoTime, LevelName, Repeatable, ResourceLink, TimeUs } from "./common.ts";
import { Filters } from "./filters.ts";

export const Entry = z.object({
  id: EntryId,
  fileId: z.number(),
  file: z.string(),
  line: z.number(),
  lines: z.number().describe("How many lines the entry has"),
  time: IsoTime,
  timeUs: TimeUs,
  wholeSecond: z.boolean().describe("The time was written without a fraction; timeUs may have one, for sorting"),
  level: LevelName,
  component: z.string(),
  message: z.string().describe("Decoded. In a page of entries it is cut at 8,000 characters"),
  truncated: z.boolean(),
  pattern: z.string().describe("The pattern's template"),
  patternId: z.string(),
  clusterId: z.string().nullable(),
  resources: z.array(z.string()).describe("node/NAME, pod/NAMESPACE/NAME, volume/NAME, workload/NAMESPACE/NAME"),
  links: z.array(ResourceLink).describe("The same resources, and containers, with their ids"),
  names: z
    .array(z.object({ text: z.string(), name: z.string(), resource: z.string() }))
    .describe("UIDs and container ids in the message, each with the name and id of its resource"),
  repeats: z.number().describe("With fold=true, how many entries in a row this one stands for; otherwise 1"),
  values: z.array(z.string().nullable()).optional().describe("Its value for each `fieldColumn`, or null"),
});
export type Entry = z.infer<typeof Entry>;

export const EntriesQuery = Filters.extend({
  limit: Count.optional().describe("100 unless given. A page holds 10,000 at most; `next` leads to the rest"),
  cursor: z.string().optional().describe("The `next` or `previous` of an earlier page"),
  at: z
    .string()
    .optional()
    .describe(
      "Where the page starts: a rank among the matches, counted from 0; a time (ISO 8601, or a timeUs followed by 'us'); or FILE:LINE, by the file's id or name. An entry that does not match gives the next that does",
    ),
  fold: Flag.describe("Show a run of entries with the same pattern, component and resources as one"),
  fieldColumn: Repeatable.describe("The key of a field whose value each entry should carry"),
});
export type EntriesQuery = z.infer<typeof EntriesQuery>;

export const EntriesPage = z.object({
  total: z.number().describe("Entries that match"),
  rows: z.number().describe("Rows to page through: `total`, or fewer with fold=true"),
  rank: z.number().describe("The first row's position among them"),
  entries: z.array(Entry),
  next: z.string().nullable(),
  previous: z.string().nullable(),
  outsideRange: z.number().describe("Entries that match but for `from` and `to`"),
  undated: z.number().describe("Those of them that have no wall clock"),
});
export type EntriesPage = z.infer<typeof EntriesPage>;

export const NumberedLine = z.object({ line: z.number(), text: z.string(), truncated: z.boolean() });
export type NumberedLine = z.infer<typeof NumberedLine>;

export const EntryQuery = z.object({ entry: EntryId });
export type EntryQuery = z.infer<typeof EntryQuery>;

export const EntryDetail = Entry.extend({
  site: z.string(),
  levelInferred: z.boolean(),
  occurrences: z.number().describe("An Event's count; otherwise 1"),
  fields: z.array(z.object({ key: z.string(), value: z.string() })),
  original: z.array(NumberedLine),
  cause: z.string().nullable().describe("Its error cluster's cause"),
  findings: z.array(z.string()).describe("Ids of the findings that cite it"),
});
export type EntryDetail = z.infer<typeof EntryDetail>;

export const NextFailureQuery = Filters.extend({
  entry: EntryId.optional().describe("Where to start, exclusive; otherwise at the first or last entry"),
  backwards: Flag,
});
export type NextFailureQuery = z.infer<typeof NextFailureQuery>;

export const NextFailure = z.object({ entry: EntryId.nullable() });
export type NextFailure = z.infer<typeof NextFailure>;
