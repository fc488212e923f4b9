import { isSameTimeBase, UNTIMED_US } from "../../model/time.ts";
import { Urgency } from "../groups.ts";
import type { IncidentView } from "../incident-view.ts";
import type { Names } from "../names.ts";
import { type Candidate, isCurrent } from "../rank.ts";
import { idOfCause, NO_RULE, unrecognised } from "../unrecognised.ts";
import type { PastedError } from "./excerpt.ts";
import { citeError } from "./own-error.ts";
import { isQuotedIn, MAX_QUOTE_LENGTH, shorten } from "./shorten.ts";
import { objectAt } from "./stray-errors.ts";
import { INFORMATIVE } from "./weight.ts";

/** For a line that is part of no entry. It has no time and no writer, unless it is an object's field. */
function strayFinding(incident: IncidentView, error: PastedError): Candidate {
  const object = objectAt(incident, error);
  const who = object?.name ? `${object.kind} ${object.name} reports` : "The output has";
  const cause = shorten(error.text, MAX_QUOTE_LENGTH);
  const shared = { kind: "unrecognised", fromUs: UNTIMED_US, toUs: UNTIMED_US };
  return {
    finding: {
      ...shared,
      ...{ id: idOfCause(error.text), title: `${who} an error: ${cause}`, severity: "minor", status: "unknown" },
      ...{ outcome: null, attempts: 1, resources: [], evidence: [], objectEvidence: [citeError(error)] },
      ...{ rootCause: null, causes: [], effects: [], unknowns: [NO_RULE], nextSteps: [] },
    },
    failure: {
      ...shared,
      ...incident.objects.subjectsOf([]),
      ...{ ongoing: false, object, values: {}, cause, lastWords: undefined },
      lines: (wording) => (wording ? [] : [citeError(error)]),
    },
    ...{ urgency: Urgency.over, lastedUs: 0, blockedPods: 0, isSymptom: false, outrankedBy: [] },
  };
}

function loggedFinding(incident: IncidentView, names: Names, error: PastedError): Candidate {
  const { table, timeUs, clusters, clusterOfShape } = incident.input;
  const entries = error.entries
    .filter((entry) => isSameTimeBase(timeUs[entry]!, timeUs[error.entry!]!))
    .sort((a, b) => timeUs[a]! - timeUs[b]!);
  const repeats = entries.map((entry) => table.extras.get(entry)?.repeat ?? { count: 1, spanUs: 0 });
  const run = {
    entries,
    count: repeats.reduce((sum, { count }) => sum + count, 0),
    fromUs: Math.min(...entries.map((entry, at) => timeUs[entry]! - repeats[at]!.spanUs)),
    toUs: timeUs[entries.at(-1)!]!,
  };
  const shape = table.shape[error.entry!]!;
  return unrecognised(
    incident,
    names,
    clusters[clusterOfShape[shape]!]?.cause ?? table.shapes[shape]!.text,
    run,
    error,
  );
}

/**
 * Makes a finding of a paste's most informative error, and adds it to those of the other `errors`. Beside a known failure
 * that is not over, the error must say more than that something failed.
 */
export function addPastedFinding(
  incident: IncidentView,
  names: Names,
  pasted: PastedError[],
  known: Candidate[],
  errors: Candidate[],
): void {
  const isQuoted = ({ text }: PastedError): boolean =>
    known.some(({ finding, error }) => isQuotedIn(`${finding.title} ${error?.text}`, text));
  const error = pasted.find((each) => !isQuoted(each));
  const open = known.filter(
    (each) => isCurrent(each) || (each.finding.status === "unknown" && each.finding.severity !== "minor"),
  );
  if (error === undefined || (open.length > 0 && (error.weight <= INFORMATIVE || error.wentOn))) return;
  const made = error.entry === undefined ? strayFinding(incident, error) : loggedFinding(incident, names, error);
  const same = errors.find(({ finding }) => finding.id === made.finding.id);
  const candidate = same ?? made;
  if (!same) errors.push(made);
  candidate.leadsPaste = true;
  if (error.wentOn) return;
  // It must not come before a known failure whose end the paste does not show.
  candidate.current = candidate.finding.status === "ongoing" || open.every(isCurrent);
  candidate.urgency = Urgency.over;
  candidate.error ??= { ...error, role: "own message" };
}
