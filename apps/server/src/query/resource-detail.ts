import type { ResourceDetail, ResourceQuery } from "@klogline/parser/model/api/timeline";
import { ProblemError } from "../problem.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { healthyReplicaOf } from "./comparison/replica.ts";
import { select } from "./filters/select.ts";
import { milestonesOf, milestoneView, spanView } from "./lifecycle.ts";
import { objectLink, objectsOfResource } from "./objects/rows.ts";
import { podLogsOf } from "./pod-logs.ts";
import { linkTo, resourcesById } from "./resources.ts";

export async function resourceDetail(index: IncidentIndex, { resource: id }: ResourceQuery): Promise<ResourceDetail> {
  const resource = resourcesById(index).get(id);
  if (resource === undefined) throw new ProblemError(404, "no-such-resource", `This incident has no resource ${id}.`);
  const { uid, aliases, lifetimes } = index.resources[resource]!;
  const entries = await select(index, { resource: id });
  return {
    ...linkTo(index, resource),
    uid,
    aliases,
    lifetimes,
    entries: entries.length,
    failing: (await select(index, { resource: id, failing: true })).length,
    states: index.statesOf(resource).map((span) => spanView(index, span)),
    milestones: milestonesOf(index, resource).map((milestone) => milestoneView(index, milestone)),
    relations: index.relations
      .filter(({ subject, object }) => subject === resource || object === resource)
      .map(({ kind, subject, object, fromUs, toUs }) => ({
        kind,
        outgoing: subject === resource,
        resource: linkTo(index, subject === resource ? object : subject),
        fromUs,
        toUs,
      })),
    findings: index.findings.filter(({ resources }) => resources.includes(resource)).map((finding) => finding.id),
    objects: objectsOfResource(index, resource).map(objectLink),
    logs: podLogsOf(index, resource, entries),
    healthyReplica: await healthyReplicaOf(index, resource),
  };
}
