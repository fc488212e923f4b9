import { z } from "zod";
import { LEVELS } from "../entry.ts";
import { RESOURCE_KINDS } from "../resource.ts";

export const TimeUs = z
  .number()
  .describe("Microseconds on the incident's time axis: since the epoch, or past 7.5e15 where there is no wall clock");

export const IsoTime = z.string().nullable().describe("ISO 8601 in UTC, or null where there is no wall clock");

export const EntryId = z
  .string()
  .regex(/^\d+:\d+(:\d+)?$/, "expected FILE:LINE, such as 1:566")
  .describe("FILE:LINE, with :N after it for the further entries of a line. It outlives a re-index");

export const LevelName = z.enum(LEVELS);

export const ResourceLink = z.object({
  id: z.string().describe("Unique within the incident, and the value of the `resource` filter"),
  kind: z.enum(RESOURCE_KINDS),
  name: z.string(),
  namespace: z.string().nullable(),
});
export type ResourceLink = z.infer<typeof ResourceLink>;

export const TimeRange = z.object({ fromUs: TimeUs, toUs: TimeUs.describe("Exclusive") });
export type TimeRange = z.infer<typeof TimeRange>;

export const Problem = z.object({
  statusCode: z.number(),
  code: z.string().describe("Stable, in kebab case, such as invalid-regex"),
  message: z.string().describe("For people: the cause, and what to do"),
});
export type Problem = z.infer<typeof Problem>;

/** A query parameter that may be repeated. */
export const Repeatable = z.union([z.string(), z.array(z.string())]).optional();
export const Flag = z.stringbool().optional();
export const Count = z.coerce.number().int().min(0);
