import type { Comparison } from "@klogline/parser/model/api/comparison";
import type { Expected } from "@klogline/parser/model/api/expected";
import type { Note } from "@klogline/parser/model/api/incidents";
import { isoTime } from "@klogline/parser/model/time";
import type { StateEdge } from "@klogline/parser/resolve/types";
import { writtenTimeUs } from "../query/entry-view.ts";
import { findingViewsOf, setAsideViewsOf } from "../query/findings.ts";
import { clusterList } from "../query/groups.ts";
import { qualifiedName, refsOf } from "../query/resources.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { printable } from "./printable.ts";

/** `klogline report --json`. Scripts depend on its fields: add to them, and never rename or remove one. */
export async function renderJson(
  index: IncidentIndex,
  title: string,
  notes: Note[],
  expected: Expected[],
  comparison?: Comparison,
): Promise<string> {
  const report = {
    title,
    verdict: index.summary.verdict,
    messages: index.summary.messages,
    capture: captureOf(index),
    comparison,
    findings: findingsOf(index, expected),
    setAside: setAsideViewsOf(index).map(({ id, title, reason, entries, example: { file, line } }) => ({
      id,
      title,
      reason,
      entries,
      example: { file, line },
    })),
    errorClusters: await errorClustersOf(index),
    notes: notes.map(({ text, entry, fromUs, toUs }) => ({ text, entry, from: isoTime(fromUs), to: isoTime(toUs) })),
    files: index.files.map(({ receipt: { streams, streamCount, firstUs, lastUs, ...receipt } }) => receipt),
    resources: resourcesOf(index),
  };
  return `${printable(JSON.stringify(report, null, 2))}\n`;
}

function captureOf({ capture }: IncidentIndex): object | null {
  if (capture === null) return null;
  const { timeUs, ...state } = capture;
  return { time: isoTime(timeUs), ...state };
}

function findingsOf(index: IncidentIndex, expected: Expected[]): object[] {
  return findingViewsOf(index).map(({ fromUs, toUs, links, resourceCount, aliases, ...finding }, rank) => ({
    ...finding,
    expected: expected.filter((each) => each.finding === finding.id).map(({ reason }) => ({ reason }))[0] ?? null,
    resources: refsOf(index, index.findings[rank]!.resources),
    evidence: finding.evidence.map(({ timeUs, resourceIds, ...cited }) => cited),
    lastLines: finding.lastLines.map(({ timeUs, resourceIds, ...cited }) => cited),
  }));
}

async function errorClustersOf(index: IncidentIndex): Promise<object[]> {
  const { clusters } = await clusterList(index, { limit: index.clusters.length });
  return clusters.map(({ id, cause, entries, level, patterns, firstEntry }) => ({
    id,
    cause,
    entries,
    level,
    patterns,
    firstEntry,
  }));
}

function resourcesOf(index: IncidentIndex): object[] {
  const nameOf = (resource: number | null): string | null =>
    resource === null ? null : qualifiedName(index.resources[resource]!);
  return index.resources.map(({ id, kind, name, namespace, uid, aliases, owner }, resource) => ({
    id,
    kind,
    name,
    namespace,
    uid,
    aliases,
    pod: nameOf(owner),
    states: index.statesOf(resource).map(({ state, node, from, to }) => ({
      state,
      node: nameOf(node),
      from: timeOfEdge(index, from),
      to: to && timeOfEdge(index, to),
      fromInferred: from.inferred,
      toInferred: to?.inferred ?? false,
    })),
  }));
}

function timeOfEdge(index: IncidentIndex, { entry, timeUs }: StateEdge): string | null {
  return isoTime(entry !== null && index.columns.timeUs[entry] === timeUs ? writtenTimeUs(index, entry) : timeUs);
}
