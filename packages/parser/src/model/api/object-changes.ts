import { z } from "zod";
import { CHANGE_CONTENTS, CHANGE_SOURCES, CHANGE_VERBS } from "../change.ts";
import { Count, Flag, TimeUs } from "./common.ts";
import { Filters } from "./filters.ts";
import { RevisionRow } from "./objects.ts";
import { BlamedChangeView } from "./root-cause.ts";

export const ChangeRow = BlamedChangeView.extend({
  verb: z.enum(CHANGE_VERBS),
  field: z.string().nullable().describe("The field that a finding blames, or else the first. Null if none is known"),
  fields: z.number().describe("How many changed"),
  source: z.enum(CHANGE_SOURCES).describe("An audit record, two revisions, two ReplicaSets, or a scaling Event"),
  content: z.enum(CHANGE_CONTENTS).describe("How much is known of what it did"),
  sinceUs: TimeUs.nullable().describe(
    "Where its time is not known: it came after this, and was first seen at `timeUs`",
  ),
  tookEffect: z.boolean().describe("False for a refused request and a dry run"),
  routine: z
    .boolean()
    .describe("A status update, a controller's daily work, a dry run, or a write that changed nothing"),
  request: RevisionRow.shape.request,
  findings: z.array(z.string()).describe("Ids of the findings that it brought about"),
});
export type ChangeRow = z.infer<typeof ChangeRow>;

export const ObjectChangesQuery = Filters.extend({
  object: z.string().optional().describe("Only those of this object: KIND/NAMESPACE/NAME"),
  routine: Flag.describe("Also list routine writes"),
  locate: z.string().optional().describe("A change's id, whose position is wanted"),
  offset: Count.optional(),
  limit: Count.max(500).optional().describe("100 unless given"),
});
export type ObjectChangesQuery = z.infer<typeof ObjectChangesQuery>;

export const ObjectChangeList = z.object({
  total: z.number(),
  routine: z.number().describe("Routine writes that match, whether or not they are listed"),
  captured: z.number().describe("All changes in the incident, under no filter and with the routine ones"),
  position: z.number().nullable().describe("Of `locate`. Null if it is not in the list"),
  changes: z.array(ChangeRow).describe("Newest first"),
});
export type ObjectChangeList = z.infer<typeof ObjectChangeList>;

export const ObjectChangeQuery = z.object({ change: z.string().describe("A change's id. It outlives a re-index") });
export type ObjectChangeQuery = z.infer<typeof ObjectChangeQuery>;

export const FieldDiff = z.object({
  path: z.string().describe("A list's element is named by its key, as in containers[app]"),
  lines: z
    .array(z.object({ sign: z.enum(["-", "+", " ", "…"]), text: z.string() }))
    .describe("The old and the new value as YAML. … stands for lines that are left out"),
});
export type FieldDiff = z.infer<typeof FieldDiff>;

export const ObjectChangeDetail = ChangeRow.extend({
  diff: z.array(FieldDiff).describe("The first 200 fields"),
  sent: z.string().nullable().describe("As YAML: the request's body, if it was recorded"),
  hasObject: z.boolean().describe("The route `object` knows its object"),
  revision: z.string().nullable().describe("For that route: the revision that it led to, if one shows any fields"),
});
export type ObjectChangeDetail = z.infer<typeof ObjectChangeDetail>;
