import { listOf, SOME_PROGRAM } from "../kubernetes/failures/phrases.ts";
import type { ResourceKind } from "../model/resource.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { IncidentView } from "./incident-view.ts";

/** Where this many nodes' names start alike, the rest of a name is enough. */
const MIN_ALIKE_NODES = 3;
/** The program of a pasted command that prints its own errors, and not another's log. */
const COMMAND =
  /^(?:sudo )?(?:\S*\/)?(?!(?:cat|tail|head|less|grep|journalctl|dmesg|stern) |.* (?:logs|get|describe)\b)([a-z][\w-]*) /;
const UID_DIGITS = 8;
/** The component of the entries that snapshots give. */
const STATUS_ROWS = "status";

function hostOf(node: string): string {
  return /^[\d.]+$/.test(node) ? node : node.split(".")[0]!;
}

/** Names keep their case, so only our own words are capitalised. */
export function asSentence(text: string): string {
  return text.replace(/^(?:an?|nodes?|volume|claim|pod) /, (word) => word[0]!.toUpperCase() + word.slice(1));
}

/** Puts resources into words. */
export class Names {
  private readonly hosts: string[];
  private fileNames: Map<number, string> | undefined;

  constructor(private readonly incident: IncidentView) {
    this.hosts = incident.input.resources.filter(({ kind }) => kind === "node").map(({ name }) => hostOf(name));
  }

  /** "k7wq" for one of a group's nodes, such as gke-prod-pool-a-k7wq. */
  shortNode = (name: string): string => {
    const host = hostOf(name);
    const [, prefix = "", rest = ""] = /^(.{16,}-)([a-z\d]{4,})$/.exec(host) ?? [];
    const isDistinct = /[a-z]/.test(rest) && this.hosts.filter((other) => other.endsWith(`-${rest}`)).length === 1;
    return isDistinct && this.hosts.filter((other) => other.startsWith(prefix)).length >= MIN_ALIKE_NODES ? rest : host;
  };

  /** Resources of one kind, as the subject of a sentence. */
  phrase(resources: ResourceIndex[]): string | undefined {
    const kind = resources[0] === undefined ? undefined : this.incident.kindOf(resources[0]);
    if (kind === undefined) return undefined;
    if (kind === "pod") return this.pods(resources);
    const names = resources.slice(0, 3).map((resource) => this.labelOf(resource));
    if (kind === "workload") return resources.length > 3 ? `${resources.length} workloads` : listOf(names);
    if (resources.length === 1) return `${this.nounOf(resources[0]!, kind)} ${names[0]}`;
    return resources.length > 2 || kind === "volume" ? `${resources.length} ${kind}s` : `${kind}s ${listOf(names)}`;
  }

  /** The programs that wrote the entries: by their pods, or else as "kubelet on node n7". */
  writers(entries: EntryIndex[]): string {
    const { incident } = this;
    const { table, streamWorkload, streamNode } = incident.input;
    const pods = new Set(entries.map((entry) => incident.writerOf(entry)).filter((writer) => incident.kindOf(writer)));
    const others = entries.filter((entry) => !pods.has(incident.writerOf(entry)));
    const podless = [...new Set(others.map((entry) => table.stream[entry]!))];
    const workloads = new Set(podless.map((stream) => streamWorkload[stream]!).filter((workload) => workload !== -1));
    const hosted = podless.filter((stream) => streamWorkload[stream] === -1);
    const programs = listOf([...new Set(hosted.map((stream) => this.programOf(stream)))]);
    const nodes = this.phrase([...new Set(hosted.map((stream) => streamNode[stream]!).filter((node) => node !== -1))]);
    const onHosts = programs && nodes ? `${programs} on ${nodes}` : programs;
    return [onHosts, this.phrase([...pods]), this.phrase([...workloads])].filter(Boolean).join(" and ");
  }

  /** A stream with no known program is named after its file, such as "previous" or "notes". That name is not used. */
  private programOf(stream: number): string {
    const { streams, files } = this.incident.input.table;
    const { component, origin, fileId, section } = streams[stream]!;
    if (component === STATUS_ROWS) return SOME_PROGRAM;
    if (origin.component !== undefined || origin.container !== undefined) return component;
    this.fileNames ??= new Map(files.map(({ id, name }) => [id, name.slice(name.lastIndexOf("/") + 1)]));
    return this.fileNames.get(fileId)!.startsWith(component) ? (COMMAND.exec(section)?.[1] ?? SOME_PROGRAM) : component;
  }

  private nounOf(resource: ResourceIndex, kind: ResourceKind): string {
    const { namespace, owner } = this.incident.input.resources[resource]!;
    return kind === "volume" && namespace !== null && owner === null ? "claim" : kind;
  }

  private labelOf(resource: ResourceIndex): string {
    const { kind, name, uid } = this.incident.input.resources[resource]!;
    if (kind === "node") return this.shortNode(name);
    return kind === "pod" && name === uid ? `pod ${name.slice(0, UID_DIGITS)}` : name;
  }

  private pods(pods: ResourceIndex[]): string {
    if (pods.length === 1) return this.labelOf(pods[0]!);
    const { resources } = this.incident.input;
    const owners = pods.map((pod) => resources[this.incident.related(pod, "workload", 0) ?? pod]!);
    const names = [...new Set(owners.filter(({ name, uid }) => name !== uid).map(({ name }) => name))];
    if (names.length === 0) return `${pods.length} pods`;
    const isOneWorkload = names.length === 1 && owners.every(({ kind }) => kind === "workload");
    if (isOneWorkload) return `${pods.length} pods of ${names[0]}`;
    return `${pods.length} pods (${names.length > 3 ? `${names[0]}, ${names[1]} and others` : listOf(names)})`;
  }
}
