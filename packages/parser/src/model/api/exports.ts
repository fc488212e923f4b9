import { z } from "zod";
import { Flag, Repeatable } from "./common.ts";
import { Filters } from "./filters.ts";

/** Parameters of both kinds of export, for the incident's owner. */
const Redacting = {
  redact: Flag.describe("Export from a redacted copy"),
  keep: Repeatable.describe("With redact: a category to leave as it is"),
  term: Repeatable.describe("With redact: more text to replace"),
};

export const PostMortemQuery = z.object({
  format: z.enum(["markdown", "html", "json"]),
  zone: z.string().optional().describe("The zone to show times in; UTC unless given"),
  ...Redacting,
});
export type PostMortemQuery = z.infer<typeof PostMortemQuery>;

export const DownloadQuery = Filters.extend({
  format: z.enum(["text", "jsonl", "csv"]),
  zone: z.string().optional().describe("The zone of CSV's displayTime column; UTC unless given"),
  ...Redacting,
});
export type DownloadQuery = z.infer<typeof DownloadQuery>;
