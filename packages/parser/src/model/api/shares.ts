import { z } from "zod";

export const REDACTION_CATEGORIES = [
  "credentials",
  "emails",
  "ips",
  "nodes",
  "namespaces",
  "workloads",
  "pods",
  "users",
] as const;
export type RedactionCategory = (typeof REDACTION_CATEGORIES)[number];

export const RedactionOptions = z.strictObject({
  keep: z.array(z.enum(REDACTION_CATEGORIES)).optional().describe("Categories to leave as they are"),
  terms: z.array(z.string().trim().min(2).max(200)).max(200).optional().describe("More text to replace, ignoring case"),
});
export type RedactionOptions = z.infer<typeof RedactionOptions>;

export const RedactionPreview = z.object({
  categories: z.array(
    z.object({
      category: z.enum([...REDACTION_CATEGORIES, "terms"]),
      replacements: z.number(),
      examples: z.array(z.object({ before: z.string(), after: z.string() })),
    }),
  ),
  partial: z.boolean().describe("The counts come from a part of a large incident"),
});
export type RedactionPreview = z.infer<typeof RedactionPreview>;

/** Strict, since a misspelt `redact` or `expiresAt` would otherwise share more than was meant. */
export const ShareInput = z.strictObject({
  view: z
    .union([z.string().max(20_000), z.record(z.string(), z.unknown())])
    .nullish()
    .describe("The query string of the screen's URL, or its parameters as an object"),
  expiresAt: z.iso
    .datetime({ offset: true, error: "expected a time with its zone, such as 2030-01-31T09:30:00Z" })
    .nullish(),
  redact: z.union([z.boolean(), RedactionOptions]).nullish(),
  notes: z.boolean().optional().describe("Show the incident's notes; off unless given"),
  baseline: z.string().nullish().describe("The id of another incident that the link may be compared with"),
});
export type ShareInput = z.infer<typeof ShareInput>;

export const Share = z.object({
  id: z.string(),
  token: z.string(),
  url: z.string(),
  createdAt: z.string(),
  expiresAt: z.string().nullable(),
  expired: z.boolean(),
  redacted: z.boolean(),
  notes: z.boolean(),
  baseline: z.string().nullable(),
  lostSearches: z
    .array(z.string())
    .optional()
    .describe(
      "Of a redacted link that was just made: the searches left out of its view, which cannot find the same entries",
    ),
});
export type Share = z.infer<typeof Share>;
