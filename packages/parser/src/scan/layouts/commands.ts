// kubectl -n shop logs cart-0 -c app --previous
import type { Origin } from "../types.ts";
import { isK9sSection } from "./k9s.ts";
import { LABEL, NAME } from "./names.ts";

const KUBECTL = /^(?:kubectl(?:\.exe)?|microk8s\.kubectl|kubecolor|oc|kc|k)$/;
const WRAPPER = /^(?:sudo|-E|watch|time|microk8s|k8s|minikube|k3s|k0s|--|[A-Z_]+=\S*)$/;
const IS_LABEL = new RegExp(`^${LABEL}$`);
const IS_NAME = new RegExp(`^${NAME}$`);
const PODS = /^(?:po|pods?)$/;
const NODES = /^(?:no|nodes?)$/;
const WORKLOAD_KINDS: [RegExp, string][] = [
  [/^(?:deploy|deployments?)$/, "Deployment"],
  [/^(?:sts|statefulsets?)$/, "StatefulSet"],
  [/^(?:ds|daemonsets?)$/, "DaemonSet"],
  [/^(?:rs|replicasets?)$/, "ReplicaSet"],
  [/^(?:rc|replicationcontrollers?)$/, "ReplicationController"],
  [/^jobs?$/, "Job"],
];
/** Flags whose value is the next word, which would otherwise pass for a pod's name. */
const VALUE_FLAGS: ReadonlySet<string> = new Set(
  `-n --namespace -c --container -l --selector -o --output -u --unit -t --identifier -v --context --kubeconfig --cluster
  --as --tail --since --since-time --limit-bytes --field-selector --sort-by --for --request-timeout`.split(/\s+/),
);

interface Arguments {
  words: string[];
  flags: Map<string, string[]>;
}

function parseArguments(parts: string[]): Arguments {
  const parsed: Arguments = { words: [], flags: new Map() };
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at]!;
    if (part === "--") continue;
    if (!part.startsWith("-")) {
      parsed.words.push(part);
      continue;
    }
    // "-fu kubelet" bundles two flags, and "-nshop" glues a value on.
    const [, flag = part, glued] =
      /^(--[^=]+|-[nco])=?(.+)?$/.exec(part) ?? (/^-[a-z]+u$/.test(part) ? ["", "-u"] : []);
    const value = glued ?? (VALUE_FLAGS.has(flag) ? parts[++at] : undefined);
    parsed.flags.set(flag, [...(parsed.flags.get(flag) ?? []), value ?? ""]);
  }
  return parsed;
}

function valuesOf({ flags }: Arguments, ...names: string[]): string[] {
  return names.flatMap((name) => flags.get(name) ?? []);
}

function originOfLogs(parsed: Arguments): Origin {
  const [, target = "", second] = parsed.words;
  const origin: Origin = {};
  const pod = target.replace(/^(?:po|pods?)\//, "");
  if (IS_NAME.test(pod)) origin.pod = pod;
  const [, kind = "", workload = ""] = /^(\w+)(?:\.[\w.]+)?\/(.+)$/.exec(target) ?? [];
  const workloadKind = WORKLOAD_KINDS.find(([spelling]) => spelling.test(kind.toLowerCase()))?.[1];
  if (workloadKind && IS_NAME.test(workload)) Object.assign(origin, { workload, workloadKind });
  const container = valuesOf(parsed, "-c", "--container")[0] ?? second;
  if (container && IS_LABEL.test(container)) Object.assign(origin, { container, component: container });
  if (valuesOf(parsed, "-p", "--previous").some((value) => value !== "false")) origin.previous = true;
  return origin;
}

/** The one pod or node that is described. It is what rows of Events cut from the output are about. */
function originOfDescribe({ words }: Arguments): Origin {
  const [kind = "", name = "", ...more] = words.slice(1).flatMap((word) => word.split("/"));
  if (more.length > 0 || !IS_NAME.test(name)) return {};
  if (PODS.test(kind)) return { pod: name };
  return NODES.test(kind) ? { node: name } : {};
}

function originOfKubectl(parsed: Arguments): Origin {
  const verb = parsed.words[0];
  const origin = verb === "logs" ? originOfLogs(parsed) : verb === "describe" ? originOfDescribe(parsed) : {};
  const namespace = valuesOf(parsed, "-n", "--namespace").at(-1);
  const everywhere = valuesOf(parsed, "-A", "--all-namespaces").length > 0;
  if (namespace && IS_LABEL.test(namespace) && !everywhere && !origin.node) origin.namespace = namespace;
  return origin;
}

function originOfJournalctl(parsed: Arguments): Origin {
  if (valuesOf(parsed, "-k", "--dmesg").length > 0) return { component: "kernel" };
  const units = valuesOf(parsed, "-u", "--unit", "-t", "--identifier");
  const unit = units.length === 1 ? /^(?:snap\.microk8s\.daemon-)?([\w.@-]+?)(?:\.service)?$/.exec(units[0]!) : null;
  return unit ? { component: unit[1]! } : {};
}

/** Whose output a command prints, or undefined if it is neither kubectl nor journalctl. */
export function originOfCommand(command: string): Origin | undefined {
  const parts = command
    .split(/[|;&]|\s\d?>|\s#/, 1)[0]!
    .replace(/\$\([^)]*\)?|`[^`]*`/g, "$")
    .replace(/["']/g, "")
    .trim()
    .split(/\s+/);
  const start = parts.findIndex((part) => !WRAPPER.test(part));
  const program = parts[start]?.split("/").at(-1) ?? "";
  if (KUBECTL.test(program)) return originOfKubectl(parseArguments(parts.slice(start + 1)));
  return program === "journalctl" ? originOfJournalctl(parseArguments(parts.slice(start + 1))) : undefined;
}

const PRINTS_LOG = /\b(?:kubectl|kubecolor|oc|kc?|docker|crictl|podman|nerdctl)\b[^|;&]* logs /;

/** Whether a section stands under `kubectl logs` or its like, or under the title of k9s's log view. */
export function printsLog(section: string): boolean {
  return PRINTS_LOG.test(section) || isK9sSection(section);
}

const CHOSEN_POD = new RegExp(`^Found \\d+ pods, using pod/(${NAME})\\s*$`);
const CHOSEN_CONTAINER = new RegExp(`^Defaulted container "(${LABEL})" out of: `);

/** Reads the notes in which `kubectl logs` says which pod or container it chose. */
export function originOfLogsNote(text: string): Origin | undefined {
  const pod = CHOSEN_POD.exec(text)?.[1];
  if (pod) return { pod };
  const container = CHOSEN_CONTAINER.exec(text)?.[1];
  return container ? { container, component: container } : undefined;
}
