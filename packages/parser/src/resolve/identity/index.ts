import type { Lists } from "../../scan/lists.ts";
import { decodeMention, type Mention } from "../../scan/mentions/mention.ts";
import type { Stream } from "../../scan/table.ts";
import type { Identity, Ordering, ResolveInput, Times } from "../types.ts";
import { type Draft, Drafts, type Named } from "./drafts.ts";
import { addLifetimes } from "./lifetimes.ts";
import { linkEntries, listNamed } from "./links.ts";
import type { Nodes } from "./nodes.ts";
import { nodeInName } from "./pod-names.ts";
import { gatherPods, type Pods } from "./pods.ts";
import { addLocalRelations, Relations } from "./relations.ts";
import { findSightings } from "./sightings.ts";
import { placeStreams } from "./stream-nodes.ts";
import { Vocabulary } from "./tokens.ts";
import { gatherVolumes, type Volumes } from "./volumes.ts";
import { gatherWorkloads } from "./workloads.ts";
import { classifyWriters, type Writers } from "./writers.ts";

/** What folding states needs to know beyond the links. */
export interface Attribution extends Writers {
  /** By position in `table.mentions`: the resources that the mention names. */
  mentioned: Lists;
}

/** A stream's origin names a pod and a container just as a message does. */
function mentionOfOrigin({ origin }: Stream): Mention {
  const { namespace, pod, podUid, container, containerId } = origin;
  return { ...decodeMention(""), namespace, pod, podUid, container, containerId };
}

function buildVocabulary(nodes: Nodes, pods: Pods, volumes: Volumes, mentions: Mention[], named: Named[]): Vocabulary {
  const vocabulary = new Vocabulary();
  for (const lookup of [nodes.byName, pods.byName, pods.byUid, pods.byRuntimeId, volumes.byToken]) {
    for (const [word, draft] of lookup) vocabulary.add(word, draft);
  }
  for (const node of new Set(nodes.byName.values())) for (const alias of node.aliases) vocabulary.add(alias, node);
  mentions.forEach(({ nodeUid }, at) => {
    if (nodeUid !== undefined) vocabulary.add(nodeUid, named[at]!.node ?? null);
  });
  return vocabulary;
}

/** Decides which spellings are one resource, how resources relate, and which of them each entry is about. */
export function resolveIdentity(
  input: ResolveInput & Times & Ordering,
): Identity & Attribution & Pick<Times, "clocks"> {
  const { table, order, timeUs } = input;
  const mentions = [...table.mentions.map(decodeMention), ...table.streams.map(mentionOfOrigin)];
  const sightings = findSightings(table, order, timeUs);
  const writers = classifyWriters(table);

  const drafts = new Drafts();
  const { nodes, ofStream, guesses } = placeStreams(input, drafts, mentions, writers);
  const pods = gatherPods(drafts, mentions);
  const volumes = gatherVolumes(drafts, mentions, pods.podOf, sightings.lastUs);
  const nodeByName = new Map<Draft, Draft | undefined>();
  for (const pod of pods.podOf)
    if (pod && !nodeByName.has(pod)) nodeByName.set(pod, nodeInName(pod.name, nodes.byName));
  const unbound = [...nodeByName.keys()].filter((pod) => !nodeByName.get(pod) && !pods.byUid.has(pod.name));
  const workloads = gatherWorkloads(drafts, mentions, pods.podOf, unbound);
  const named = mentions.map(
    ({ node }, at): Named => ({
      pod: pods.podOf[at],
      container: pods.containerOf[at],
      volume: volumes.volumeOf[at],
      node:
        at >= table.mentions.length
          ? ofStream[at - table.mentions.length]
          : node === undefined
            ? undefined
            : nodes.find(node),
      workload: workloads.workloadOf[at],
    }),
  );
  mentions.forEach(({ nodeUid }, at) => {
    if (nodeUid !== undefined) named[at]!.node?.aliases.push(nodeUid);
  });
  const resources = drafts.finish();
  addLifetimes(resources, mentions, named, sightings);

  const relations = new Relations(resources.length);
  named.forEach((together, at) => {
    const fromUs = sightings.firstUs[at]!;
    const toUs = sightings.lastUs[at]!;
    relations.addWithin(together, fromUs, toUs);
    if (!together.pod) return;
    relations.add(together.pod, "on-node", nodeByName.get(together.pod), fromUs, toUs);
    relations.add(together.pod, "of-workload", workloads.ofPod.get(together.pod), fromUs, toUs);
  });
  addLocalRelations(relations, { table, order, timeUs, named, writers, nodeOfStream: ofStream });

  const origins = named.slice(table.mentions.length);
  const nodeByIndex = new Map([...nodes.byName.values()].map((node) => [node.index, node]));
  for (const origin of origins) origin.node ??= origin.pod && nodeByIndex.get(relations.onlyNodeOf(origin.pod) ?? -1);
  const mentioned = listNamed(named);
  return {
    resources,
    relations: relations.finish(),
    links: linkEntries(table, resources, mentioned, buildVocabulary(nodes, pods, volumes, mentions, named)),
    streamNode: Int32Array.from(origins, ({ node }) => node?.index ?? -1),
    streamPod: Int32Array.from(origins, ({ pod }) => pod?.index ?? -1),
    clocks: input.clocks.map((clock, stream) => {
      const guess = guesses.get(stream);
      return guess ? { ...clock, guesses: [...clock.guesses, guess] } : clock;
    }),
    mentioned,
    isLocal: writers.isLocal,
  };
}
