//   Warning  BackOff  26s (x37 over 9m)  kubelet  Back-off restarting failed container
import { TimeForm } from "../../../model/time.ts";
import type { KubernetesEvent, Subject } from "../kubernetes/event.ts";
import { integerOf } from "../value.ts";
import { AGE, parseSeen } from "./age.ts";
import { Header, LONGEST_HEADER } from "./header.ts";

/** A row's cells, as written. */
export type EventRow = Partial<
  Record<
    | "namespace"
    | "seen"
    | "first"
    | "count"
    | "type"
    | "reason"
    | "object"
    | "kind"
    | "name"
    | "path"
    | "from"
    | "message",
    string
  >
>;

const DATE =
  "(?:\\d{4}-\\d\\d-\\d\\d[ T][\\d:.]{8,18}(?:Z| [+-]\\d{4} \\S+)|\\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} [+-]\\d{4})";
const NAMESPACE = "(?:(?<namespace>[a-z0-9][a-z0-9-]{0,62})\\s+)??";
const SEEN = `(?<seen>${AGE}(?: \\(x\\d+ over ${AGE}\\))?|${DATE})`;
const COUNTED = `(?<first>${AGE}|${DATE})\\s+${SEEN}\\s+(?<count>\\d+)`;
const TYPE_AND_REASON = "(?<type>Normal|Warning|Error)\\s+(?<reason>\\S+)";
const PATH = "(?:(?<path>(?:spec\\.\\w+\\{[^}\\s]*\\}|implicitly required container \\S+))\\s+)?";
/** "kubelet", "kubelet, wk-1" or "{kubelet wk-1}". */
const FROM = "(?<from>\\{[^}]{1,300}\\}|[a-z][\\w./:-]*(?:, [\\w./:-]+)?)";
/** The cell may be empty, so a plain word counts only if a gap sets it apart from the message. */
const LONE_FROM = `${FROM}(?:\\s\\s+|\\t|$|(?<=kubelet|multus|karpenter|(?:-|, |/)[\\w.]{1,99}) )`;
/** `describe` puts the container in front of the message, since 1.35. */
const PATH_PREFIX = /^(spec\.\w+\{[^}\s]*\}): /;
const MESSAGE = "(?<message>\\S[^]*)?";

/** For rows with no header, and rows that do not line up under theirs. The first that fits counts. */
const ROWS: RegExp[] = [
  // describe
  `${TYPE_AND_REASON}\\s+${SEEN}(?:\\s+|$)(?:${LONE_FROM})?${MESSAGE}`,
  // get events -o wide
  `${NAMESPACE}${SEEN}\\s+${TYPE_AND_REASON}\\s+(?<object>[\\w.]+/\\S+)\\s+${PATH}(?:${FROM}\\s\\s+)?(?<message>\\S[^]*?\\S)\\s\\s+(?<first>${AGE})\\s+(?<count>\\d+)\\s+\\S+\\.[0-9a-f]{12,16}$`,
  // get events, and kubectl events. In some versions the object is only a kind.
  `${NAMESPACE}${SEEN}\\s+${TYPE_AND_REASON}\\s+(?:(?<object>[\\w.]+/\\S*)|(?<kind>[A-Z]\\w+))(?:\\s+|$)${MESSAGE}`,
  // get events, in its old ten columns
  `${NAMESPACE}${COUNTED}\\s+(?<name>[a-z0-9]\\S*)\\s+(?<kind>[A-Z]\\w+)\\s+${PATH}${TYPE_AND_REASON}\\s+${FROM}\\s+${MESSAGE}`,
  // The same with no source, or from before Events had a type
  `${NAMESPACE}${COUNTED}\\s+(?<name>[a-z0-9]\\S*)\\s+(?<kind>[A-Z]\\w+)\\s+${PATH}(?:(?<type>Normal|Warning)\\s+|(?=\\w+\\s+\\{))(?<reason>\\w+)\\s+(?:(?<from>\\{[^}]{1,300}\\})\\s+)?${MESSAGE}`,
  // describe, in its old layout
  `${COUNTED}\\s+${FROM}\\s+${PATH}(?:(?<type>Normal|Warning)\\s+)?(?<reason>\\w+)\\s+${MESSAGE}`,
].map((row) => new RegExp(`^${row}`));

const COLUMNS: ReadonlyMap<string, keyof EventRow> = new Map(
  Object.entries({
    namespace: "NAMESPACE NS",
    seen: "LASTSEEN AGE TIME TIMESTAMP LAST LASTTIMESTAMP",
    first: "FIRSTSEEN FIRST FIRSTTIMESTAMP",
    count: "COUNT",
    type: "TYPE",
    reason: "REASON",
    object: "OBJECT",
    kind: "KIND",
    name: "NAME",
    path: "SUBOBJECT SUBOBJECTPATH",
    from: "FROM SOURCE COMPONENT",
    message: "MESSAGE",
  }).flatMap(([field, names]) => names.split(" ").map((name) => [name, field as keyof EventRow] as const)),
);

/** `kubectl get events` prints kinds in lower case. */
const KINDS: ReadonlyMap<string, string> = new Map(
  `ReplicaSet StatefulSet DaemonSet CronJob ReplicationController DeploymentConfig PersistentVolume ConfigMap
  PersistentVolumeClaim HorizontalPodAutoscaler PodDisruptionBudget VolumeAttachment ServiceAccount`
    .split(/\s+/)
    .map((kind) => [kind.toLowerCase(), kind]),
);

export function readEventHeader(text: string): Header | undefined {
  if (text.length > LONGEST_HEADER || !/\b(?:MESSAGE|Message)\b/.test(text) || !/^[A-Za-z\s_-]+$/.test(text))
    return undefined;
  const header = new Header(text);
  const fields = header.names.map((name) => COLUMNS.get(name));
  return fields[0] && fields.includes("reason") && fields.includes("seen") ? header : undefined;
}

function cutRow(text: string, header: Header): EventRow | undefined {
  const row: EventRow = {};
  for (const [name, cell] of header.cut(text) ?? []) {
    const field = COLUMNS.get(name);
    if (field) row[field] = cell;
  }
  const seen = row.seen ?? "";
  const isSeen = /^<(?:unknown|nil)>/.test(seen) || parseSeen(seen.replace(/ \(x.*/, "")).timeForm !== TimeForm.none;
  return isSeen && row.reason && /^\w*$/.test(row.type ?? "") ? row : undefined;
}

/** No message is this long, and the patterns need not be tried on a line that is. */
const LONGEST_ROW = 20_000;

export function readEventRow(text: string, header: Header | undefined): EventRow | undefined {
  const aligned = header && cutRow(text, header);
  if (aligned || text.length > LONGEST_ROW) return aligned;
  const trimmed = text.trim();
  for (const pattern of ROWS) {
    const row = pattern.exec(trimmed)?.groups;
    if (row) return row;
  }
  return undefined;
}

function subjectOf(row: EventRow, fallback: Subject): Subject {
  if (!row.object && !row.kind) return fallback;
  const slash = row.object?.indexOf("/") ?? -1;
  const kind = (slash < 0 ? row.kind : row.object!.slice(0, slash))?.split(".")[0];
  return {
    kind: kind && (KINDS.get(kind) ?? kind.charAt(0).toUpperCase() + kind.slice(1)),
    namespace: row.namespace ?? fallback.namespace,
    // In some versions the name is the Event's: the object's, and a number.
    name: row.object?.slice(slash + 1) ?? row.name?.replace(/\.[0-9a-f]{15,16}$/, ""),
  };
}

/** `subject` is what the row is about if it does not say. */
export function eventOfRow(row: EventRow, subject: Subject): KubernetesEvent {
  const [, seen = row.seen, count = row.count, first = row.first] =
    /^(\S+) \(x(\d+) over (\S+)\)$/.exec(row.seen ?? "") ?? [];
  const [source, instance] = row.from?.replace(/[{}]/g, "").split(/,? +/) ?? [];
  // The two times have swapped columns between versions, so their values say which is which.
  const [latest = parseSeen(seen), earliest = latest] = [parseSeen(seen), parseSeen(first)]
    .filter(({ timeForm }) => timeForm !== TimeForm.none)
    .sort((a, b) => (a.timeForm === TimeForm.age ? a.writtenUs - b.writtenUs : b.writtenUs - a.writtenUs));
  const [prefix = "", fieldPath = row.path] = PATH_PREFIX.exec(row.message ?? "") ?? [];
  return {
    type: row.type,
    reason: row.reason,
    message: row.message?.slice(prefix.length) ?? "",
    subject: subjectOf(row, subject),
    fieldPath,
    source: source || undefined,
    // Other components name their own instance here, which is no node.
    sourceHost: /^(?:kubelet|kube-proxy|[a-z-]+-monitor)$/.test(source ?? "") ? instance : undefined,
    lastSeen: latest,
    spanUs: latest.timeForm === earliest.timeForm ? Math.abs(latest.writtenUs - earliest.writtenUs) : 0,
    count: integerOf(count),
  };
}
