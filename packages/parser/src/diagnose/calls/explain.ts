// Follows each failed call to where it went, and on to what is broken in itself.
import { type Destination, destinationsOf, targetName } from "../../kubernetes/calls/destinations.ts";
import { type Fault, LOOKUP_FAULTS, REJECTIONS } from "../../kubernetes/calls/faults.ts";
import { likeness } from "../../kubernetes/calls/likeness.ts";
import type { Network } from "../../kubernetes/calls/network.ts";
import type { CallCheck, FailedCall } from "../../kubernetes/checks/calls/call-check.ts";
import type { RootCause } from "../../model/root-cause.ts";
import { groupBy } from "../../resolve/group-by.ts";
import type { IncidentView } from "../incident-view.ts";
import type { Candidate } from "../rank.ts";
import type { Calls, CollectedCalls } from "./collect.ts";
import type { KnownFindings } from "./known-findings.ts";
import { Clock, type Timing } from "./timing.ts";

interface Explanation {
  cause: RootCause | undefined;
  /** The findings about what was called, if those explain it. */
  findings: Candidate[];
}

export interface ExplainedCalls extends Calls, Explanation {
  /** Undefined if nothing shows where they went. */
  destination: Destination | undefined;
  /** Undefined for requests that were answered. */
  timing: Timing | undefined;
}

const UNEXPLAINED: Explanation = { cause: undefined, findings: [] };

function firstCause(checks: CallCheck[], call: FailedCall, network: Network): RootCause | undefined {
  const causes = checks.flatMap(({ explains, run }) =>
    explains.includes(call.fault) ? (run(call, network) ?? []) : [],
  );
  return causes.find(({ certainty }) => certainty === "shown") ?? causes[0];
}

/** What fails at the far end of a call that got no answer. */
function findingsBehind(call: FailedCall, network: Network, known: KnownFindings): Candidate[] {
  const { service, backends, fault } = call;
  const isHeadless = service?.fields.spec.clusterIP === "None";
  if (REJECTIONS.includes(fault) || fault === "not-served" || (LOOKUP_FAULTS.includes(fault) && !isHeadless)) return [];
  const isServed = service ? network.isServed(service) : backends.some((each) => network.isUp(each));
  if (isServed) return [];
  const ongoing = backends.flatMap(({ ref }) => known.ongoingAbout(ref));
  // A pod that restarts again and again may be ready in one snapshot, and no endpoint in the next.
  return ongoing.length > 0 || isServed === undefined ? ongoing : backends.flatMap(({ ref }) => known.about(ref));
}

function explain(
  call: FailedCall,
  timing: Timing,
  checks: CallCheck[],
  network: Network,
  known: KnownFindings,
): Explanation {
  const cause = firstCause(checks, call, network);
  // A refusal shows no deeper cause, and an object's present state cannot explain an error that has stopped.
  const isProven = cause?.certainty === "shown" && !REJECTIONS.includes(call.fault);
  const findings = isProven ? [] : findingsBehind(call, network, known);
  if (findings.length > 0) return { cause: undefined, findings };
  if (!cause || !(isProven || timing.persists)) return UNEXPLAINED;
  const refused = cause.kind === "missing-object" ? known.ongoingAbout(cause.resource!) : [];
  if (refused.length > 0) return { cause: undefined, findings: refused };
  return { cause: call.isGuess ? { ...cause, certainty: "likely" } : cause, findings: [] };
}

/** How well a guess fits the error's own words, such as "could not load the stock". */
function fitOf(destination: Destination, error: string): number {
  const name = destination.address?.variable.name ?? targetName(destination);
  return Math.max(0, ...error.split(/[^a-z]+/i, 100).map((word) => likeness(word, name)));
}

function placeOf(destination: Destination, fault: Fault | undefined): string {
  return `${fault} ${destination.backends[0]?.ref ?? targetName(destination)}`;
}

export function explainCalls(
  incident: IncidentView,
  network: Network,
  { calls, suspects }: CollectedCalls,
  known: KnownFindings,
): ExplainedCalls[] {
  const { table } = incident.input;
  const clock = new Clock(incident, network, calls);
  const located = calls.map((each) => {
    const { writer, target, fault } = each;
    const timing = fault && clock.timingOf(each, known.ongoingAbout(writer.ref).length > 0);
    return { ...each, timing, destinations: destinationsOf(writer, target, network, suspects) };
  });
  const failing = located.flatMap(({ timing, destinations, fault }) => {
    return timing?.persists
      ? destinations.filter(({ isGuess }) => !isGuess).map((destination) => ({ destination, fault }))
      : [];
  });
  const byPlace = groupBy(failing, ({ destination, fault }) => placeOf(destination, fault));
  return located.map(({ destinations, ...each }) => {
    const { fault, timing, entries } = each;
    const settled = destinations.find(({ isGuess }) => !isGuess);
    if (!fault || !timing?.isRecent) return { ...each, ...UNEXPLAINED, destination: settled };
    const error = table.shapes[table.shape[entries[0]!]!]!.text;
    const [best] = destinations
      .map((destination) => {
        const callers = byPlace.get(placeOf(destination, fault))?.map((other) => other.destination.caller.name) ?? [];
        const callerCount = new Set([destination.caller.name, ...callers]).size;
        // An error that was passed back from another service does not show whether this caller works.
        const stopsCaller = timing.stopsCaller && destination.caller.ref === each.writer.ref;
        const call = { ...destination, fault, protocol: destination.protocol, stopsCaller, callerCount };
        return { destination, ...explain(call, timing, table.catalogue.callChecks, network, known) };
      })
      .filter(({ cause, findings }) => cause || findings.length > 0)
      .sort((a, b) => fitOf(b.destination, error) - fitOf(a.destination, error));
    return { ...each, ...(best ?? { ...UNEXPLAINED, destination: settled }) };
  });
}
