import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import type { ObjectDetail } from "@klogline/parser/model/api/objects";
import { LEVELS } from "@klogline/parser/model/entry";
import { parseFields } from "@klogline/parser/scan/decode";
import { endOfQuoted, unquote } from "@klogline/parser/scan/lines/quoted";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { idOf } from "../entry-ids.ts";
import { messageOf } from "../entry-view.ts";
import { select } from "../filters/select.ts";

const MOST_EVENTS = 100;
const MOST_CHARS = 2000;

/** "Reason: message", without the fields that name the object. A controller that logs an Event has both as fields. */
function textOf(index: IncidentIndex, entry: EntryIndex): string {
  const { syntax, text } = index.bodyOf(entry);
  const fields = new Map(parseFields(syntax, text).map(({ key, value }) => [key, value]));
  if (fields.has("reason") && fields.has("message")) return `${fields.get("reason")}: ${fields.get("message")}`;
  return text.startsWith('"') ? unquote(text.slice(0, endOfQuoted(text, 0))) : messageOf(index, entry);
}

/** Events are entries that name their object in two fields. Some sources leave the namespace out. */
export async function eventsOf(index: IncidentIndex, object: ClusterObject): Promise<ObjectDetail["events"]> {
  const { columns, extras } = index;
  const { kind, namespace, name } = object;
  const field = [`object=${name}`, ...(namespace === null ? [] : [`object=${namespace}/${name}`])];
  const naming = await select(index, { field, andField: `kind=${kind.split(".")[0]}` });
  const events = naming.filter((entry) => !extras.get(entry)?.snapshot && !extras.get(entry)?.field);
  const latest = Array.from(events.subarray(-MOST_EVENTS), (entry) => ({
    id: idOf(index, entry),
    timeUs: columns.timeUs[entry]!,
    level: LEVELS[columns.level[entry]!]!,
    message: textOf(index, entry).slice(0, MOST_CHARS),
    count: extras.get(entry)?.repeat?.count ?? 1,
  }));
  return { total: events.length, latest };
}
