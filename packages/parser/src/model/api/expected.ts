import { z } from "zod";

export const ExpectedInput = z.object({
  finding: z.string().max(200).describe("The finding's id"),
  reason: z.string().trim().min(1, "Give a reason").max(1000),
  later: z.boolean().default(false).describe("Also for findings with the same signature in incidents made from now on"),
});
export type ExpectedInput = z.infer<typeof ExpectedInput>;

/** A finding that someone marked as expected. */
export const Expected = z.object({
  finding: z.string().describe("The finding's id in this incident"),
  reason: z.string().describe("Empty through a link that shows no notes"),
  later: z.boolean().describe("The mark holds for later incidents too"),
  mark: z.string().nullable().describe("The id by which to undo it. Null if the rules file has it, and through a link"),
});
export type Expected = z.infer<typeof Expected>;

export const SeenBefore = z.object({
  finding: z.string().describe("The finding's id in this incident"),
  total: z.number().describe("Earlier incidents with a finding of the same signature"),
  incidents: z
    .array(
      z.object({
        id: z.string(),
        title: z.string(),
        createdAt: z.string(),
        finding: z.string().describe("The finding's id there"),
        notes: z.array(z.string()).describe("The text of that incident's notes"),
      }),
    )
    .describe("The latest five"),
});
export type SeenBefore = z.infer<typeof SeenBefore>;
