import type { Guess } from "../../model/api/files.ts";
import type { FileId } from "../../model/entry.ts";
import type { EntryIndex, Stream, StreamIndex } from "../../scan/table.ts";
import { correctionFor } from "../clocks/corrections.ts";
import type { IdentityColumns } from "../columns.ts";
import type { ResolveInput } from "../types.ts";
import { type Candidate, type Candidates, type Lookup, offer } from "./candidates.ts";
import type { Mentions } from "./mentions.ts";
import { fullestFirst, gatherNodes, type Nodes, nodesNamed } from "./nodes.ts";
import type { Writers } from "./writers.ts";

const LOCALHOST = /^(?:localhost(?:\.localdomain)?|\(none\))$/i;
/** A host that runs only other programs, such as a mail relay in a central syslog, is no node. */
const RUNS_ON_NODES = /^$|kube|k[038]s|rke2|containerd|cri-?o|docker|etcd|kernel|systemd|calico|cilium|flannel|csi/i;

export interface StreamNodes {
  nodes: Nodes;
  /** By StreamIndex. */
  ofStream: (Candidate | undefined)[];
  guesses: Map<StreamIndex, Guess>;
}

/** The one node that a stream's kubelet speaks of, and where it first does. */
interface OwnNode {
  node: Candidate;
  entry: EntryIndex;
}

function findOwnNodes(
  table: IdentityColumns,
  named: (Candidate | undefined)[],
  writers: Writers,
): (OwnNode | undefined)[] {
  const { offsets, items } = table.mentionLists;
  const own = new Array<OwnNode | null | undefined>(table.streams.length).fill(undefined);
  for (let entry = 0, at = 0, { length } = items; at < length; entry++) {
    for (const end = offsets[entry + 1]!; at < end; at++) {
      const node = named[items[at]!];
      if (node === undefined || !writers.isLocal(entry)) continue;
      // An Event has no call site, and the Events of all kubelets may share a stream.
      if (table.shapes[table.shape[entry]!]!.site === "") continue;
      const stream = table.stream[entry]!;
      if (own[stream] === undefined) own[stream] = { node, entry };
      else if (own[stream]?.node !== node) own[stream] = null;
    }
  }
  return own.map((found) => found ?? undefined);
}

/** Hosts that had a Kubernetes program, a pod's log or a line that names a resource. */
function hostsOfNodes(table: IdentityColumns, hosts: (string | undefined)[]): Set<string> {
  const speaks = Uint8Array.from(table.streams, ({ component, origin }) =>
    Number(origin.pod !== undefined || RUNS_ON_NODES.test(component)),
  );
  const { offsets } = table.mentionLists;
  const streamOf = table.stream;
  for (let entry = 0, { length } = streamOf; entry < length; entry++) {
    const stream = streamOf[entry]!;
    if (speaks[stream] === 1) continue;
    if (offsets[entry + 1]! > offsets[entry]! || table.shapes[table.shape[entry]!]!.site !== "") speaks[stream] = 1;
  }
  return new Set(hosts.filter((host, stream): host is string => host !== undefined && speaks[stream] === 1));
}

/** With `--hostname-override`, or on a cloud that names nodes by instance, a host and its node share no name. */
function joinHostsToOwnNodes(nodes: Nodes, hosts: (string | undefined)[], own: (OwnNode | undefined)[]): void {
  const nodeOfHost: Lookup = new Map();
  hosts.forEach((host, stream) => {
    if (host !== undefined && own[stream] && !nodes.find(host)) offer(nodeOfHost, host, own[stream].node);
  });
  for (const [host, node] of nodeOfHost) if (node) nodes.alias(host, node);
}

function onlyNodeByFile(
  streams: Stream[],
  nodeOf: (stream: StreamIndex) => Candidate | undefined,
): Map<FileId, Candidate | null> {
  const byFile = new Map<FileId, Candidate | null>();
  streams.forEach(({ fileId }, stream) => {
    const node = nodeOf(stream);
    if (node) byFile.set(fileId, (byFile.has(fileId) ? byFile.get(fileId) : node) === node ? node : null);
  });
  return byFile;
}

/** A stream's node is what the user set, else its host, else the node that its kubelet speaks of. */
export function placeStreams(
  { table, corrections }: ResolveInput<IdentityColumns>,
  candidates: Candidates,
  mentions: Mentions,
  writers: Writers,
): StreamNodes {
  const { streams } = table;
  const files = new Map(table.files.map((file) => [file.id, file]));
  const corrected = streams.map((stream) => correctionFor(corrections, files.get(stream.fileId)!, stream).node);
  const hosts = streams.map(({ origin: { node } }, stream) =>
    corrected[stream] !== undefined || !node || LOCALHOST.test(node) ? undefined : node,
  );
  const nodes = gatherNodes(
    candidates,
    mentions,
    [...hosts, ...corrected].filter((host) => host !== undefined),
  );
  const own = findOwnNodes(table, nodesNamed(nodes, mentions), writers);
  joinHostsToOwnNodes(nodes, hosts, own);
  const certain = new Set([...hostsOfNodes(table, hosts), ...corrected.filter((node) => node !== undefined)]);
  for (const host of [...certain].sort(fullestFirst)) nodes.add(host);

  const stated = streams.map((_, stream) => nodes.find(corrected[stream] ?? hosts[stream] ?? ""));
  const ofFile = onlyNodeByFile(streams, (stream) => stated[stream] ?? own[stream]?.node);
  const guesses = new Map<StreamIndex, Guess>();
  const ofStream = streams.map(({ origin, component, fileId }, stream) => {
    const guess = (node: Candidate, basis: Guess["basis"], evidence: string, entry?: EntryIndex): Candidate => {
      const at = entry === undefined ? null : { fileId, line: table.line[entry]! };
      guesses.set(stream, { about: "node", value: node.name, basis, evidence, at });
      return node;
    };
    if (corrected[stream] !== undefined) return guess(stated[stream]!, "user", "Set by a user.");
    if (hosts[stream] !== undefined) return stated[stream];
    const found = own[stream];
    if (found) return guess(found.node, "content", "This is the only node that the kubelet names.", found.entry);
    const onlyNode = ofFile.get(fileId);
    // `systemctl status` names its host only in the journal's lines under it.
    if (!origin.node && component === "systemd" && onlyNode) {
      return guess(onlyNode, "sibling", "This is the only host in the file.");
    }
    if (!origin.node) return undefined;
    if (onlyNode)
      return guess(onlyNode, "sibling", `The file calls its host ${origin.node}, and elsewhere by this name.`);
    return onlyNode === null ? undefined : nodes.add(origin.node);
  });
  return { nodes, ofStream, guesses };
}
