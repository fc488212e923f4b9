import { type Lists, rowCount } from "../../scan/lists.ts";
import type { IdentityColumns } from "../columns.ts";
import type { Identity, Objects, Ordering, ResolveInput, Times } from "../types.ts";
import { type Candidate, Candidates, type Named } from "./candidates.ts";
import { addLifetimes } from "./lifetimes.ts";
import { linkEntries, listNamed } from "./links.ts";
import { Mentions } from "./mentions.ts";
import { namespacesNamed } from "./namespaces.ts";
import { nodesNamed } from "./nodes.ts";
import { gatherObjects } from "./objects.ts";
import { nodeInName } from "./pod-names.ts";
import { gatherPods } from "./pods.ts";
import { addLocalRelations, Relations } from "./relations.ts";
import { findSightings, type Sightings } from "./sightings.ts";
import { placeStreams, type StreamNodes } from "./stream-nodes.ts";
import { guessWriters } from "./stream-writers.ts";
import { Vocabulary } from "./tokens.ts";
import { gatherVolumes } from "./volumes.ts";
import { gatherWorkloads } from "./workloads.ts";
import { classifyWriters, type Writers } from "./writers.ts";

/** What folding states needs to know beyond the links. */
export interface Attribution extends Writers {
  /** By position in `table.mentions`: the resources that the mention names. */
  mentioned: Lists;
  /** By StreamIndex. */
  streamSightings: Sightings;
}

/** The resources that each row of `mentions` names: first the table's mentions, then its streams' origins. */
interface Gathered {
  named: Named;
  /** Static pods, and others that end in their node's name. */
  nodeOfPodName: Map<Candidate, Candidate | undefined>;
  workloadOfPod: Map<Candidate, Candidate>;
  vocabulary: Vocabulary;
}

function gather(
  candidates: Candidates,
  mentions: Mentions,
  { nodes, ofStream }: StreamNodes,
  { lastUs }: Sightings,
): Gathered {
  const pods = gatherPods(candidates, mentions);
  const volumes = gatherVolumes(candidates, mentions, pods.podOf, lastUs);
  const nodeOfPodName = new Map<Candidate, Candidate | undefined>();
  for (const pod of pods.podOf) {
    if (pod && !nodeOfPodName.has(pod)) nodeOfPodName.set(pod, nodeInName(pod.name, nodes.byName));
  }
  const unowned = [...nodeOfPodName.keys()].filter((pod) => !nodeOfPodName.get(pod) && !pods.byUid.has(pod.name));
  const workloads = gatherWorkloads(candidates, mentions, pods.podOf, unowned);

  const vocabulary = new Vocabulary(pods.byRuntimeId);
  for (const lookup of [pods.byName, pods.byUid, volumes.byToken]) {
    lookup.forEach((candidate, word) => {
      vocabulary.add(word, candidate);
    });
  }
  for (const node of new Set(nodes.byName.values())) {
    for (const alias of new Set(node.aliases)) vocabulary.add(alias, node);
  }

  const node = nodesNamed(nodes, mentions);
  ofStream.forEach((origin, stream) => {
    node[mentions.count - ofStream.length + stream] = origin;
  });
  const named = {
    pod: pods.podOf,
    container: pods.containerOf,
    volume: volumes.volumeOf,
    node,
    workload: workloads.workloadOf,
    namespace: namespacesNamed(candidates, mentions),
  };
  return { named, nodeOfPodName, workloadOfPod: workloads.ofPod, vocabulary };
}

function relate({ named, nodeOfPodName, workloadOfPod }: Gathered, sightings: Sightings, count: number): Relations {
  const relations = new Relations(count);
  named.pod.forEach((pod, at) => {
    const fromUs = sightings.firstUs[at]!;
    const toUs = sightings.lastUs[at]!;
    relations.addWithin(named, at, fromUs, toUs);
    if (!pod) return;
    relations.add(pod, "on-node", nodeOfPodName.get(pod), fromUs, toUs);
    relations.add(pod, "of-workload", workloadOfPod.get(pod), fromUs, toUs);
  });
  return relations;
}

/** Decides which spellings are one resource, how resources relate, and which of them each entry is about. */
export function resolveIdentity(
  input: ResolveInput<IdentityColumns> & Times & Ordering & Objects,
): Identity & Attribution & Pick<Times, "clocks"> {
  const { table, order, timeUs } = input;
  const mentions = new Mentions(table);
  const sightings = findSightings(table, order, timeUs);
  const writers = classifyWriters(table);

  const candidates = new Candidates();
  const streamNodes = placeStreams(input, candidates, mentions, writers);
  const gathered = gather(candidates, mentions, streamNodes, sightings);
  const { named, vocabulary, workloadOfPod } = gathered;
  const writerGuesses = guessWriters(table, named, workloadOfPod);
  const written = gatherObjects(candidates, input.cluster, table.extras);
  const resources = candidates.finish();
  addLifetimes(resources, mentions, named, sightings);
  mentions.release();
  const relations = relate(gathered, sightings, resources.length);
  addLocalRelations(relations, { table, order, timeUs, named, writers, nodeOfStream: streamNodes.ofStream });

  const streamsStart = rowCount(table.mentions);
  const originPods = named.pod.slice(streamsStart);
  originPods.forEach((pod, stream) => {
    named.node[streamsStart + stream] ??= pod && relations.onlyNodeOf(pod);
  });
  const mentioned = listNamed(named);
  return {
    resources,
    relations: relations.finish(),
    links: linkEntries(table, resources, mentioned, vocabulary, written),
    streamNode: Int32Array.from(named.node.slice(streamsStart), (node) => node?.index ?? -1),
    streamPod: Int32Array.from(originPods, (pod) => pod?.index ?? -1),
    streamWorkload: Int32Array.from(
      originPods,
      (pod, stream) => (named.workload[streamsStart + stream] ?? (pod && workloadOfPod.get(pod)))?.index ?? -1,
    ),
    // A stream's guesses are kept with its clock, those about its node and writer too.
    clocks: input.clocks.map((clock, stream) => {
      const guesses = [streamNodes.guesses.get(stream), writerGuesses.get(stream)].filter(
        (guess) => guess !== undefined,
      );
      return guesses.length > 0 ? { ...clock, guesses: [...clock.guesses, ...guesses] } : clock;
    }),
    mentioned,
    streamSightings: { firstUs: sightings.firstUs.slice(streamsStart), lastUs: sightings.lastUs.slice(streamsStart) },
    isLocal: writers.isLocal,
  };
}
