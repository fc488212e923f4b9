import { z } from "zod";
import { MILESTONE_KINDS, RELATION_KINDS, STATES } from "../resource.ts";
import { Count, EntryId, Flag, Repeatable, ResourceLink, TimeRange, TimeUs } from "./common.ts";
import { Filters } from "./filters.ts";
import { ObjectLink } from "./objects.ts";

const Buckets = Count.min(1).max(2000).optional().describe("Equal parts of the range; 120 unless given");

export const HistogramQuery = Filters.extend({ buckets: Buckets });
export type HistogramQuery = z.infer<typeof HistogramQuery>;

export const Histogram = TimeRange.extend({
  errors: z.array(z.number()).describe("By bucket: entries at error or fatal"),
  warnings: z.array(z.number()),
  others: z.array(z.number()),
});
export type Histogram = z.infer<typeof Histogram>;

export const Edge = z.object({ timeUs: TimeUs, entry: EntryId.nullable(), inferred: z.boolean() });
export type Edge = z.infer<typeof Edge>;

export const Span = z.object({
  state: z.enum(STATES),
  node: z.string().nullable().describe("For a volume, the node that the state holds on"),
  from: Edge,
  to: Edge.nullable().describe("Null where nothing ends the state"),
});
export type Span = z.infer<typeof Span>;

export const LaneMilestone = z.object({
  kind: z.enum(MILESTONE_KINDS),
  label: z.string(),
  timeUs: TimeUs,
  entry: EntryId,
});
export type LaneMilestone = z.infer<typeof LaneMilestone>;

export const ChangeMark = z.object({
  id: z.string().describe("For the route `object-change`"),
  timeUs: TimeUs,
  text: z.string().describe("Who did what"),
  blamed: z.boolean().describe("It brought a finding about"),
  others: z.number().describe("Further changes in its bucket"),
});
export type ChangeMark = z.infer<typeof ChangeMark>;

export const Lane = z.object({
  resource: ResourceLink,
  depth: z.number().describe("0 at the top; a node's pods are at 1 and their volumes at 2"),
  parent: z.string().nullable().describe("The id of the resource that it is nested under"),
  children: z.number().describe("Lanes directly under it, folded or not"),
  folded: z.boolean(),
  tucked: z.number().optional().describe("Of the children, those left out to keep the finding's lanes together"),
  pinned: z.boolean(),
  troubled: z.boolean().describe("It is in a finding, or has a failing state or entry in the range"),
  entries: z.number().describe("Matching entries in the range"),
  states: z.array(Span).describe("Those that overlap the range"),
  silentFromUs: TimeUs.optional().describe(
    "When the last source that could mention it ends, if the incident goes on. No state is known past this",
  ),
  milestones: z.array(LaneMilestone),
  changes: z.array(ChangeMark).describe("Of its object, without the routine ones"),
  object: z.string().optional().describe("That object, if it has changed: KIND/NAMESPACE/NAME"),
  marks: z
    .array(z.object({ bucket: z.number(), entries: z.number(), failing: z.number(), entry: EntryId }))
    .describe("Buckets with matching entries. `entry` is the first failing one, or else the first"),
});
export type Lane = z.infer<typeof Lane>;

export const LanesQuery = Filters.extend({
  buckets: Buckets,
  offset: Count.optional(),
  limit: Count.max(500).optional().describe("100 unless given"),
  finding: z.string().optional().describe("Put this finding's resources on top, under the pinned lanes"),
  search: z.string().optional().describe("Only lanes with this in a name or alias, and those that they nest under"),
  pin: Repeatable.describe("Ids of resources to put first"),
  fold: Repeatable.describe("Ids of resources whose nested lanes are left out"),
  unfold: Repeatable.describe("Ids of resources whose nested lanes are not to be tucked away"),
  quiet: Flag.describe("Also list lanes with nothing wrong. A resource filter, a search or a short list does so too"),
});
export type LanesQuery = z.infer<typeof LanesQuery>;

export const Lanes = TimeRange.extend({
  buckets: z.number(),
  total: z.number().describe("Lanes to page through"),
  quiet: z.number().describe("Lanes left out because nothing is wrong with them"),
  offset: z.number(),
  lanes: z.array(Lane),
});
export type Lanes = z.infer<typeof Lanes>;

export const Coverage = z.object({
  sources: z
    .array(z.object({ fileId: z.number(), label: z.string(), spans: z.array(TimeRange) }))
    .describe("For each file, or each host in a file with several: when it has entries. Between spans it is silent"),
  omitted: z.number().describe("Smaller sources past the 200 listed"),
});
export type Coverage = z.infer<typeof Coverage>;

export const ResourceQuery = z.object({ resource: z.string() });
export type ResourceQuery = z.infer<typeof ResourceQuery>;

export const PodLog = z.object({
  container: z.string().nullable().describe("Null where no file or command names it"),
  previous: z.boolean().describe("Of the runs before the last restart"),
  entries: z.number(),
  lastUs: TimeUs,
  fileIds: z.array(z.number()).describe("With `components` and the pod, the filters that give the log"),
  components: z.array(z.string()),
});
export type PodLog = z.infer<typeof PodLog>;

export const ResourceDetail = ResourceLink.extend({
  uid: z.string().nullable(),
  aliases: z.array(z.string()),
  lifetimes: z.array(TimeRange.extend({ uid: z.string() })),
  entries: z.number(),
  failing: z.number(),
  states: z.array(Span),
  milestones: z.array(LaneMilestone),
  relations: z.array(
    TimeRange.extend({
      kind: z.enum(RELATION_KINDS),
      outgoing: z.boolean().describe("This resource is the relation's subject, as a pod is of on-node"),
      resource: ResourceLink,
    }),
  ),
  findings: z.array(z.string()).describe("Ids"),
  objects: z.array(ObjectLink).describe("The captured objects that it stands for, such as a volume's claim"),
  logs: z.array(PodLog).describe("Of a pod's containers"),
  healthyReplica: ResourceLink.nullable().describe("Of a failing pod: one of its workload that did not fail"),
});
export type ResourceDetail = z.infer<typeof ResourceDetail>;
