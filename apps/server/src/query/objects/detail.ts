import type { Cluster } from "@klogline/parser/kubernetes/cluster/cluster";
import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { survives } from "@klogline/parser/kubernetes/cluster/existence";
import { formatPath } from "@klogline/parser/kubernetes/cluster/path";
import type { Revision } from "@klogline/parser/kubernetes/cluster/revision-store";
import { kindNamed } from "@klogline/parser/kubernetes/objects/index";
import { isMapping } from "@klogline/parser/kubernetes/objects/shape";
import type { ObjectDetail, ObjectQuery } from "@klogline/parser/model/api/objects";
import { printYaml, yamlLinesOf } from "@klogline/parser/scan/documents/structured/yaml-print";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { perIndex } from "../per-index.ts";
import { eventsOf } from "./events.ts";
import { locateField } from "./field.ts";
import { momentOf } from "./list.ts";
import { relationsOf } from "./relations.ts";
import { revisionId, revisionRow } from "./revisions.ts";
import { objectRow } from "./rows.ts";

const MOST_YAML_LINES = 20_000;
const REVISIONS_A_PAGE = 200;

const objectsByRef = perIndex((index) => new Map(index.cluster.everSeen.map((object) => [object.ref, object])));

/** With all its revisions, whether or not it still exists. The kind may be written as kubectl takes it. */
export function findObject(index: IncidentIndex, ref: string): ClusterObject | undefined {
  const [written = "", ...names] = ref.split("/");
  const kind = kindNamed(written) ?? written;
  const exact = objectsByRef(index).get(ref) ?? objectsByRef(index).get([kind, ...names].join("/"));
  return exact ?? index.cluster.get(kind, names.length > 1 ? names[0]! : null, names.at(-1) ?? "");
}

interface State {
  cluster: Cluster;
  object: ClusterObject;
  exists: boolean;
  atUs: number | null;
  revision?: Revision;
}

function stateOf(index: IncidentIndex, latest: ClusterObject, query: ObjectQuery): State {
  if (query.revision !== undefined) {
    const revision = latest.revisions.findLast((each) => revisionId(each) === query.revision);
    if (!revision) throw new ProblemError(404, "no-such-revision", `${latest.ref} has no revision ${query.revision}.`);
    const object = latest.after(revision);
    const atUs = revision.request ? revision.timeUs : null;
    const cluster = atUs === null ? index.cluster : index.cluster.at(atUs);
    return { cluster, object, exists: survives(object.revisions), atUs, revision };
  }
  const atUs = momentOf(index, query.at);
  const cluster = atUs === null ? index.cluster : index.cluster.at(atUs);
  const found = cluster.get(latest.kind, latest.namespace, latest.name);
  const exists = found?.ref === latest.ref;
  return { cluster, object: exists ? found : latest, exists, atUs };
}

/** A description has null for each field that it shows not to be set, which kubectl's YAML would leave out. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isMapping(value)) return value;
  const set = Object.entries(value).filter(([, part]) => part !== null);
  return Object.fromEntries(set.map(([key, part]) => [key, withoutNulls(part)]));
}

function yamlOf(object: ClusterObject): Pick<ObjectDetail, "yaml" | "yamlLines"> {
  const lines = object.value === undefined ? [] : yamlLinesOf(withoutNulls(object.value));
  const yaml = lines.slice(0, MOST_YAML_LINES).map(({ text, path }) => {
    const { fileId, line, source } = object.field(path);
    return { text, path: formatPath(path), fileId, line, source };
  });
  return { yaml, yamlLines: lines.length };
}

function conditionsOf(object: ClusterObject): ObjectDetail["conditions"] {
  return object.conditions.map(({ type, status = null, reason = null, message = null, lastTransitionTime }, at) => {
    const { fileId, line, path } = object.field(["status", "conditions", at]);
    const bad = object.health?.ok === false && object.health.path === path;
    return { type, status, reason, message, since: lastTransitionTime ?? null, bad, path, fileId, line };
  });
}

export async function objectDetail(index: IncidentIndex, query: ObjectQuery): Promise<ObjectDetail> {
  const latest = findObject(index, query.object);
  if (!latest) throw new ProblemError(404, "no-such-object", `This incident has no object ${query.object}.`);
  const { cluster, object, exists, atUs, revision } = stateOf(index, latest, query);
  const offset = query.revisionOffset ?? Math.max(0, latest.revisions.length - REVISIONS_A_PAGE);
  const best = object.sources[0];
  return {
    ...objectRow(index, object, exists),
    ...yamlOf(object),
    ...relationsOf(cluster, object),
    atUs,
    field: query.field ? locateField(object, query.field) : null,
    shownFrom: best ? revisionRow(best) : null,
    revisions: latest.revisions.length,
    partial: !object.sources.some(({ header }) => header.shows === "whole"),
    outdated: exists && object.isOutdated,
    sent: revision?.sent === undefined ? null : printYaml(revision.sent),
    conditions: conditionsOf(object),
    events: await eventsOf(index, object),
    history: {
      offset,
      pageSize: REVISIONS_A_PAGE,
      revisions: latest.revisions.slice(offset, offset + REVISIONS_A_PAGE).map(revisionRow),
    },
  };
}
