import type { ResourceName } from "../../model/resource.ts";
import { detached } from "../../scan/lines/chars.ts";
import { ESCAPE } from "../edit.ts";
import { isReserved } from "../vocabulary.ts";

export type NameCategory = "nodes" | "namespaces" | "workloads" | "pods";

/** A UID or a container's id, which stands for a name that the logs do not give. */
const OPAQUE = /^(?:[\da-f]{8}(?:[-_][\da-f]{4}){3}[-_][\da-f]{12}|[\da-f]{32,64})$/;
const NAME = "([a-z\\d](?:[a-z\\d.-]{0,251}[a-z\\d])?)(?![\\w/*-])";
const IS = String.raw`\\*"?(?:=|: *)\\*["']?`;
const GENERATED = "[bcdfghjklmnpqrstvwxz2-9]";
const KINDS = "[Dd]eployment|[Ss]tateful[Ss]et|[Dd]aemon[Ss]et|[Cc]ron[Jj]ob";
const WORKLOAD_KIND = "(?:Deployment|StatefulSet|DaemonSet|CronJob|Job)";

/** Names that no entry is about, such as those in a manifest, a list of namespaces or a URL. */
const SIGHTINGS: [NameCategory, RegExp][] = [
  [
    "namespaces",
    new RegExp(
      `amespace(?:_name)?(?:\\\\*"?(?:=|: {2,}|:(?! ))|": |:(?= \\S+\\r?\\n) | (?=\\\\*"))\\\\*["']?${NAME}`,
      "g",
    ),
  ],
  ["namespaces", /(?:namespaces\/|system:serviceaccount:)([a-z\d][a-z\d-]{0,62})(?![\w.])/g],
  ["namespaces", /\.svc\b(?<=\.([a-z\d][a-z\d-]{0,62})\.svc)/g],
  [
    "namespaces",
    new RegExp(`(?:kubernetes\\.io/metadata\\.name${IS}|kubectl [^\\n|]{0,200}?(?:-n|--namespace) )${NAME}`, "g"),
  ],
  ["namespaces", /\n([a-z\d][a-z\d-]{0,62}) {2,}(?:Active|Terminating) {2,}\d\w+(?=\r?\n)/g],
  ["nodes", new RegExp(`(?:node_?[Nn]ame|kubernetes\\.io/hostname|_HOSTNAME|hostname-override)${IS}${NAME}`, "g")],
  ["nodes", new RegExp(`system:node:${NAME}`, "g")],
  ["workloads", new RegExp(`(?:${KINDS})s?(?:\\.apps|\\.batch)?(?:/|=\\\\*"(?:[a-z\\d-]+/)?| \\\\*")${NAME}`, "g")],
  [
    "workloads",
    new RegExp(`kind"?: "?${WORKLOAD_KIND}"?,?\\s+"?metadata"?:(?:[^\\n]*\\n){1,40}? *"?name"?: "?${NAME}`, "g"),
  ],
  ["workloads", /\n([a-z\d][a-z\d.-]{0,252}) {2,}\d+\/\d+ {2,}\d+ {2,}\d+ {2,}\d/g],
  ["pods", /\n {2}[a-z\d-]{1,63} {2,}([a-z\d][a-z\d.-]{0,252}) {2,}\d+m? \(\d+%\)/g],
  ["pods", new RegExp(`pod_?[Nn]ame${IS}${NAME}`, "g")],
  ["pods", /\/pods\/(?<=namespaces\/[a-z\d-]{1,63}\/pods\/)([a-z\d][a-z\d.-]{0,252})/g],
];
/** Of any kind of object, from `kubectl get -A` or within `describe node`. */
const NAMESPACED_TABLE =
  /(?:NAMESPACE {2,}[A-Z]|Namespace {2,}Name )[^\n]{0,400}(?:\n +-[ -]+\r?)?((?:\n {0,4}[a-z\d][a-z\d-]{0,62} {2,}[^\n]*){1,5000})/g;
/** A Deployment's pod, by its ending alone. */
const POD_ENDING = new RegExp(`-${GENERATED}{8,10}-${GENERATED}{5}(?![a-z\\d])`, "g");
const LAST_NAME = new RegExp(`(?:^|${ESCAPE}|[^a-z\\d\\\\%-])([a-z][a-z\\d-]*)$`);

export type KnownResource = ResourceName & { aliases?: string[] };

/** Every name of an incident, in lower case, with its namespace where it has one. */
export class KnownNames {
  readonly nodes = new Set<string>();
  readonly namespaces = new Set<string>();
  readonly workloads = new Map<string, Set<string | null>>();
  readonly pods = new Map<string, Set<string | null>>();

  constructor(resources: KnownResource[], hosts: string[]) {
    for (const { kind, name, namespace, aliases = [] } of resources) {
      if (namespace !== null) this.add("namespaces", namespace, null);
      if (kind === "node") for (const each of [name, ...aliases]) this.add("nodes", each, null);
      if (kind === "pod") this.add("pods", name, namespace);
      if (kind === "namespace") this.add("namespaces", name, null);
      if (kind === "workload" || kind === "service") this.add("workloads", name, namespace);
    }
    for (const host of hosts) this.add("nodes", host, null);
  }

  learn(text: string): void {
    for (const [category, sighting] of SIGHTINGS) {
      for (const { 1: name = "" } of text.matchAll(sighting)) {
        if (this[category].has(name) || !/[a-z]/.test(name) || /\.(?:go|ya?ml|json|log)$/.test(name)) continue;
        // containerd has namespaces of its own, such as k8s.io.
        if (category === "namespaces" && name.includes(".")) continue;
        // These patterns are loose, and a word such as "nil" or "status" is more often their mistake.
        if (!isReserved(name)) this.add(category, detached(name), null);
      }
    }
    for (const { 0: ending, index } of text.matchAll(POD_ENDING)) {
      const before = text.slice(Math.max(0, index - 64), index);
      const stem = LAST_NAME.exec(before)?.[1];
      if (!stem || this.pods.has(stem + ending)) continue;
      this.add("pods", detached(stem + ending), null);
      if (!isReserved(stem)) this.add("workloads", detached(stem), null);
    }
    for (const { 1: rows = "" } of text.matchAll(NAMESPACED_TABLE)) {
      for (const { 1: name = "" } of rows.matchAll(/\n *([a-z\d-]+) /g)) this.add("namespaces", detached(name), null);
    }
  }

  has(name: string): boolean {
    return this.nodes.has(name) || this.namespaces.has(name) || this.workloads.has(name) || this.pods.has(name);
  }

  private add(category: NameCategory, written: string, namespace: string | null): void {
    const name = written.toLowerCase();
    if (OPAQUE.test(name)) return;
    const known = this[category];
    if (known instanceof Set) known.add(name);
    else known.set(name, (known.get(name) ?? new Set<string | null>()).add(namespace));
  }
}
