import type { CallEdge, CallMap, CallsQuery } from "@klogline/parser/model/api/calls";
import { listAt } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { select } from "./filters/select.ts";
import { termsOf, valuesOf } from "./filters/terms.ts";
import { groupBy } from "./loops.ts";

const DEFAULT_LIMIT = 200;

function worstFirst(a: CallEdge, b: CallEdge): number {
  const isInFinding = ({ finding, failed }: CallEdge): number => Number(finding !== null && failed > 0);
  return isInFinding(b) - isInFinding(a) || b.failed - a.failed || b.entries - a.entries;
}

/** An address that is only configured has no entry to match. It stays unless the filters ask for certain entries. */
function keepsConfigured(index: IncidentIndex, query: CallsQuery): (edge: CallEdge) => boolean {
  const namespaces = valuesOf(query.namespace).map((each) => each.trim().toLowerCase());
  const asksForEntries = query.failing || termsOf({ ...query, namespace: undefined }).length > 0;
  const namespaceOf = new Map(index.calls.nodes.map(({ id, namespace }) => [id, namespace ?? ""]));
  return ({ isConfigured, from }) =>
    isConfigured && !asksForEntries && (namespaces.length === 0 || namespaces.includes(namespaceOf.get(from)!));
}

export async function callMap(index: IncidentIndex, query: CallsQuery): Promise<CallMap> {
  const { nodes, edges: stored, callOf } = index.calls;
  const { timeUs } = index.columns;
  const members = groupBy(await select(index, query), callOf, 2 * stored.length + 1);
  const isKept = keepsConfigured(index, query);
  const all = stored
    .map((edge, at): CallEdge => {
      const [answered, failed] = [listAt(members, 2 * at + 1), listAt(members, 2 * at + 2)];
      const timed = failed.length > 0 ? failed : answered;
      const [firstUs = null, lastUs = null] = [timeUs[timed[0]!], timeUs[timed.at(-1)!]];
      return { ...edge, entries: answered.length + failed.length, failed: failed.length, firstUs, lastUs };
    })
    .filter((edge) => edge.entries > 0 || isKept(edge))
    .sort(worstFirst);
  const edges = all.slice(0, query.limit ?? DEFAULT_LIMIT);
  const ends = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const failing = all.filter(({ failed }) => failed > 0).length;
  return { total: all.length, failing, nodes: nodes.filter(({ id }) => ends.has(id)), edges };
}
