import { z } from "zod";
import { Count, EntryId, Flag, LevelName, Repeatable, ResourceLink, TimeUs } from "./common.ts";
import { Filters } from "./filters.ts";

const Ref = z.string().describe("KIND/NAMESPACE/NAME, or KIND/NAME without a namespace");
const AtTime = z.string().optional().describe("ISO 8601 or a timeUs. The moment of capture unless given");
const ShownAt = TimeUs.nullable().describe("The time that the answer is for. Null for the moment of capture");
const Source = z.enum(["object", "describe", "table", "audit", "manifest"]).describe("`object` is live JSON or YAML");
const SourceLine = z.object({ fileId: z.number(), line: z.number() });
const Health = z.object({ ok: z.boolean(), text: z.string() }).nullable().describe("Null where no status says");

export const ObjectLink = z.object({
  ref: Ref,
  kind: z.string(),
  namespace: z.string().nullable(),
  name: z.string(),
  health: Health,
});
export type ObjectLink = z.infer<typeof ObjectLink>;

export const ObjectRow = ObjectLink.extend({
  live: z.boolean().describe("False if only a manifest shows it"),
  exists: z.boolean().describe("False if it was deleted or never made"),
  createdUs: TimeUs.nullable(),
  cells: z.array(z.object({ column: z.string(), text: z.string() })).describe("As `kubectl get` shows it"),
  revisions: z.number(),
  source: SourceLine.describe("Where its best source starts"),
  resource: ResourceLink.nullable().describe("The resource that its entries are linked to"),
});
export type ObjectRow = z.infer<typeof ObjectRow>;

export const ObjectsQuery = Filters.extend({
  kind: Repeatable.describe("A kind, in any case, or kubectl's name for it"),
  health: z.enum(["unhealthy", "healthy", "unknown"]).optional(),
  label: Repeatable.describe("KEY or KEY=VALUE. Every one must match"),
  search: z.string().optional().describe("Words that are all in its kind, namespace, name, health, labels or cells"),
  gone: Flag.describe("Also objects that were deleted or never made"),
  at: AtTime.describe("ISO 8601 or a timeUs. Unless given, the end of the range, or else the moment of capture"),
  sort: z.string().optional().describe("health (unless given), kind, namespace, name, created, or a column's name"),
  descending: Flag,
  offset: Count.optional(),
  limit: Count.max(500).optional().describe("100 unless given"),
});
export type ObjectsQuery = z.infer<typeof ObjectsQuery>;

export const ObjectList = z.object({
  total: z.number(),
  captured: z.number().describe("All objects that the incident names"),
  atUs: ShownAt,
  kinds: z
    .array(z.object({ kind: z.string(), total: z.number(), unhealthy: z.number() }))
    .describe("Counted under every filter but `kind`"),
  columns: z.array(z.string()).describe("The names of the cells, if all matches are of one kind"),
  objects: z.array(ObjectRow),
});
export type ObjectList = z.infer<typeof ObjectList>;

export const ObjectQuery = z.object({
  object: Ref,
  field: z
    .string()
    .optional()
    .describe("The path of a field to find, such as spec.containers[0].image or spec.containers[app].image"),
  revision: z.string().optional().describe("A revision's id: the object as it was just after that one"),
  at: AtTime,
  revisionOffset: Count.optional().describe("Revisions come 200 at a time: the last ones unless this is given"),
});
export type ObjectQuery = z.infer<typeof ObjectQuery>;

const maybeText = z.string().nullable();

export const RevisionRow = SourceLine.extend({
  id: z.string().describe("FILE:LINE. It outlives a re-index"),
  source: Source,
  timeUs: TimeUs.nullable().describe("When a request ended. A snapshot was taken at this time or later"),
  shows: z.enum(["whole", "part", "nothing"]).describe("How much of the object the source holds"),
  replayed: z.boolean().describe("The audit log holds only a patch, and the fields were worked out from it"),
  tookEffect: z.boolean().describe("False for a refused request and a dry run"),
  request: z
    .object({
      verb: z.string(),
      user: maybeText,
      as: maybeText.describe("The user that `user` impersonated"),
      sourceAddress: maybeText,
      userAgent: maybeText,
      fieldManager: maybeText,
      subresource: maybeText,
      patchType: maybeText.describe("json, apply, or merge, which includes strategic merge"),
      error: maybeText,
      code: z.number().nullable(),
      dryRun: z.boolean(),
    })
    .nullable(),
});
export type RevisionRow = z.infer<typeof RevisionRow>;

export const ObjectDetail = ObjectRow.extend({
  yaml: z
    .array(SourceLine.extend({ text: z.string(), path: z.string(), source: Source }))
    .describe("Line by line, merged from all sources. Each has its field's path and the uploaded line that it is from"),
  field: SourceLine.extend({
    path: z.string().describe("As much of the path as the object has, with positions in lists"),
    state: z.enum(["set", "not-set", "unknown"]),
  })
    .nullable()
    .describe("The one that `field` names"),
  yamlLines: z.number().describe("How many there are. `yaml` holds the first 20,000"),
  atUs: ShownAt,
  shownFrom: RevisionRow.nullable().describe("Its best source. Null if none shows any field"),
  partial: z.boolean().describe("Its sources show only some fields"),
  outdated: z.boolean().describe("A later request changed it, and the audit log does not hold the result"),
  sent: maybeText.describe("As YAML: the body of the request that `revision` names, if it was recorded"),
  conditions: z.array(
    SourceLine.extend({
      type: z.string(),
      status: maybeText,
      reason: maybeText,
      message: maybeText,
      since: maybeText,
      path: z.string(),
      bad: z.boolean().describe("It is why the object is unhealthy"),
    }),
  ),
  events: z.object({
    total: z.number(),
    latest: z
      .array(z.object({ id: EntryId, timeUs: TimeUs, level: LevelName, message: z.string(), count: z.number() }))
      .describe("The last 100, in order of time"),
  }),
  owners: z.array(ObjectLink).describe("Its owner, that one's owner, and so on"),
  references: z
    .array(
      z.object({
        kind: z.string(),
        name: z.string(),
        path: z.string(),
        optional: z.boolean(),
        object: ObjectLink.nullable(),
        missing: z.enum(["shown", "likely"]).nullable().describe("Set if a list that is, or likely is, full lacks it"),
      }),
    )
    .describe("What its fields name"),
  related: z
    .array(
      z.object({
        relation: z.enum(["owns", "selects", "selected-by", "referred-to-by"]),
        total: z.number(),
        objects: z.array(ObjectLink).describe("The first 100, unhealthy first"),
      }),
    )
    .describe("Only the relations that it has"),
  history: z.object({
    offset: z.number(),
    pageSize: z.number(),
    revisions: z.array(RevisionRow).describe("Oldest first"),
  }),
});
export type ObjectDetail = z.infer<typeof ObjectDetail>;
