import { z } from "zod";
import { EntryId, LevelName } from "./common.ts";
import { Filters } from "./filters.ts";
import { Severity } from "./findings.ts";
import { FieldDiff } from "./object-changes.ts";

export const ComparisonQuery = Filters.pick({ from: true, to: true, namespace: true }).extend({
  baseline: z.string().optional().describe("Another incident's id"),
  baselineFrom: z
    .string()
    .optional()
    .describe("With `baselineTo`: a time range of this incident, written as `from` is"),
  baselineTo: z.string().optional(),
  baselinePod: z.string().optional().describe("With `comparedPod`: the resource id of a pod of this incident"),
  comparedPod: z.string().optional().describe("The resource id of the failing pod"),
});
export type ComparisonQuery = z.infer<typeof ComparisonQuery>;

export const ComparedFinding = z.object({
  id: z.string(),
  title: z.string(),
  severity: Severity,
  current: z.boolean(),
  cause: z.string().nullable().describe("Its root cause, in one sentence"),
});
export type ComparedFinding = z.infer<typeof ComparedFinding>;

export const ComparedObject = z.object({
  ref: z.string().describe("KIND/NAMESPACE/NAME, in this incident unless it is missing"),
  alike: z.array(z.string()).describe("Other objects that differ in just the same way"),
  difference: z.enum(["changed", "new", "missing"]),
  health: z.string().nullable().describe("Given if either side is unhealthy"),
  baselineHealth: z.string().nullable(),
  isUnhealthy: z.boolean(),
  fields: z.number().describe("How many settings differ"),
  diff: z.array(FieldDiff).describe("The first 20, with - for the baseline and + for this incident"),
});
export type ComparedObject = z.infer<typeof ComparedObject>;

export const MissingPattern = z.object({
  template: z.string(),
  component: z.string().describe("The one that logs it most"),
  level: LevelName.describe("The highest"),
  baselineEntries: z.number(),
});
export type MissingPattern = z.infer<typeof MissingPattern>;

export const ComparedPattern = MissingPattern.extend({
  id: z.string(),
  entries: z.number(),
  isFailing: z.boolean().describe("It has entries in an error cluster"),
  factor: z.number().nullable().describe("Its entries over those that the baseline predicts; null for a new pattern"),
  firstEntry: EntryId,
  example: z.string().describe("That entry's message, cut if it is long"),
});
export type ComparedPattern = z.infer<typeof ComparedPattern>;

export const BackgroundError = z.object({
  id: z.string().describe("An error cluster's"),
  cause: z.string(),
  entries: z.number(),
  baselineEntries: z.number(),
});
export type BackgroundError = z.infer<typeof BackgroundError>;

function firstOf<Row extends z.ZodType>(row: Row): z.ZodObject<{ total: z.ZodNumber; rows: z.ZodArray<Row> }> {
  return z.object({ total: z.number(), rows: z.array(row).describe("The most significant first. The API lists 200") });
}

export const Comparison = z.object({
  baseline: z.object({ title: z.string().nullable().describe("Of another incident"), entries: z.number() }),
  entries: z.number().describe("Those that were compared with the baseline's"),
  newFindings: z.array(ComparedFinding),
  objects: firstOf(ComparedObject),
  patterns: firstOf(ComparedPattern).describe("New, or far more frequent"),
  missingPatterns: firstOf(MissingPattern),
  backgroundFindings: z.array(ComparedFinding).describe("The baseline has them too"),
  backgroundErrors: z.array(BackgroundError).describe("The baseline has them too, about as often or more"),
  notCompared: z.array(z.string()).describe("Sentences on what only one side holds"),
});
export type Comparison = z.infer<typeof Comparison>;
