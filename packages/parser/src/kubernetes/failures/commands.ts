import type { NextStep } from "../../model/api/findings.ts";
import type { Facts, Named } from "./failure-kind.ts";

type Step = NextStep | undefined;

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A word from a log could otherwise pass for an option, or hide a second line from whoever copies the command. */
function isUsable(word: string | undefined): word is string {
  return word !== undefined && /^(?!-)[^\p{C}\p{Zl}\p{Zp}]+$/u.test(word);
}

/** A command with each value quoted for sh. Undefined if a value is not known. */
export function sh(parts: TemplateStringsArray, ...words: (string | undefined)[]): string | undefined {
  if (!words.every(isUsable)) return undefined;
  return String.raw({ raw: parts }, ...words.map(quoted));
}

export function step(purpose: string, command: string | undefined): Step {
  return command === undefined ? undefined : { purpose, command };
}

export function inNamespaceOf(
  resource: Pick<Named, "namespace"> | undefined,
  command: string | undefined,
): string | undefined {
  const namespace = sh`-n ${resource?.namespace ?? undefined}`;
  return command && namespace ? `${command} ${namespace}` : command;
}

/** Undefined where the resource is known only by its UID. */
export function nameOf(resource: Named | undefined): string | undefined {
  return resource?.name === resource?.uid ? undefined : resource?.name;
}

export function describePod({ pod }: Facts): Step {
  if (pod === undefined) return step("Find the pod", "kubectl get events -A --field-selector type=Warning");
  if (pod.name !== pod.uid) {
    return step("See the pod's state and Events", inNamespaceOf(pod, sh`kubectl describe pod ${pod.name}`));
  }
  const columns = "NAMESPACE:.metadata.namespace,NAME:.metadata.name,UID:.metadata.uid";
  return step("Find the pod by its UID", sh`kubectl get pods -A -o custom-columns=${columns} | grep -F ${pod.name}`);
}

export function podLogs({ pod, values }: Facts, run: "current" | "previous"): Step {
  const logs = inNamespaceOf(pod, sh`kubectl logs ${nameOf(pod)}`);
  // Without --ignore-errors, kubectl stops at the first container that has no such run.
  const container = sh`-c ${values.container}` ?? "--all-containers --ignore-errors";
  if (run === "current") return step("Read the container's log", logs && `${logs} ${container} --tail=200`);
  return step("Read the log of the run that ended", logs && `${logs} ${container} --previous`);
}

export function describeNode({ node }: Facts): Step {
  const command = sh`kubectl describe node ${nameOf(node)}`;
  return step("See the node's conditions and Events", command) ?? step("Find the node", "kubectl get nodes -o wide");
}

/** A command to run in a shell on the finding's node. */
export function onNode({ node }: Pick<Facts, "node">, purpose: string, command: string | undefined): Step {
  // The purpose is copied with its command, as a comment.
  const name = nameOf(node);
  return step(`On ${isUsable(name) ? name : "the node"}: ${purpose}`, command);
}

export function kubeletJournal(facts: Facts): Step {
  return onNode(facts, "read the kubelet's log", "journalctl -u kubelet --no-pager -n 300");
}

export function namespaceEvents({ pod, workload }: Facts): Step {
  return step("See the latest Events", inNamespaceOf(workload ?? pod, "kubectl get events --sort-by=.lastTimestamp"));
}

export function attachments({ volume }: Facts): Step {
  const command = sh`kubectl get volumeattachments | grep -F ${volume?.name}` ?? "kubectl get volumeattachments";
  return step("See where the volume is attached", command);
}

export const API_HEALTH = step("Ask the API server which checks fail", "kubectl get --raw '/readyz?verbose'");
export const ETCD_STATUS = step("See each member's size and leader", "etcdctl endpoint status --cluster -w table");
