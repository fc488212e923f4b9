import { counted, type Receipt } from "../../receipt.ts";
import type { Writer } from "../roles.ts";
import { type Fetcher, NEARBY_LINES, SIGN_LINES } from "./fetcher.ts";
import type { Sign } from "./signs.ts";
import type { Suspect } from "./suspects.ts";

const LISTED_FAILURES = 40;

function nameOf({ node, namespace, pod, unit }: Writer): string {
  if (pod) return `pod ${namespace ? `${namespace}/` : ""}${pod}`;
  return `${unit ?? "a program"}${node ? ` on ${node}` : ""}`;
}

interface Outcome {
  total: number;
  failures: Map<Suspect, Sign[]>;
  failing: Suspect[];
  /** How many suspects were not looked at. */
  untested: number;
  /** How many failures have none of the lines around them. */
  bare: number;
}

export function writeReceipt(
  receipt: Receipt,
  fetcher: Fetcher,
  { total, failures, failing, untested, bare }: Outcome,
): void {
  const { notes, warnings } = receipt;
  const kept = fetcher.kept.size.toLocaleString("en-US");
  warnings.push(
    failing.length === 0
      ? `This sweep of ${counted(total, "line")} found no known failure.`
      : `This is a sweep: it holds ${kept} of ${counted(total, "line")}, from around known failures. Its counts are of that sample, and a gap does not mean that nothing was logged.`,
    "Errors that klogline has no wording for were not sought.",
  );
  if (untested > 0) warnings.push(`${counted(untested, "further log")} with the words of a failure went unread.`);
  if (bare > 0 || fetcher.isFull)
    warnings.push("It reached its limit of size, so some failures lack the lines around them.");
  if (failing.some(({ sampled }) => sampled))
    warnings.push("Too many logs had the words of one failure to list them all.");
  if (warnings.length > 2) warnings.push("Narrow the sweep to see the rest.");

  notes.push(
    `Fetched ${counted(fetcher.received, "line")} and kept ${kept}: the first and last ${SIGN_LINES} with a failure's words in each failing log, and ${NEARBY_LINES} on each side of its first and last sign.`,
  );
  for (const suspect of failing.slice(0, LISTED_FAILURES)) {
    const { kind, writer, lines, sampled } = suspect;
    const signs = failures.get(suspect)!;
    const count = `${counted(lines, "line")} with its words${sampled ? " in a sample" : " in the whole range"}`;
    notes.push(
      `${kind.name}, in the log of ${nameOf(writer)}: ${count}, from ${signs[0]!.line.time.slice(0, 19)}Z to ${signs.at(-1)!.line.time.slice(0, 19)}Z.`,
    );
  }
  if (failing.length > LISTED_FAILURES)
    notes.push(`${counted(failing.length - LISTED_FAILURES, "more failing log")} went unlisted.`);
}
