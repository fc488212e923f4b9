import type { PostMortemQuery } from "@klogline/parser/model/api/exports";
import { REDACTION_CATEGORIES, RedactionOptions } from "@klogline/parser/model/api/shares";
import { ProblemError } from "../problem.ts";

/** From a query string or a command line. Undefined unless redaction is asked for. */
export function redactionOptionsOf({
  redact,
  keep = [],
  term = [],
}: Pick<PostMortemQuery, "redact" | "keep" | "term">): RedactionOptions | undefined {
  const given = { keep: [keep].flat().flatMap((list) => list.split(",")), terms: [term].flat() };
  if (!redact) {
    if (given.keep.length + given.terms.length === 0) return undefined;
    throw invalid("Terms and categories to keep apply only with redact. Nothing was exported.");
  }
  const { data, error } = RedactionOptions.safeParse(given);
  if (data) return data;
  throw invalid(
    error.issues[0]?.path[0] === "keep"
      ? `The categories that can be kept are ${REDACTION_CATEGORIES.join(", ")}.`
      : "Give at most 200 terms to redact, each of 2 to 200 characters.",
  );
}

function invalid(message: string): ProblemError {
  return new ProblemError(400, "invalid-redaction", message);
}
