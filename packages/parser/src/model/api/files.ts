import { z } from "zod";
import { Count, Flag, IsoTime, TimeUs } from "./common.ts";
import { NumberedLine } from "./entries.ts";

/** What a user sets for some streams. It applies to all of them unless it names a file, or a file and a stream. */
export const Correction = z.object({
  file: z.string().optional().describe("A file's name, or the end of its path"),
  fileId: z.number().int().min(1).optional().describe("A file's id: that file alone, whatever others are called"),
  stream: z.string().optional().describe("A stream's key"),
  year: z.number().int().min(1970).max(2199).optional().describe("Of the first entry, for times written without one"),
  zone: z.string().optional().describe("An IANA name or an offset such as +02:00, for times written without a zone"),
  offsetUs: z.number().int().optional().describe("Added to every time, for a clock that was wrong"),
  anchor: z.iso.datetime({ offset: true }).optional().describe("The moment of capture for ages; of boot for uptimes"),
  node: z.string().min(1).optional(),
});
export type Correction = z.infer<typeof Correction>;

export const Guess = z.object({
  about: z.enum(["year", "zone", "offset", "anchor", "node", "writer"]),
  value: z.string(),
  basis: z
    .enum(["user", "content", "sibling", "assumed"])
    .describe("Set by a user; shown by the stream itself; shown by another stream; or without evidence in the logs"),
  evidence: z.string().describe("A sentence"),
  at: z.object({ fileId: z.number(), line: z.number() }).nullable(),
});
export type Guess = z.infer<typeof Guess>;

export const StreamReceipt = z.object({
  key: z.string(),
  section: z.string(),
  component: z.string(),
  node: z.string().nullable(),
  entries: z.number(),
  firstUs: TimeUs,
  lastUs: TimeUs,
  guesses: z.array(Guess),
});
export type StreamReceipt = z.infer<typeof StreamReceipt>;

export const FileReceipt = z.object({
  id: z.number(),
  name: z.string(),
  bytes: z.number(),
  skipped: z.string().nullable().describe("Why the file was not read"),
  formats: z.array(z.object({ name: z.string(), entries: z.number() })),
  lines: z.number(),
  entries: z.number(),
  continuationLines: z.number(),
  otherLines: z.number(),
  errors: z.number(),
  first: IsoTime,
  last: IsoTime,
  firstUs: TimeUs.nullable(),
  lastUs: TimeUs.nullable(),
  copies: z
    .array(z.object({ file: z.string(), entries: z.number() }))
    .describe("Entries that another file also holds, and that are shown from there"),
  notices: z.array(z.object({ line: z.number().nullable(), text: z.string() })),
  guesses: z.array(Guess).describe("The distinct guesses of its streams"),
  streams: z.array(StreamReceipt).describe("The 200 with most entries"),
  streamCount: z.number(),
});
export type FileReceipt = z.infer<typeof FileReceipt>;

export const FilesQuery = z.object({
  search: z.string().optional().describe("Only files with this in their name"),
  guessed: Flag.describe("Only files with a guess that nothing in the logs supports"),
  offset: Count.optional(),
  limit: Count.max(1000).optional().describe("200 unless given"),
});
export type FilesQuery = z.infer<typeof FilesQuery>;

export const FileList = z.object({ total: z.number(), files: z.array(FileReceipt) });
export type FileList = z.infer<typeof FileList>;

export const TextQuery = z.object({
  file: Count.describe("A file's id"),
  line: Count.min(1).optional().describe("The first line; 1 unless given"),
  limit: Count.max(2000).optional().describe("200 unless given"),
});
export type TextQuery = z.infer<typeof TextQuery>;

const LineRole = z.enum(["entry", "continuation", "other"]);

export const FileText = z.object({
  file: z.string(),
  total: z.number().describe("Lines in the file"),
  lines: z.array(NumberedLine.extend({ role: LineRole })),
});
export type FileText = z.infer<typeof FileText>;

export const OtherLinesQuery = z.object({
  q: z.string().optional().describe("A substring, ignoring case. Without it, every other line that is not blank"),
  file: Count.optional(),
  offset: Count.optional(),
  limit: Count.max(1000).optional().describe("100 unless given"),
});
export type OtherLinesQuery = z.infer<typeof OtherLinesQuery>;

export const OtherLines = z.object({
  total: z.number(),
  lines: z.array(NumberedLine.extend({ fileId: z.number(), file: z.string() })),
});
export type OtherLines = z.infer<typeof OtherLines>;
