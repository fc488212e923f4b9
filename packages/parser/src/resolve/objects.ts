import { replayPatches } from "../kubernetes/changes/replay.ts";
import { Cluster } from "../kubernetes/cluster/cluster.ts";
import { timeBaseOf } from "../model/time.ts";
import type { EntryTable } from "../scan/table.ts";
import type { Objects, ResolveInput, Times } from "./types.ts";

/** Gives each audited write and scaling the time of its entry, with any correction of its clock, and builds the view. */
export function resolveObjects({
  table,
  timeUs,
}: ResolveInput<Pick<EntryTable, "extras" | "objects" | "streams" | "stream" | "line">> & Times): Objects {
  for (const [entry, { field, scaling }] of table.extras) {
    const revision = field && table.objects.revisions[field.revision];
    if (revision?.request && timeBaseOf(timeUs[entry]!) === "wall") revision.timeUs = timeUs[entry];
    if (!scaling) continue;
    const { fileId } = table.streams[table.stream[entry]!]!;
    table.objects.scalings.push({ ...scaling, fileId, line: table.line[entry]!, timeUs: timeUs[entry]! });
  }
  replayPatches(table.objects);
  return { cluster: Cluster.of(table.objects) };
}
