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

/** What a suspect's changes show, up to the failure's start. */
interface Trail {
  /** Its deletion, or the last change that is known to have set a suspected field. */
  known: Lead | undefined;
  /** The later requests that can have set one, and whose content is not known. */
  unknown: Change[];
  isAtFault: boolean;
}

function trailOf(suspect: Suspect, changes: Change[], hasRollouts: boolean): Trail {
  const { paths, isAtFault = false } = suspect;
  const last = changes.at(-1);
  if (last?.verb === "delete") return { known: { change: last, fields: [] }, unknown: [], isAtFault };
  const counted = changes.filter(({ verb }) => isAtFault || verb !== "create");
  const known = counted
    .map((change) => ({ change, fields: suspectedFields(change, suspect) }))
    .findLast(({ fields }) => fields.length > 0);
  // An edit of a pod template leaves a ReplicaSet, and would then be known.
  const hidesEdits = !hasRollouts || paths.includes("spec.replicas");
  const unknown = counted
    .slice(known ? counted.indexOf(known.change) + 1 : 0)
    .filter(({ content, verb }) => (content === "unknown" || content === "object") && (hidesEdits || verb === "create"))
    .filter((change) => paths.some((path) => mayWrite(change, path)));
  return { known, unknown, isAtFault };
}

function latest(leads: Lead[]): Lead | undefined {
  return leads.toSorted((a, b) => (a.change.timeUs ?? 0) - (b.change.timeUs ?? 0)).at(-1);
}

function leadIn(trails: Trail[]): Lead | undefined {
  const isEdit = ({ verb }: Change): boolean => verb !== "create";
  const asLead = (change: Change): Lead => ({ change, fields: [] });
  const known = trails.flatMap((trail) => trail.known ?? []);
  if (known.some(({ change }) => isEdit(change))) return latest(known);
  // No edit is known to have set a field. An object's creation did, unless an edit can have done so since.
  const edited = trails.filter(({ unknown }) => unknown.some(isEdit));
  if (edited.length === 0) return latest([...known, ...trails.flatMap(({ unknown }) => unknown.map(asLead))]);
  const isOnlyWay = edited.every(({ unknown, isAtFault }) => isAtFault && unknown.filter(isEdit).length === 1);
  return isOnlyWay ? latest(edited.flatMap(({ unknown }) => unknown.filter(isEdit).map(asLead))) : undefined;
}

/**
 * The last change of a suspected field before the failure began, at `startUs` if that is known. A later rollout that
 * only exposed the fault touches no such field.
 */
export function blameChange(cause: RootCause, startUs: number | undefined, log: ChangeLog): BlamedChange | null {
  const cameBefore = ({ sinceUs, timeUs }: Change): boolean => {
    const atUs = sinceUs ?? timeUs;
    return atUs === null || startUs === undefined || !isSameTimeBase(atUs, startUs) || atUs <= startUs + SLACK_US;
  };
  const trails = suspectsOf(cause, log).map((suspect) => {
    const changes = log
      .of(suspect.ref)
      .filter((change) => change.tookEffect && cameBefore(change) && !isRoutine(change));
    return trailOf(suspect, changes, log.setsOf(suspect.ref).length > 0);
  });
  const lead = leadIn(trails);
  if (!lead) return null;
  const { change, fields } = lead;
  const field = fields.find(({ after }) => valueText(after) === cause.found) ?? fields[0];
  return blamedChange(change, change.verb === "create" && fields.length > 1 ? undefined : field);
}
