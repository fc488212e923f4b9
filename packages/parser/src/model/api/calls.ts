import { z } from "zod";
import { Count } from "./common.ts";
import { Filters } from "./filters.ts";

export const CallsQuery = Filters.extend({
  limit: Count.max(500).optional().describe("Of edges. 200 unless given"),
});
export type CallsQuery = z.infer<typeof CallsQuery>;

export const CallNode = z.object({
  id: z.string(),
  name: z.string().describe("A workload, a Service, or an address that leads to neither"),
  namespace: z.string().nullable(),
  object: z.string().nullable().describe("KIND/NAMESPACE/NAME, if the incident holds the object"),
  isUp: z.boolean().nullable().describe("Whether it has a ready pod at capture. Null if that is not known"),
});
export type CallNode = z.infer<typeof CallNode>;

export const CallEdge = z.object({
  id: z.string().describe("For the filter `call`"),
  from: z.string().describe("A node's id"),
  to: z.string(),
  isConfigured: z.boolean().describe("A variable, an argument or a route of the caller has this address"),
  entries: z.number().describe("The matching entries that report this call"),
  failed: z.number().describe("Those of them that report a failure"),
  reason: z.string().nullable().describe("How most of all its failed calls fail"),
  firstUs: z.number().nullable().describe("Of the failed entries or, if there are none, of all"),
  lastUs: z.number().nullable(),
  finding: z.string().nullable().describe("The id of the finding that reports its failures"),
});
export type CallEdge = z.infer<typeof CallEdge>;

export const CallMap = z.object({
  total: z.number().describe("Of edges"),
  failing: z.number().describe("The edges with failed calls"),
  nodes: z.array(CallNode),
  edges: z.array(CallEdge).describe("Those of a finding first, then by their failures"),
});
export type CallMap = z.infer<typeof CallMap>;
