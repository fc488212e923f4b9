import type { ChangeContent, ChangeSource, ChangeVerb } from "../../model/change.ts";
import type { WriteRequest } from "../cluster/revision.ts";
import type { Revision, SourceLine } from "../cluster/revision-store.ts";
import type { FieldChange } from "./diff.ts";

/** One step in an object's history. ChangeRow in model/api/object-changes.ts describes the fields. */
export interface Change extends SourceLine {
  id: string;
  /** Its object, as "KIND/NAMESPACE/NAME". */
  ref: string;
  source: ChangeSource;
  verb: ChangeVerb;
  timeUs: number | null;
  /** Where only two snapshots show it: the time of the first. `timeUs` is that of the second. */
  sinceUs?: number | undefined;
  /** The revision of the object that it led to. */
  revision?: Revision | undefined;
  request?: WriteRequest | undefined;
  /** False for a refused request and a dry run. */
  tookEffect: boolean;
  content: ChangeContent;
  /** It is routine whatever its fields are: a status update, a step of a rollout, or a controller's daily work. */
  isAutomatic: boolean;
  /** Opens the revisions' bodies, so ask only where they are needed. */
  fields(): FieldChange[];
}

/** Whether its fields have both their values. */
export function isComplete({ content }: Change): boolean {
  return content === "recorded" || content === "replayed" || content === "inferred";
}

/** Routine changes are folded away, and never blamed. A Secret's values are blank, so no diff shows their change. */
export function isRoutine(change: Change): boolean {
  if (change.isAutomatic) return true;
  const isEdit = change.tookEffect && (change.verb === "update" || change.verb === "patch");
  if (!isEdit || !isComplete(change) || (change.request && change.ref.startsWith("Secret/"))) return false;
  return change.fields().every(({ path }) => path.startsWith("status"));
}

/** All that a request can write, by its subresource or by the field manager of the kubectl command that sent it. */
const REACH: ReadonlyMap<string | undefined, RegExp> = new Map([
  ["scale", /^spec\.replicas/],
  ["kubectl-label", /^metadata\.labels/],
  ["kubectl-annotate", /^metadata\.annotations/],
  ["kubectl-taint", /^spec\.taints/],
  ["kubectl-rollout", /annotations|^spec\.paused/],
  ["kubectl-set", /image|env|resources|serviceAccount|^spec\.selector|^subjects/],
]);

/** Whether a request whose content is not known can have set the field. */
export function mayWrite({ request }: Change, path: string): boolean {
  return (REACH.get(request?.subresource) ?? REACH.get(request?.fieldManager))?.test(path) ?? true;
}
