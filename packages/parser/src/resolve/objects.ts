import { Cluster } from "../kubernetes/cluster/cluster.ts";
import { timeBaseOf } from "../model/time.ts";
import type { EntryTable } from "../scan/table.ts";
import type { Objects, ResolveInput, Times } from "./types.ts";

/** Gives each audited write the time of its entry, with any correction of its clock, and builds the view. */
export function resolveObjects({
  table,
  timeUs,
}: ResolveInput<Pick<EntryTable, "extras" | "objects">> & Times): Objects {
  for (const [entry, { field }] of table.extras) {
    const revision = field && table.objects.revisions[field.revision];
    if (revision?.request && timeBaseOf(timeUs[entry]!) === "wall") revision.timeUs = timeUs[entry];
  }
  return { cluster: Cluster.of(table.objects) };
}
