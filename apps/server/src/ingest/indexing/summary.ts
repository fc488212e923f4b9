import { signatureOf } from "@klogline/parser/diagnose/signature";
import type { FileReceipt } from "@klogline/parser/model/api/files";
import type { Summary } from "@klogline/parser/model/api/incidents";
import { isSameTimeBase, type TimeBase, timeBaseOf } from "@klogline/parser/model/time";
import type { KeptColumns } from "@klogline/parser/resolve/columns";
import type { Resolution } from "@klogline/parser/resolve/types";
import { busyRangeOf } from "./busy-range.ts";
import { messagesAbout } from "./messages.ts";
import { countErrors, errorShapesOf } from "./receipts.ts";

const FINDINGS_WITH_SIGNATURE = 20;

/** How many shown entries have each time base. `order` lists them one time base after another. */
function countByTimeBase({ order, timeUs }: Resolution): Record<TimeBase, number> {
  const counts = { wall: order.length, uptime: 0, age: 0, untimed: 0 };
  for (; counts.wall > 0; counts.wall--) {
    const timeBase = timeBaseOf(timeUs[order[counts.wall - 1]!]!);
    if (timeBase === "wall") break;
    counts[timeBase]++;
  }
  return counts;
}

function rangesOf(
  { order, timeUs, states }: Resolution,
  counts: Record<TimeBase, number>,
): Pick<Summary, "range" | "busyRange"> {
  let [start, count] = [0, counts.wall];
  if (count === 0) [start, count] = counts.uptime > counts.age ? [0, counts.uptime] : [counts.uptime, counts.age];
  if (count === 0) return { range: null };
  let fromUs = timeUs[order[start]!]!;
  // An Event stands at its last occurrence, and the state that it reports begins at its first.
  for (const { from } of states) if (from.timeUs < fromUs && isSameTimeBase(from.timeUs, fromUs)) fromUs = from.timeUs;
  const range = { fromUs, toUs: timeUs[order[start + count - 1]!]! + 1 };
  return { range, busyRange: busyRangeOf(range, count, (at) => timeUs[order[start + at]!]!) };
}

export function summarise(files: FileReceipt[], table: KeptColumns, resolution: Resolution): Summary {
  const { order, findings } = resolution;
  const counts = countByTimeBase(resolution);
  const assumed = files.flatMap((file) => file.guesses).filter((guess) => guess.basis === "assumed");
  const shown = order.length === table.count ? table.shape : order.map((entry) => table.shape[entry]!);
  return {
    files: files.length,
    skippedFiles: files.filter((file) => file.skipped !== null).length,
    lines: files.reduce((sum, file) => sum + file.lines, 0),
    entries: order.length,
    errors: countErrors(shown, errorShapesOf(table)),
    undated: order.length - counts.wall,
    resources: resolution.resources.length,
    findings: findings.length,
    guesses: new Set(assumed.map((guess) => `${guess.about} ${guess.value}`)).size,
    ...rangesOf(resolution, counts),
    verdict: findings[0]?.title ?? null,
    rootCause: findings[0]?.rootCause?.text,
    signatures: findings
      .slice(0, FINDINGS_WITH_SIGNATURE)
      .map((finding) => ({ finding: finding.id, signature: signatureOf(finding, (at) => resolution.resources[at]!) })),
    messages: messagesAbout(files),
  };
}
