// Which audited writes are Kubernetes' daily work, and not somebody's decision.
import type { ClusterObject } from "../cluster/cluster-object.ts";
import type { ObjectName, WriteRequest } from "../cluster/revision.ts";

/** The control plane, the kubelets and the add-ons in kube-system. `system:admin` is a person on k3s and OpenShift. */
const OWN_USER = /^system:(?:serviceaccount:kube-system:|(?!serviceaccount:|admin$|anonymous$))|^(?:eks:|aksService$)/;
/** Pipelines often run these with an account in kube-system. */
const DEPLOYING_TOOL = /^(?:kubectl|helm|tiller|oc\/|argocd|kustomize|terraform|hashicorp)/i;
const REPORTS = ["status", "binding", "finalize"];
/** Controllers make and replace these all day. */
const GENERATED_KINDS = /^(?:Pod|ReplicaSet|Endpoints|EndpointSlice|ControllerRevision|controllerrevisions)$/;
const HELM_RELEASE = /^sh\.helm\.release\./;
const CONFLICT = 409;

export function isAutomatic({ kind, name }: ObjectName, request: WriteRequest): boolean {
  const { user = "", userAgent = "", subresource = "", verb, code, dryRun } = request;
  // A client tries again after a conflict, and GitOps tools make a dry run of every object in every round.
  if (REPORTS.includes(subresource) || code === CONFLICT || dryRun || HELM_RELEASE.test(name)) return true;
  // What an autoscaler decides is a change like anyone's.
  if (subresource === "scale" || (kind === "Node" && verb === "delete")) return false;
  if (DEPLOYING_TOOL.test(userAgent)) return false;
  return OWN_USER.test(user) || (user.startsWith("system:") && !subresource && GENERATED_KINDS.test(kind));
}

/** Somebody, and not only Kubernetes itself, has written the object or tried to. */
export function wasWrittenByUser(object: ClusterObject): boolean {
  return object.revisions.some(({ request }) => request && !isAutomatic(object, request));
}
