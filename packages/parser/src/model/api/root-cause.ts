import { z } from "zod";
import { EntryId, IsoTime, TimeUs } from "./common.ts";

const Line = z.object({
  file: z.string(),
  fileId: z.number(),
  line: z.number(),
  entry: EntryId.nullable().describe("The entry that holds the line. Without one, open the file's text at the line"),
});

export const CitedLineView = Line.extend({
  caption: z.string(),
  text: z.string().describe("The line itself, cut if it is long"),
  object: z.string().nullable().describe("For a field of an object: KIND/NAMESPACE/NAME"),
  path: z.string().nullable().describe("That field's path"),
});
export type CitedLineView = z.infer<typeof CitedLineView>;

export const BlamedChangeView = Line.extend({
  id: z.string().describe("For the route `object-change`, which gives its diff"),
  user: z.string().nullable().describe("Null where no audit log shows the request"),
  verb: z.string(),
  time: IsoTime,
  timeUs: TimeUs.nullable(),
  resource: z.string(),
  field: z.string().nullable(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type BlamedChangeView = z.infer<typeof BlamedChangeView>;

export const RootCauseView = z.object({
  kind: z.string().describe("A slug, such as memory-limit"),
  resource: z.string().nullable().describe("KIND/NAMESPACE/NAME, or KIND/NAME. For a pod's settings, its workload"),
  field: z.string().nullable().describe("The API's path to the setting, or the component's name"),
  found: z.string().nullable().describe("What is there"),
  expected: z.string().nullable().describe("What the rest of the cluster implies"),
  text: z.string().describe("One sentence. With the finding's title, at most 400 characters"),
  certainty: z.enum(["shown", "likely"]).describe("shown where the evidence proves it, likely where it only fits"),
  evidence: z.array(CitedLineView),
  change: BlamedChangeView.nullable().describe("The change that brought the fault in"),
});
export type RootCauseView = z.infer<typeof RootCauseView>;
