// Writes one finding for all the calls that fail for one reason.
import { targetName } from "../../kubernetes/calls/destinations.ts";
import { FAULTS, LOOKUP_FAULTS } from "../../kubernetes/calls/faults.ts";
import { REQUEST } from "../../kubernetes/calls/requests.ts";
import { isCallWording } from "../../kubernetes/calls/wordings.ts";
import { stepsFor } from "../../kubernetes/checks/calls/next-steps.ts";
import { listOf, times } from "../../kubernetes/failures/phrases.ts";
import type { RootCause } from "../../model/root-cause.ts";
import { MINUTE_US } from "../../model/time.ts";
import { groupBy } from "../../resolve/group-by.ts";
import { stableId } from "../../resolve/stable-id.ts";
import type { Evidence } from "../../resolve/types.ts";
import type { EntryIndex } from "../../scan/table.ts";
import { Urgency } from "../groups.ts";
import { elapsedUs, type IncidentView } from "../incident-view.ts";
import { type Candidate, link } from "../rank.ts";
import type { ExplainedCalls } from "./explain.ts";
import type { KnownFindings } from "./known-findings.ts";

export interface Story {
  /** The most informative first. Each has a destination. */
  calls: ExplainedCalls[];
  candidate: Candidate;
}

const KIND = "call-failed";
const MAX_QUOTE_LENGTH = 130;
/** What a stack trace puts before an exception's name, its package included. */
const WRAPPING = /^\s*(?:(?:Caused by:|--->)\s*)?(?:(?:\w+\.)+(?=\w+(?:Exception|Error)\b))?/;
const MAX_CITED_CALLERS = 4;
/** With nothing to explain them, calls are reported only if they fail this often and this long. */
const SUSTAINED = { entries: 10, lastsUs: 2 * MINUTE_US };

export function keyOfCause({ kind, resource, field, found }: RootCause): string {
  return [kind, resource, field ?? found].join(" ");
}

function keyOf(incident: IncidentView, calls: ExplainedCalls): string | undefined {
  const { cause, findings, destination, timing, entries, writer, fault } = calls;
  if (!destination) return undefined;
  // A lone log that does not say whose it is gets its own error as its verdict.
  if (cause)
    return cause.resource || writer.ref || cause.kind === "dependency-down"
      ? `${keyOfCause(cause)} ${cause.resource ? "" : targetName(destination)}`
      : undefined;
  if (findings.length > 0) return targetName(destination);
  const { timeUs } = incident.input;
  const isSustained =
    entries.length >= SUSTAINED.entries &&
    elapsedUs(timeUs[entries[0]!]!, timeUs[entries.at(-1)!]!) >= SUSTAINED.lastsUs;
  const isUnanswered = timing?.persists && fault !== "not-served" && destination.backends.length > 0;
  return isSustained && isUnanswered ? `unexplained ${targetName(destination)}` : undefined;
}

/** The part of an error that describes the call, without what wraps it. */
function quote(incident: IncidentView, entry: EntryIndex): string {
  const message = incident.input.messageOf(entry);
  const signals = incident.signalsOf(entry);
  const request = signals.find(({ wording }) => wording === REQUEST)?.values;
  if (request)
    return `${/[A-Z]{3,7} \/[^\s?"]{0,80}/.exec(message)?.[0] ?? "a connection"} gets status ${request.status}`;
  const matches = signals
    .flatMap(({ wording }) => (isCallWording(wording) ? [wording.match!.exec(message) ?? []] : []))
    .filter((each) => "index" in each);
  // Wordings are listed in order of their faults' precedence.
  const at = matches[0]?.index ?? 0;
  const [start, end] = [message.lastIndexOf("\n", at) + 1, `${message}\n`.indexOf("\n", at)];
  const line = message.slice(start, end).replace(WRAPPING, "");
  if (line.length <= MAX_QUOTE_LENGTH) return line;
  const stop = at + (matches[0]?.[0].length ?? 0);
  const near = matches.map(({ index }) => index).filter((index) => index >= Math.max(start, stop - MAX_QUOTE_LENGTH));
  const from = Math.min(at, ...near);
  return message.slice(
    from,
    Math.min(stop + /^[^"\n,;]*/.exec(message.slice(stop))![0].length, from + MAX_QUOTE_LENGTH),
  );
}

function titleOf(incident: IncidentView, calls: ExplainedCalls[], count: number): string {
  const [first] = calls as [ExplainedCalls];
  const callers = [...new Set(calls.map(({ destination }) => destination!.caller.name))];
  const target = targetName(first.destination!);
  const verbs = { "login-refused": "log in to", full: "connect to", "read-only": "write to" } as Record<string, string>;
  const verb = LOOKUP_FAULTS.includes(first.fault!) ? "resolve" : (verbs[first.fault!] ?? "reach");
  const what = first.fault === "not-served" ? `cannot get an answer from ${target}` : `cannot ${verb} ${target}`;
  const often = count > 1 ? ` (logged${times(count)})` : "";
  return `${listOf(callers)} ${what}${often}: ${quote(incident, first.entries.at(-1)!)}`;
}

function evidenceOf(incident: IncidentView, calls: ExplainedCalls[]): Evidence[] {
  const { timeUs } = incident.input;
  const cite = ({ destination, fault }: ExplainedCalls, entry: EntryIndex, label = ""): Evidence => {
    return {
      entry,
      caption: `${label}${destination!.caller.name} calls ${targetName(destination!)}, and ${FAULTS[fault!]}`,
      inferred: destination!.isGuess,
    };
  };
  const ofWriters = [...groupBy(calls, ({ writer }) => writer.name).values()].slice(0, MAX_CITED_CALLERS);
  const latest = calls.reduce((a, b) =>
    elapsedUs(timeUs[a.entries.at(-1)!]!, timeUs[b.entries.at(-1)!]!) > 0 ? b : a,
  );
  const cited = [
    cite(latest, latest.entries.at(-1)!, "Last seen: "),
    ...ofWriters.map(([each]) => cite(each!, each!.entries[0]!)),
  ];
  return [...new Map(cited.map((each) => [each.entry, each])).values()].sort(
    (a, b) => timeUs[a.entry]! - timeUs[b.entry]!,
  );
}

function candidateOf(incident: IncidentView, key: string, calls: ExplainedCalls[]): Candidate {
  const { timeUs, streamPod, streamWorkload } = incident.input;
  const [first] = calls as [ExplainedCalls];
  const destination = first.destination!;
  const evidence = evidenceOf(incident, calls);
  const cited = evidence.find(({ entry }) => entry === first.entries[0])!;
  const lines = [{ ...incident.lineOf(cited.entry), caption: cited.caption }];
  const rootCause = first.cause ? { ...first.cause, evidence: [...lines, ...first.cause.evidence] } : null;
  const attempts = calls.reduce((sum, { entries }) => sum + entries.length, 0);
  const lastUs = timeUs[first.entries.at(-1)!]!;
  const fromUs = lastUs + Math.min(...calls.map(({ entries }) => elapsedUs(lastUs, timeUs[entries[0]!]!)));
  const toUs = lastUs + Math.max(...calls.map(({ entries }) => elapsedUs(lastUs, timeUs[entries.at(-1)!]!)));
  const writers = calls.map(({ stream }) => (streamPod[stream] === -1 ? streamWorkload[stream]! : streamPod[stream]!));
  const called = [destination.service ?? [], destination.backends]
    .flat()
    .map((each) => incident.objects.resourceOf(each) ?? -1);
  const resources = [...new Set([...writers, ...called])].filter((each) => each !== -1);
  const isExplained = rootCause !== null || first.findings.length > 0;
  const isRoot = rootCause !== null && rootCause.kind !== "dependency-down" && rootCause.kind !== "missing-object";
  return {
    finding: {
      id: `${KIND}-${stableId(key)}`,
      kind: KIND,
      title: titleOf(incident, calls, attempts),
      outcome: null,
      severity: isExplained ? "major" : "minor",
      status: "ongoing",
      fromUs,
      toUs,
      attempts,
      resources,
      evidence,
      objectEvidence: [],
      rootCause,
      causes: [],
      effects: [],
      unknowns: [
        ...(destination.isGuess
          ? ["The error names no address. This is the one that is broken among those that the caller is set to use."]
          : []),
        ...(isExplained ? [] : ["Nothing in the captured objects explains why the calls fail."]),
      ],
      nextSteps: stepsFor(rootCause, destination),
    },
    failure: {
      ...incident.objects.subjectsOf(resources),
      kind: KIND,
      ongoing: true,
      fromUs,
      toUs,
      object: destination.caller.workload,
      values: {},
      cause: undefined,
      lastWords: undefined,
      lines: (wording) => (wording ? [] : lines),
    },
    // An effect does not lift the finding behind it above what explains that one in turn.
    urgency: isRoot ? Urgency.confirmed : isExplained ? Urgency.recurring : Urgency.over,
    lastedUs: toUs - fromUs,
    blockedPods: new Set(writers).size,
    isSymptom: !isRoot,
    outrankedBy: [],
  };
}

/** The findings of the callers that these calls block, and of a server that also refuses its probes. */
function effectsOf({ calls, candidate }: Story, known: KnownFindings): Candidate[] {
  const { rootCause } = candidate.finding;
  const stopped = calls.filter(({ timing }) => timing!.stopsCaller).map(({ writer }) => writer.ref);
  const server = rootCause?.kind === "dependency-full" ? [rootCause.resource ?? undefined] : [];
  return [...new Set([...stopped, ...server].flatMap((ref) => known.ongoingAbout(ref)))].filter((effect) => {
    const own = effect.finding.rootCause;
    const yields = own === null || own.kind === rootCause?.kind || (rootCause !== null && own.certainty === "likely");
    return yields && !calls.some(({ findings }) => findings.includes(effect));
  });
}

/** An error that names its address says more than one that does not, and a caller's own says more than one passed back. */
function mostTellingFirst(a: ExplainedCalls, b: ExplainedCalls): number {
  const weight = ({ destination, writer, isAccessLog }: ExplainedCalls): number =>
    4 * Number(!destination!.isGuess) + 2 * Number(!isAccessLog) + Number(destination!.caller.ref === writer.ref);
  return weight(b) - weight(a) || b.entries.length - a.entries.length;
}

export function writeStories(incident: IncidentView, all: ExplainedCalls[], known: KnownFindings): Story[] {
  return [...groupBy(all, (each) => keyOf(incident, each))].flatMap(([key, calls]) => {
    if (key === undefined) return [];
    const story = { calls: calls.sort(mostTellingFirst), candidate: candidateOf(incident, key, calls) };
    for (const cause of new Set(calls.flatMap(({ findings }) => findings))) link(cause, story.candidate, true);
    const isExplained = story.candidate.finding.severity !== "minor";
    for (const effect of isExplained ? effectsOf(story, known) : []) link(story.candidate, effect, true);
    return story;
  });
}
