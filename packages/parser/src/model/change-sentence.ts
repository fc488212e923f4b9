// ci-deployer raised cart-api's CPU request from 250m to 25 at 05:04:03
import { parseQuantity } from "./quantity.ts";
import type { BlamedChange } from "./root-cause.ts";

export type DescribedChange = Pick<BlamedChange, "user" | "verb" | "resource" | "field" | "from" | "to">;

const PAST = new Map([
  ["create", "created"],
  ["update", "updated"],
  ["patch", "patched"],
  ["delete", "deleted"],
  ["evict", "evicted"],
]);

/** What people call a field. The first that matches applies. */
const FIELD_NAMES: [path: RegExp, name: string][] = [
  [/^.*\.resources\.(request|limit)s\.cpu$/, "CPU $1"],
  [/^.*\.resources\.(request|limit)s\.([\w-]+)$/, "$2 $1"],
  [/^.*\.env\[([^\]]+)\](?:\.value)?$/, "variable $1"],
  [/^spec\.template\.metadata\.(label|annotation)s(?:\.(.+)|\["(.+)"\])$/, "pod $1 $2$3"],
  [/^metadata\.(label|annotation)s(?:\.(.+)|\["(.+)"\])$/, "$1 $2$3"],
  [/^spec\.selector(?:\.matchLabels)?(?:\.([^.]+)|\["(.+)"\])$/, "selector $1$2"],
  [/^spec\.hard(?:\.(.+)|\["(.+)"\])$/, "limit on $1$2"],
  [/^spec\.taints\[[^\]]*\]$/, "taint"],
  [/^data(?:\.(.+)|\["(.+)"\])$/, "key $1$2"],
  [/^replicaSets\[(.+)\]\.replicas$/, "ReplicaSet $1"],
  [/^(?:spec\.(?:template\.spec\.)?(?:containers\[[^\]]*\]\.)?)?(.*)$/, "$1"],
];

export function fieldName(field: string): string {
  const [path, name] = FIELD_NAMES.find(([each]) => each.test(field)) ?? [/^/, ""];
  return field.replace(path, name);
}

function directionOf(field: string, from: string, to: string): string {
  const [before, after] = [parseQuantity(from), parseQuantity(to)];
  const isAmount = /resources\.|replicas$|^spec\.hard|Available$|Unavailable$|Replicas$|Seconds$|Threshold$/.test(
    field,
  );
  if (!isAmount || before === undefined || after === undefined || before === after) return "changed";
  return after > before ? "raised" : "lowered";
}

/** What was done, without who did it: "raised cart-api's CPU request from 250m to 25". */
export function changePhrase({ verb, resource, field, from, to }: Omit<DescribedChange, "user">): string {
  const [kind, name] = [resource.split("/", 1)[0], resource.slice(resource.lastIndexOf("/") + 1)];
  if (field === null || (verb === "create" && from === null)) return `${PAST.get(verb) ?? verb} ${kind} ${name}`;
  if (field === "spec.unschedulable") return `${to === "true" ? "cordoned" : "uncordoned"} ${name}`;
  if (field.endsWith('["kubectl.kubernetes.io/restartedAt"]')) return `restarted ${name}`;
  const setting = `${name}'s ${fieldName(field)}`;
  if (to === null) return `removed ${setting}${from === null ? "" : ` (${from})`}`;
  const repository = field.endsWith(".image") ? /^.*:(?=[^/]*$)/.exec(to)?.[0] : undefined;
  if (repository && from?.startsWith(repository) && !to.includes("@")) {
    return `changed ${setting} tag from ${from.slice(repository.length)} to ${to.slice(repository.length)}`;
  }
  if (from !== null) return `${directionOf(field, from, to)} ${setting} from ${from} to ${to}`;
  return fieldName(field) === "taint" ? `tainted ${name} with ${to}` : `set ${setting} to ${to}`;
}

/** Without a full stop. `time` is the change's time as the reader is to see it. */
export function changeSentence(change: DescribedChange, time?: string | null): string {
  const isUnknown = change.field === null && (change.verb === "patch" || change.verb === "update");
  const sentence = `${change.user ?? "Someone"} ${changePhrase(change)}${time ? ` at ${time}` : ""}`;
  return isUnknown ? `${sentence}, and the audit log does not show which fields` : sentence;
}
