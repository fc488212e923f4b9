import { blameChange } from "../kubernetes/changes/blame.ts";
import { changeLogOf } from "../kubernetes/changes/change-log.ts";
import type { Cause, Failure as CheckedFailure, PodLogs } from "../kubernetes/checks/check.ts";
import type { RootCause } from "../model/root-cause.ts";
import { cutAtWord } from "./errors/shorten.ts";
import type { IncidentView } from "./incident-view.ts";
import { PodLogSearch } from "./pod-logs.ts";
import type { Candidate } from "./rank.ts";

/** A finding's title and its root cause together, so that they read at a glance. */
export const MAX_VERDICT_LENGTH = 400;
/** Under a very long title, the cause still gets this much. */
const MIN_TEXT_LENGTH = 80;

function firstCause({ input }: IncidentView, failure: CheckedFailure, logs: PodLogs): Cause | undefined {
  let likely: Cause | undefined;
  for (const check of input.table.catalogue.checks) {
    const cause = check.explains.includes(failure.kind) ? check.run(failure, input.cluster, logs) : undefined;
    if (cause?.certainty === "shown") return cause;
    likely ??= cause;
  }
  return likely;
}

export function askChecks(incident: IncidentView, candidates: Candidate[]): void {
  const logs = new PodLogSearch(incident);
  for (const { finding, failure } of candidates) {
    const found = finding.rootCause ? undefined : firstCause(incident, failure, logs);
    if (found === undefined) continue;
    const { nextSteps = [], ...cause } = found;
    const steps = [...nextSteps, ...finding.nextSteps].filter((step) => step !== undefined);
    finding.rootCause = cause;
    finding.nextSteps = steps.filter(({ command }, at) => steps.findIndex((each) => each.command === command) === at);
    // What a failure kind leaves open is why it happened.
    if (cause.certainty === "shown" && failure.messages) finding.unknowns = [];
  }
}

/** A finding takes the cause of the finding that explains it, unless its own is at least as certain. */
export function completeRootCauses(incident: IncidentView, candidates: Candidate[]): void {
  for (const { finding } of candidates) {
    const cause = finding.rootCause;
    // What only a snapshot shows has no start.
    const startUs = finding.evidence.length === 0 && finding.fromUs === finding.toUs ? undefined : finding.fromUs;
    if (cause) cause.change ??= blameChange(cause, startUs, changeLogOf(incident.input.cluster));
  }
  const inherited = (candidate: Candidate, seen: Set<Candidate>): RootCause | null => {
    const own = candidate.finding.rootCause;
    if (own?.certainty === "shown" || seen.has(candidate)) return own;
    seen.add(candidate);
    const all = [own, ...candidate.outrankedBy.map((cause) => inherited(cause, seen))].filter((each) => each !== null);
    return all.find(({ certainty }) => certainty === "shown") ?? all[0] ?? null;
  };
  const causes = candidates.map((candidate) => inherited(candidate, new Set()));
  for (const [at, { finding }] of candidates.entries()) {
    const cause = causes[at];
    if (!cause) continue;
    const text = cutAtWord(cause.text, Math.max(MAX_VERDICT_LENGTH - finding.title.length - 1, MIN_TEXT_LENGTH));
    finding.title = cutAtWord(finding.title, MAX_VERDICT_LENGTH - text.length - 1);
    finding.rootCause = { ...cause, text };
  }
}
