import type { Cluster } from "@klogline/parser/kubernetes/cluster/cluster";
import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { podSettingsOf } from "@klogline/parser/kubernetes/cluster/pods";
import { podsOf } from "@klogline/parser/kubernetes/cluster/relations";
import { knownKind } from "@klogline/parser/kubernetes/objects/index";
import { selects } from "@klogline/parser/kubernetes/objects/selectors";
import type { ObjectDetail } from "@klogline/parser/model/api/objects";
import { objectLink } from "./rows.ts";
import { inOrderOfName, sortObjects } from "./sort.ts";

const MOST_LINKS = 100;

type Relations = Pick<ObjectDetail, "owners" | "references" | "related">;

/** The Services that select a pod, or the pods that a workload makes. */
function servicesOf(cluster: Cluster, object: ClusterObject): ClusterObject[] {
  const labels = podSettingsOf(object)?.labels;
  if (!labels) return [];
  return cluster.list("Service", object.namespace).filter(({ fields: { spec } }) => {
    return spec.selector.size > 0 && selects(spec.selector, labels);
  });
}

export function relationsOf(cluster: Cluster, object: ClusterObject): Relations {
  const owned = new Set(cluster.ownedBy(object));
  // An earlier state of the object is not the one that others lead to.
  const current = cluster.get(object.kind, object.namespace, object.name) ?? object;
  const related = [
    ["owns", [...owned]],
    ["selects", podsOf(cluster, current).filter((pod) => !owned.has(pod))],
    ["selected-by", servicesOf(cluster, object)],
    ["referred-to-by", cluster.referrersOf(current)],
  ] as const;
  return {
    owners: cluster.ownersOf(object).map(objectLink),
    references: object.references.map((reference) => {
      const { kind, name, path, optional = false } = reference;
      const target = cluster.follow(object, reference);
      const namespace = knownKind(kind)?.clusterScoped ? null : (reference.namespace ?? object.namespace);
      const missing = cluster.lacks(kind, namespace, name)?.certainty ?? null;
      return { kind, name, path, optional, object: target ? objectLink(target) : null, missing };
    }),
    related: related
      .filter(([, objects]) => objects.length > 0)
      .map(([relation, objects]) => ({
        relation,
        total: objects.length,
        objects: sortObjects(inOrderOfName(objects)).slice(0, MOST_LINKS).map(objectLink),
      })),
  };
}
