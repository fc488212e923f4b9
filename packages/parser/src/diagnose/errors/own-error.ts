// The root cause where no check knows one: what the program itself says.
import { rootCause, workloadRef } from "../../kubernetes/checks/blame.ts";
import type { CitedLine, RootCause } from "../../model/root-cause.ts";
import { Urgency } from "../groups.ts";
import type { IncidentView } from "../incident-view.ts";
import { asSentence, type Names } from "../names.ts";
import { type Candidate, isCurrent } from "../rank.ts";
import { MAX_VERDICT_LENGTH } from "../root-causes.ts";
import type { PastedError } from "./excerpt.ts";
import { ownErrorOf } from "./join.ts";
import type { LoggedError } from "./logged-error.ts";
import { innermost, isQuotedIn, MAX_QUOTE_LENGTH, shorten } from "./shorten.ts";
import { givesReason, INFORMATIVE, isNoAnswer } from "./weight.ts";

/** A quote shorter than this says too little to be worth its room. */
const MIN_QUOTE_LENGTH = 60;
const CAPTION_LENGTH = 120;

/** The error behind a finding. */
export interface QuotedError extends LoggedError {
  /** The program stopped on it; or it shares a resource or a paste with the failure; or it is the failure's own message. */
  role: "last words" | "related" | "own message";
}

export function captionOf({ text }: LoggedError): string {
  return shorten(text, CAPTION_LENGTH);
}

export function citeError(error: LoggedError): CitedLine {
  return { fileId: error.fileId, line: error.line, caption: captionOf(error) };
}

function says(incident: IncidentView, names: Names, { entry }: LoggedError): string {
  if (entry === undefined) return "The output says";
  if (incident.isEvent(entry)) return "An Event says";
  return incident.isSnapshot(entry) ? "Its status says" : `${asSentence(names.writers([entry]))} says`;
}

/** In a paste, the message behind a title that words the reason differently. People search for the original. */
function unquotedMessage(incident: IncidentView, { episode, finding }: Candidate): QuotedError | undefined {
  const error = episode && incident.isExcerpt ? ownErrorOf(incident, episode) : undefined;
  if (!error || (error.weight < INFORMATIVE && !givesReason(error.text))) return undefined;
  if (isNoAnswer(error.text) || finding.title.includes(innermost(error.text))) return undefined;
  return { ...error, role: "own message" };
}

function causeOf(
  incident: IncidentView,
  names: Names,
  candidate: Candidate,
  error: QuotedError,
  other: LoggedError | undefined,
): RootCause {
  const { finding, failure } = candidate;
  const lead = error.role === "last words" ? "It stopped on" : says(incident, names, error);
  const room = MAX_VERDICT_LENGTH - finding.title.length - lead.length - '  : "".'.length;
  const found = shorten(error.text, MAX_QUOTE_LENGTH);
  // What the title quotes already gives way to a second error.
  const share = other && finding.title.includes(found) ? 1 / 3 : 1;
  const quote = shorten(error.text, Math.max(MIN_QUOTE_LENGTH, Math.floor(room * share)));
  const also = "Another error";
  const left = room - quote.length - also.length - ' : "".'.length;
  const second = other && left >= MIN_QUOTE_LENGTH ? other : undefined;
  return rootCause({
    kind: "own-error",
    resource: failure.pod || failure.object ? workloadRef(failure, incident.input.cluster) : undefined,
    found,
    text: `${lead}: "${quote}".${second ? ` ${also}: "${shorten(second.text, left)}".` : ""}`,
    certainty: error.role === "last words" ? "shown" : "likely",
    evidence: [error, ...(second ? [second] : [])].map(citeError),
  });
}

/** A minor failure that goes on may do no harm, and then it has no root cause. */
function isWorthACause({ finding, urgency }: Candidate): boolean {
  return finding.status !== "ongoing" || finding.severity !== "minor" || urgency === Urgency.confirmed;
}

/** Quotes the error behind each finding that has no root cause, and no other finding as its cause. */
export function addOwnErrors(
  incident: IncidentView,
  names: Names,
  candidates: Candidate[],
  pasted: PastedError[],
): void {
  for (const candidate of candidates) {
    const { finding, outrankedBy } = candidate;
    if (finding.rootCause && candidate.error?.role === "related") {
      const room = MAX_VERDICT_LENGTH - finding.title.length - finding.rootCause.text.length;
      const lead = `. ${says(incident, names, candidate.error)}: `;
      finding.title += lead + shorten(candidate.error.text, Math.max(MIN_QUOTE_LENGTH, room - lead.length - 1));
    }
    if (finding.rootCause || outrankedBy.some((cause) => cause.finding.rootCause) || !isWorthACause(candidate))
      continue;
    const error = candidate.error ?? (isCurrent(candidate) ? unquotedMessage(incident, candidate) : undefined);
    if (error === undefined) continue;
    const isOther = ({ text, weight }: LoggedError): boolean =>
      (weight >= INFORMATIVE || givesReason(text)) && !isQuotedIn(error.text, text) && !isQuotedIn(text, error.text);
    finding.rootCause = causeOf(incident, names, candidate, error, pasted.find(isOther));
  }
}
