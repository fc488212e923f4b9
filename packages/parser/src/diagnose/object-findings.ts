import type { ObjectCheck, ObjectFailure } from "../kubernetes/checks/check.ts";
import { isSameTimeBase } from "../model/time.ts";
import { stableId } from "../resolve/stable-id.ts";
import { Urgency } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import { type Candidate, link, type UnrankedFinding } from "./rank.ts";

/** An operator may mark hundreds of its objects at once. */
const MAX_FINDINGS_PER_CHECK = 10;
const NO_HARM_SEEN = "Still reported, but every pod and node is ready";

export function objectCandidate(
  incident: IncidentView,
  check: Pick<ObjectCheck, "slug" | "severity">,
  found: ObjectFailure,
): Candidate {
  const { object, title, evidence, affects = [], nextSteps = [] } = found;
  const severity = found.severity ?? check.severity;
  // Operators leave conditions behind on objects that nothing depends on.
  const seemsHarmless = severity === "minor" && incident.snapshot.isAllReady && !incident.isExcerpt;
  const ongoing = found.toUs === undefined && !seemsHarmless;
  const { captureUs } = incident;
  const fromUs = found.fromUs ?? found.toUs ?? captureUs;
  const toUs = found.toUs ?? (isSameTimeBase(fromUs, captureUs) ? Math.max(fromUs, captureUs) : fromUs);
  const resources = [...new Set([object, ...affects].flatMap((each) => incident.objects.resourceOf(each) ?? []))];
  const finding: UnrankedFinding = {
    id: `${check.slug}-${stableId(`${object.ref} ${evidence[0]?.path}`)}`,
    kind: check.slug,
    title,
    outcome: seemsHarmless && found.toUs === undefined ? NO_HARM_SEEN : null,
    severity,
    status: ongoing ? "ongoing" : found.toUs === undefined ? "unknown" : "recovered",
    fromUs,
    toUs,
    attempts: 1,
    resources,
    evidence: [],
    objectEvidence: evidence,
    rootCause: found.rootCause ?? null,
    causes: [],
    effects: [],
    unknowns: [],
    nextSteps: nextSteps.filter((step) => step !== undefined),
  };
  return {
    finding,
    failure: {
      ...incident.objects.subjectsOf(resources),
      kind: check.slug,
      ongoing,
      fromUs,
      toUs,
      object,
      values: {},
      cause: undefined,
      lastWords: undefined,
      lines: (wording) => (wording ? [] : evidence),
    },
    // A minor one shows no harm to any workload, so it ranks below the failures that do.
    urgency: ongoing && finding.severity !== "minor" ? Urgency.confirmed : Urgency.over,
    lastedUs: toUs - fromUs,
    blockedPods: affects.filter((each) => each.is("Pod")).length,
    isSymptom: false,
    outrankedBy: [],
  };
}

/** Adds the findings that objects show and no log line reports. */
export function addObjectFindings(incident: IncidentView, candidates: Candidate[]): void {
  const { cluster, table } = incident.input;
  for (const check of table.catalogue.objectChecks) {
    const ofFailure = new Map(candidates.map((each) => [each.failure, each]));
    const all = check.find(cluster, [...ofFailure.keys()]);
    for (const found of all.slice(0, MAX_FINDINGS_PER_CHECK)) {
      const candidate = objectCandidate(incident, check, found);
      for (const cause of found.causes ?? []) link(ofFailure.get(cause)!, candidate, true);
      for (const effect of found.effects ?? []) link(candidate, ofFailure.get(effect)!, true);
      if (all.length > MAX_FINDINGS_PER_CHECK) {
        candidate.finding.unknowns.push(
          `${all.length} objects have this kind of failure. The first ${MAX_FINDINGS_PER_CHECK} are listed.`,
        );
      }
      candidates.push(candidate);
    }
  }
}
