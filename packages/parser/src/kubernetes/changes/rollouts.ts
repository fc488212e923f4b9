// A workload keeps its earlier pod templates: a Deployment in ReplicaSets, and others in ControllerRevisions.
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { valueAt } from "../cluster/path.ts";
import { integer } from "../objects/shape.ts";
import type { FieldChange } from "./diff.ts";
import type { ChangeWithoutId } from "./revisions.ts";
import { diffSettings } from "./settings.ts";

const REVISION = 'metadata.annotations["deployment.kubernetes.io/revision"]';
/** A rollback takes an old ReplicaSet into use again, and notes its earlier numbers here. */
const EARLIER_REVISIONS = 'metadata.annotations["deployment.kubernetes.io/revision-history"]';
const ADDED_BY_CONTROLLER = /\.pod-template-hash$|\.\$patch$/;

export function keepsTemplate(object: ClusterObject): boolean {
  return object.is("ReplicaSet", "ControllerRevision");
}

function templateOf({ value }: ClusterObject): unknown {
  const template = valueAt(value, "spec.template") ?? valueAt(value, "data.spec.template");
  return valueAt(template, "spec.containers") === undefined ? undefined : template;
}

function numberOf({ value }: ClusterObject): number {
  return integer(valueAt(value, REVISION) ?? valueAt(value, "revision")) ?? 0;
}

/** Those of a workload's ReplicaSets that show their template, oldest first. */
export function inRolloutOrder(sets: readonly ClusterObject[]): ClusterObject[] {
  const numbered = sets.filter(templateOf).map((set) => ({ set, number: numberOf(set), atUs: set.createdUs ?? 0 }));
  const allHaveNumbers = numbered.every(({ number }) => number > 0);
  return numbered.sort((a, b) => (allHaveNumbers ? a.number - b.number : a.atUs - b.atUs)).map(({ set }) => set);
}

function diffTemplates(before: ClusterObject, after: ClusterObject): FieldChange[] {
  const [old, current] = [before, after].map((set) => ({ spec: { template: templateOf(set) } }));
  const areAlike = before.sources[0]!.header.shows === after.sources[0]!.header.shows;
  return diffSettings(old, current)
    .filter(({ path }) => !ADDED_BY_CONTROLLER.test(path))
    .filter((field) => areAlike || (field.before !== undefined && field.after !== undefined));
}

/** One change for each step from a template to the next. */
export function changesInRollouts(ref: string, sets: readonly ClusterObject[]): ChangeWithoutId[] {
  const ordered = inRolloutOrder(sets);
  return ordered.slice(1).flatMap((set, at): ChangeWithoutId[] => {
    const previous = ordered[at]!;
    const fields = diffTemplates(previous, set);
    if (fields.length === 0) return [];
    const shownBy = set.sources[0]!;
    const creation = set.revisions.find(({ request, tookEffect }) => tookEffect && request?.verb === "create");
    const isReused =
      valueAt(set.value, EARLIER_REVISIONS) !== undefined || (set.createdUs ?? 0) < (previous.createdUs ?? 0);
    return [
      {
        ...{ ref, fileId: shownBy.fileId, line: shownBy.line, shownBy },
        source: "replica-sets",
        verb: "update",
        timeUs: isReused ? shownBy.timeUs : (creation?.timeUs ?? set.createdUs),
        sinceUs: isReused ? (previous.createdUs ?? 0) : undefined,
        tookEffect: true,
        content: "recorded",
        isAutomatic: false,
        fields: () => fields,
      },
    ];
  });
}
