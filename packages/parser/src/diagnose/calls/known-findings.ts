import { workloadOf } from "../../kubernetes/cluster/relations.ts";
import { append } from "../../resolve/group-by.ts";
import type { IncidentView } from "../incident-view.ts";
import type { Candidate } from "../rank.ts";

/** The findings so far, by the workloads and other objects that they are about. */
export class KnownFindings {
  /** By "NAMESPACE/NAME" for a workload or a pod, since logs alone do not show a workload's kind. Otherwise by ref. */
  private readonly byName = new Map<string, Candidate[]>();

  constructor(incident: IncidentView, candidates: Candidate[]) {
    const { cluster, resources } = incident.input;
    for (const candidate of candidates) {
      const { finding, failure } = candidate;
      const hit = finding.resources.flatMap((each) => [each, incident.related(each, "workload", finding.toUs) ?? each]);
      const objects = [failure.object, ...hit.map((each) => incident.objects.objectOf(each))];
      const refs = [
        ...objects.map((each) => each && workloadOf(cluster, each).ref),
        ...hit.filter((each) => incident.kindOf(each) === "workload").map((each) => resources[each]!.id),
        finding.rootCause?.resource,
      ];
      for (const key of new Set(refs.flatMap((ref) => (ref ? keyOf(ref) : [])))) append(this.byName, key, candidate);
    }
  }

  about(ref: string | undefined): Candidate[] {
    return (ref && this.byName.get(keyOf(ref))) || [];
  }

  ongoingAbout(ref: string | undefined): Candidate[] {
    return this.about(ref).filter(({ finding }) => finding.status === "ongoing");
  }
}

function keyOf(ref: string): string {
  return ref.replace(/^(?:Deployment|StatefulSet|DaemonSet|Pod|workload)\//, "");
}
