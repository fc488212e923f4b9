import type { Candidate, Candidates } from "./candidates.ts";
import type { Mentions } from "./mentions.ts";

const ADDRESS = /^[\d.]+$|:/;

export interface Nodes {
  /** The node of a name that a mention gave or `add` took, in any case. */
  find(name: string): Candidate | undefined;
  /** Makes a host a node, unless it is another name for one. */
  add(host: string): Candidate;
  alias(host: string, node: Candidate): void;
  /** By name in lower case. */
  byName: Map<string, Candidate>;
}

function shortNameOf(name: string): string {
  return ADDRESS.test(name) ? name : name.split(".", 1)[0]!;
}

/** Each short name with its full name, or with null where several share it. */
function fullNamesOf(names: Iterable<string>): Map<string, string | null> {
  const fullNames = new Map<string, string | null>();
  for (const name of names) {
    const short = shortNameOf(name);
    if (short !== name) fullNames.set(short, fullNames.has(short) ? null : name);
  }
  return fullNames;
}

/** A node takes the name that Kubernetes calls it by, and its host names are aliases. */
export function gatherNodes(candidates: Candidates, mentions: Mentions, hosts: string[]): Nodes {
  const byName = new Map<string, Candidate>();
  const spelled = new Set(mentions.having("node").map(mentions.read.node) as string[]);
  const mentioned = new Set([...spelled].map((name) => name.toLowerCase()));
  const fullMentioned = fullNamesOf(mentioned);
  const fullHosts = fullNamesOf(new Set(hosts.map((host) => host.toLowerCase())));

  const find = (name: string): Candidate | undefined => {
    const lower = name.toLowerCase();
    if (byName.has(lower)) return byName.get(lower);
    const short = shortNameOf(lower);
    const isOnlyFullName = fullHosts.get(short) === lower && !fullMentioned.has(short);
    const other = short === lower ? (fullMentioned.get(short) ?? fullHosts.get(short)) : isOnlyFullName && short;
    return other ? byName.get(other) : undefined;
  };
  const alias = (host: string, node: Candidate): void => {
    node.aliases.push(host);
    if (!byName.has(host.toLowerCase())) byName.set(host.toLowerCase(), node);
  };
  const add = (host: string): Candidate => {
    const node = find(host) ?? candidates.get(`node/${host}`, "node", host, null);
    alias(host, node);
    return node;
  };

  for (const name of [...spelled].sort(fullestFirst)) add(name);
  const detailed = new Set((["nodeUid", "hostname", "address"] as const).flatMap((field) => mentions.having(field)));
  for (const at of [...detailed].sort((a, b) => a - b)) {
    const { node, nodeUid, hostname, address } = mentions.at(at);
    if (nodeUid !== undefined && node !== undefined) find(node)!.aliases.push(nodeUid);
    if (hostname !== undefined) alias(hostname, find(node!)!);
    if (address !== undefined) alias(address, find(node!)!);
  }
  return { find, add, alias, byName };
}

/** By mention: the node that it names. */
export function nodesNamed(nodes: Nodes, mentions: Mentions): (Candidate | undefined)[] {
  const named = new Array<Candidate | undefined>(mentions.count).fill(undefined);
  for (const at of mentions.having("node")) named[at] = nodes.find(mentions.read.node(at)!);
  return named;
}

/** Of two spellings of one name, the one in lower case is first, as Kubernetes writes it. */
export function fullestFirst(a: string, b: string): number {
  return b.length - a.length || (a < b ? 1 : -1);
}
