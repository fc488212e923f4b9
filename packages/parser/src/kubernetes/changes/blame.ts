// Finds the change that brought a fault in. It goes by object and field: harmless edits happen in the same minute.
import { escapeRegex } from "../../model/escape-regex.ts";
import type { BlamedChange, RootCause } from "../../model/root-cause.ts";
import { isSameTimeBase, SECOND_US } from "../../model/time.ts";
import { type Change, isRoutine, mayWrite } from "./change.ts";
import type { ChangeLog } from "./change-log.ts";
import { type FieldChange, leavesOf, valueText } from "./diff.ts";
import { type Suspect, suspectsOf } from "./suspects.ts";

/** Events and conditions have whole seconds, and clocks differ a little. */
const SLACK_US = 2 * SECOND_US;
const LONGEST_VALUE = 120;

interface Lead {
  change: Change;
  /** Empty for a deletion, and for a request whose content is not known. */
  fields: FieldChange[];
}

/** A field of a change, as `rootCause.change` and the sentence about it give it. */
export function fieldSummary(field: FieldChange | undefined): Pick<BlamedChange, "field" | "from" | "to"> {
  const short = (value: unknown): string | null => {
    const text = valueText(value);
    return text !== null && text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
  };
  return { field: field?.path ?? null, from: short(field?.before), to: short(field?.after) };
}

export function blamedChange(change: Change, field: FieldChange | undefined): BlamedChange {
  const { id, request, verb, ref, fileId, line } = change;
  const timeUs = change.sinceUs === undefined ? change.timeUs : null;
  return { id, user: request?.user ?? null, verb, timeUs, resource: ref, ...fieldSummary(field), fileId, line };
}

/** A JSON patch gives a position where the suspect has a name, so a position fits any element. */
function patternOf(paths: string[]): RegExp {
  const sources = paths.map((path) =>
    escapeRegex(path).replace(/\\\[(?!")(.*?)\\\]/g, (_, name) =>
      name === "\\*" ? "\\[[^\\]]*\\]" : `\\[(?:${name}|\\d+|-)\\]`,
    ),
  );
  return new RegExp(`(?:^|\\.)(?:${sources.join("|")})(?![A-Za-z])`);
}

function suspectedFields(change: Change, { paths, harms = () => true }: Suspect): FieldChange[] {
  if (paths.length === 0) return [];
  const pattern = patternOf(paths);
  const fits = (field: FieldChange): boolean => pattern.test(field.path) && harms(field);
  return change.fields().flatMap((field) => (fits(field) ? [field] : leavesOf(field).filter(fits)));
}

/** `changes` are the suspect's, up to the failure's start. */
function leadOf(suspect: Suspect, changes: Change[], hasRollouts: boolean): Lead | undefined {
  const last = changes.at(-1);
  if (last?.verb === "delete") return { change: last, fields: [] };
  const known = changes
    .map((change) => ({ change, fields: suspectedFields(change, suspect) }))
    .findLast(({ change, fields }) => fields.length > 0 && (suspect.isAtFault || change.verb !== "create"));
  if (!suspect.isAtFault || (known && known.change.verb !== "create")) return known;
  // No edit is known to have set the field. If only one request can have, it did.
  const unknown = changes
    .slice(known ? changes.indexOf(known.change) + 1 : 0)
    .filter(({ content }) => content === "unknown" || content === "object")
    .filter((change) => suspect.paths.some((path) => mayWrite(change, path)));
  // An edit of a pod template leaves a ReplicaSet, and would then be known.
  const edits = unknown.filter(
    ({ verb }) => verb !== "create" && !(hasRollouts && !suspect.paths.includes("spec.replicas")),
  );
  const [only, rival] = edits.length > 0 ? edits : unknown.filter(({ verb }) => verb === "create").slice(-1);
  return rival ? undefined : only ? { change: only, fields: [] } : known;
}

/**
 * The last change of a suspected field before the failure began. A later rollout that only exposed the fault touches
 * no such field. `startUs` is when the failure began.
 */
export function blameChange(cause: RootCause, startUs: number, log: ChangeLog): BlamedChange | null {
  const cameBefore = ({ sinceUs, timeUs }: Change): boolean => {
    const atUs = sinceUs ?? timeUs;
    return atUs === null || !isSameTimeBase(atUs, startUs) || atUs <= startUs + SLACK_US;
  };
  const leads = suspectsOf(cause, log).flatMap((suspect) => {
    const changes = log
      .of(suspect.ref)
      .filter((change) => change.tookEffect && cameBefore(change) && !isRoutine(change));
    return leadOf(suspect, changes, log.setsOf(suspect.ref).length > 0) ?? [];
  });
  const isGuess = ({ change, fields }: Lead): number => Number(fields.length === 0 && change.verb !== "delete");
  const [lead] = leads.sort((a, b) => isGuess(a) - isGuess(b) || (b.change.timeUs ?? 0) - (a.change.timeUs ?? 0));
  if (!lead) return null;
  const { change, fields } = lead;
  const field = fields.find(({ after }) => valueText(after) === cause.found) ?? fields[0];
  return blamedChange(change, change.verb === "create" && fields.length > 1 ? undefined : field);
}
