// Two writers that keep undoing each other's value, such as an autoscaler and a GitOps tool that applies `replicas`.
import { HOUR_US } from "../../model/time.ts";
import { pushTo } from "../cluster/history.ts";
import { type Change, mayWrite } from "./change.ts";
import { type FieldChange, isEqual } from "./diff.ts";

/** One undo is a rollback, and two may be a second attempt. This is the first write and four undos. */
const FEWEST_WRITES = 5;
/** GitOps tools reconcile every few minutes. */
const LONGEST_PAUSE_US = HOUR_US;

export interface Write {
  change: Change;
  field: FieldChange;
  writer: string;
}

/** Two programs may share an account, so they are told apart by their user agent. */
function writerOf({ request }: Change): string {
  return `${request!.user} ${request!.userAgent?.split("/", 1)[0]}`;
}

/** The runs of writes in which two writers take turns. */
function turnsIn(writes: Write[]): Write[][] {
  const runs: Write[][] = [];
  for (const write of writes) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    const isSoon = last !== undefined && write.change.timeUs! - last.change.timeUs! <= LONGEST_PAUSE_US;
    // An autoscaler may take several steps before it is undone.
    if (isSoon && last.writer === write.writer) run[run.length - 1] = write;
    else if (isSoon && (run.at(-2)?.writer ?? write.writer) === write.writer) run.push(write);
    else runs.push(isSoon ? [last, write] : [write]);
  }
  return runs;
}

/** Each write undoes the one before, and one of the two writers puts the same value back each time. */
function isFight(run: Write[]): boolean {
  const restores = (side: number): boolean =>
    run.every(({ field }, at) => at % 2 !== side || isEqual(field.after, run[side]!.field.after));
  const differs = run.every(({ field }, at) => at === 0 || !isEqual(field.after, run[at - 1]!.field.after));
  return run.length >= FEWEST_WRITES && differs && (restores(0) || restores(1));
}

/** At the level Metadata, Events show only each writer's last value. Its other requests are taken to have set the same. */
function withUnknownWrites(known: Write[], edits: Change[]): Write[] {
  const lastOf = new Map(known.map((write) => [write.writer, write]));
  const assumed = edits.flatMap((change) => {
    const last = change.content === "unknown" ? lastOf.get(writerOf(change)) : undefined;
    return last && mayWrite(change, last.field.path) ? { ...last, change } : [];
  });
  return [...known, ...assumed].sort((one, other) => one.change.timeUs! - other.change.timeUs!);
}

/** The writes of the latest fight over each of an object's fields. */
export function fightsIn(changes: readonly Change[]): Write[][] {
  const edits = changes.filter(
    (each) => each.request && each.timeUs !== null && each.tookEffect && !each.isAutomatic && each.verb !== "create",
  );
  if (edits.length < FEWEST_WRITES || new Set(edits.map(writerOf)).size < 2) return [];
  const byPath = new Map<string, Write[]>();
  for (const change of edits) {
    for (const field of change.fields()) pushTo(byPath, field.path, { change, field, writer: writerOf(change) });
  }
  return [...byPath.values()].flatMap((writes) => turnsIn(withUnknownWrites(writes, edits)).filter(isFight).slice(-1));
}
