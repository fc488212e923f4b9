// Says who cannot reach whom. docs/calls.md describes each step.
import { Network } from "../../kubernetes/calls/network.ts";
import { stepsFor } from "../../kubernetes/checks/calls/next-steps.ts";
import { findUnreachable } from "../../kubernetes/checks/calls/unreachable.ts";
import type { CallGraph } from "../../resolve/types.ts";
import { Urgency } from "../groups.ts";
import type { IncidentView } from "../incident-view.ts";
import { objectCandidate } from "../object-findings.ts";
import type { Candidate } from "../rank.ts";
import { collectCalls } from "./collect.ts";
import { explainCalls } from "./explain.ts";
import { keyOfCause, writeStories } from "./findings.ts";
import { callGraphOf } from "./graph.ts";
import { KnownFindings } from "./known-findings.ts";

const UNREACHABLE = { slug: "service-unreachable", severity: "major" } as const;
const MAX_UNREACHABLE = 10;

/** The findings for what objects show to be unreachable, where no failed call has reported it. */
function unreachableFindings(incident: IncidentView, network: Network, reported: Candidate[]): Candidate[] {
  const known = new Set(reported.flatMap(({ finding }) => (finding.rootCause ? keyOfCause(finding.rootCause) : [])));
  return findUnreachable(network)
    .sort((a, b) => Number(b.isFailing) - Number(a.isFailing))
    .filter(({ rootCause }) => !known.has(keyOfCause(rootCause)) && known.add(keyOfCause(rootCause)))
    .slice(0, MAX_UNREACHABLE)
    .map((found) => {
      const candidate = objectCandidate(incident, UNREACHABLE, {
        ...found,
        nextSteps: stepsFor(found.rootCause, found.destination),
      });
      // Pods stay ready behind a Service that leads nowhere, so their health says nothing of it.
      candidate.finding.status = found.isFailing ? "ongoing" : "unknown";
      candidate.finding.outcome = null;
      // The fault is there now, which a failure that is over is not. It ranks below failures that are seen to do harm.
      return { ...candidate, urgency: Urgency.recurring };
    });
}

/**
 * Adds the findings about calls, and marks the entries that they account for. Checks must have been asked before.
 * Gives the graph of all calls.
 */
export function addCallFindings(incident: IncidentView, candidates: Candidate[], explained: Uint8Array): CallGraph {
  const network = new Network(incident.input.cluster);
  const known = new KnownFindings(incident, candidates);
  const calls = explainCalls(incident, network, collectCalls(incident, network), known);
  const stories = writeStories(incident, calls, known);
  for (const { entries } of stories.flatMap((story) => story.calls)) for (const entry of entries) explained[entry] = 1;
  candidates.push(...stories.map(({ candidate }) => candidate));
  candidates.push(...unreachableFindings(incident, network, candidates));
  return callGraphOf(network, calls, stories, incident.input.table.count);
}
