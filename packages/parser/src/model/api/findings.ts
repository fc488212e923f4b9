import { z } from "zod";
import { EntryId, IsoTime, ResourceLink, TimeUs } from "./common.ts";
import { CitedLineView, RootCauseView } from "./root-cause.ts";

export const Severity = z.enum(["critical", "major", "minor"]);
export type Severity = z.infer<typeof Severity>;

export const FindingStatus = z.enum(["ongoing", "recovered", "unknown"]);
export type FindingStatus = z.infer<typeof FindingStatus>;

export const NextStep = z.object({ purpose: z.string(), command: z.string().describe("Read-only, quoted for sh") });
export type NextStep = z.infer<typeof NextStep>;

export const Citation = z.object({
  entry: EntryId,
  file: z.string(),
  line: z.number(),
  time: IsoTime,
  timeUs: TimeUs,
  message: z.string(),
  resourceIds: z.array(z.string()),
});
export type Citation = z.infer<typeof Citation>;

export const FindingView = z.object({
  id: z.string(),
  aliases: z.array(z.string()).describe("Ids of findings that were merged into this one"),
  kind: z.string().describe("A failure kind's slug, or unrecognised"),
  title: z.string(),
  outcome: z.string().nullable().describe("How it ended, at `to`"),
  severity: Severity,
  status: FindingStatus,
  current: z.boolean().describe('True under "Broken now", false under "Earlier". The current ones come first'),
  from: IsoTime,
  to: IsoTime,
  fromUs: TimeUs,
  toUs: TimeUs,
  attempts: z.number(),
  resources: z.array(z.string()).describe("The most affected first. The API lists the first 200"),
  links: z.array(ResourceLink),
  resourceCount: z.number(),
  evidence: z.array(Citation.extend({ caption: z.string(), inferred: z.boolean() })),
  objectEvidence: z.array(CitedLineView).describe("The fields that show a failure which no log line reports"),
  rootCause: RootCauseView.nullable(),
  lastLines: z.array(Citation).describe("The last ten entries of the run that ended, if the files hold its log"),
  causes: z.array(z.string()).describe("Ids of the findings that led to it"),
  effects: z.array(z.string()),
  unknowns: z.array(z.string()).describe("What the logs do not show"),
  nextSteps: z.array(NextStep),
  signature: z.string().describe("The same for findings of one kind with one cause, in any incident"),
  runbook: z.string().optional().describe("The link that a team's own rule gives"),
});
export type FindingView = z.infer<typeof FindingView>;

export const SetAsideView = z.object({
  id: z.string(),
  title: z.string(),
  reason: z.string(),
  entries: z.number(),
  fromUs: TimeUs,
  toUs: TimeUs,
  example: Citation,
});
export type SetAsideView = z.infer<typeof SetAsideView>;

export const Readiness = z.object({ ready: z.number(), total: z.number() });
export type Readiness = z.infer<typeof Readiness>;

export const CaptureState = z.object({
  timeUs: TimeUs.nullable().describe("The last time in any Event, snapshot or pod's log"),
  pods: Readiness.nullable().describe("A pod that has completed counts as ready"),
  nodes: Readiness.nullable(),
  workloads: Readiness.nullable().describe("Deployments, StatefulSets and DaemonSets"),
  version: z.string().nullable(),
  text: z.string().describe("All of it in words"),
});
export type CaptureState = z.infer<typeof CaptureState>;

export const FindingList = z.object({
  capture: CaptureState.nullable().describe("What the snapshots show as ready. Filters do not change it"),
  findings: z.array(FindingView).describe("Ranked. Under filters, those whose time and resources they touch"),
  total: z.number().describe("Findings without the filters"),
  setAside: z.array(SetAsideView),
});
export type FindingList = z.infer<typeof FindingList>;
