import { z } from "zod";
import { Count, EntryId, TimeRange, TimeUs } from "./common.ts";
import { Correction } from "./files.ts";

export const Progress = z.object({
  phase: z.enum(["queued", "reading", "resolving", "storing"]),
  share: z.number().describe("From 0 to 1, of the whole import"),
  files: z.number(),
  entries: z.number(),
  formats: z.array(z.string()).describe("Found so far"),
});
export type Progress = z.infer<typeof Progress>;

export const Summary = z.object({
  files: z.number(),
  skippedFiles: z.number(),
  lines: z.number(),
  entries: z.number().describe("Without the copies"),
  errors: z.number(),
  undated: z.number().describe("Entries with no wall clock"),
  resources: z.number(),
  findings: z.number(),
  guesses: z.number().describe("Distinct guesses without evidence in the logs, which the user should check"),
  range: TimeRange.nullable().describe("Of the wall clock; without one, of the relative times that most entries have"),
  busyRange: TimeRange.optional().describe("The span that holds most entries, if it is a small part of the range"),
  verdict: z.string().nullable().describe("The first finding's title"),
  rootCause: z.string().optional().describe("The first finding's, as a sentence"),
  signatures: z
    .array(z.object({ finding: z.string(), signature: z.string() }))
    .optional()
    .describe("Of the first 20 findings"),
  messages: z.array(z.string()).describe("What the user must know, such as a file with no readable entry"),
  rules: z.string().optional().describe("A fingerprint of the team's own rules that it was read with"),
  unusedCorrections: z
    .array(z.object({ correction: Correction, reason: z.string() }))
    .optional()
    .describe("Settings of corrections that change nothing, each with its scope"),
});
export type Summary = z.infer<typeof Summary>;

export const FailedUpload = z.object({ id: z.number(), title: z.string().describe("Names its files") });
export type FailedUpload = z.infer<typeof FailedUpload>;

export const Incident = z.object({
  id: z.string(),
  title: z.string(),
  createdAt: z.string(),
  status: z.enum(["importing", "ready", "failed"]),
  progress: Progress.nullable().describe("While importing"),
  error: z.string().nullable().describe("Why the last import failed. If an earlier one stands, status is still ready"),
  failedUploads: z.array(FailedUpload).describe("Files whose import crashed. They wait to be tried again or discarded"),
  revision: z.number().describe("Rises with each finished import"),
  summary: Summary.nullable().describe("Of the last finished import, which can be read while another runs"),
  corrections: z.array(Correction),
  activeShares: z.number().describe("Live links that would show a file added now; 0 when read through a share"),
  share: z
    .object({ view: z.string(), expiresAt: z.string().nullable(), redacted: z.boolean(), notes: z.boolean() })
    .nullable()
    .describe("When read through a share"),
});
export type Incident = z.infer<typeof Incident>;

export const IncidentPatch = z.object({
  title: z.string().trim().min(1).max(200).optional(),
  corrections: z.array(Correction).max(1000).optional().describe("Replaces the list, and re-indexes the incident"),
  previousCorrections: z
    .array(Correction)
    .max(1000)
    .optional()
    .describe("The list that `corrections` was made from. What others have changed since then is kept"),
  error: z.null().optional().describe("Dismisses the error of a change that failed"),
});
export type IncidentPatch = z.infer<typeof IncidentPatch>;

export const NoteInput = z.object({
  text: z.string().max(10_000),
  entry: EntryId.optional().describe("The pinned entry. Give this or a range"),
  range: TimeRange.optional(),
  revision: z.number().int().min(0).optional().describe("In which the range was chosen; the current one unless given"),
});
export type NoteInput = z.infer<typeof NoteInput>;

export const NotePatch = NoteInput.pick({ text: true }).extend({
  previousText: z.string().optional().describe("The text that was edited. If the note has another by now, it is kept"),
});
export type NotePatch = z.infer<typeof NotePatch>;

export const CurrentViewQuery = z.object({
  view: z.string().max(20_000).describe("The query string of the screen's URL"),
  revision: Count.describe("In which its times were chosen"),
});

export const CurrentView = z.object({ view: z.string().describe("With its times where their entries are now") });
export type CurrentView = z.infer<typeof CurrentView>;

export const Note = z.object({
  id: z.string(),
  text: z.string(),
  createdAt: z.string(),
  entry: EntryId.nullable(),
  message: z.string().nullable().describe("The pinned entry's message"),
  fromUs: TimeUs.describe("After a clock correction, a note follows its entry or the entries of its range"),
  toUs: TimeUs,
});
export type Note = z.infer<typeof Note>;

export const ServerInfo = z.object({
  version: z.string(),
  localOnly: z.boolean().describe("Links to this server work on this machine alone"),
  needsToken: z.boolean(),
  maxUploadBytes: z.number(),
});
export type ServerInfo = z.infer<typeof ServerInfo>;
