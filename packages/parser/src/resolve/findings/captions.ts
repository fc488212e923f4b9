import type { ResourceKind } from "../../model/resource.ts";
import type { Citation } from "./evidence.ts";
import { asSentence, type Names } from "./names.ts";
import type { Scene } from "./scene.ts";

const NOUNS = /\b(?:the (pod|node|volume|claim)|another node)\b/gi;
/** The start of a UID tells a generated volume from the others. */
const UID_TAIL = /(?<=pvc-[\da-f]{8})(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The caption with names for "the pod", "the node" and the like. One that speaks of none ends on its subject. */
export function nameIn(scene: Scene, names: Names, { caption, entry, values, episode }: Citation): string {
  const named = scene.namedBy(entry);
  const nodeCalled = (name: string | undefined): string | undefined => name && `node ${names.shortNode(name)}`;
  const phrase = (resource: number | undefined): string | undefined =>
    resource === undefined ? undefined : names.phrase([resource])?.replace(UID_TAIL, "");
  const nameOf = (kind: ResourceKind): string | undefined => {
    if (scene.kindOf(episode.subject) === kind) return phrase(episode.subject);
    if (kind !== "node") return phrase(scene.firstOf(named, kind) ?? scene.firstOf(episode.resources, kind));
    return nodeCalled(values.node) ?? phrase(scene.firstOf(named, kind)) ?? nodeCalled(episode.values.node);
  };
  const worded = caption.replace(NOUNS, (words, noun: string | undefined) => {
    if (noun === undefined) return nodeCalled(episode.values.holder) ?? words;
    return nameOf(noun === "claim" ? "volume" : (noun as ResourceKind)) ?? words;
  });
  if (worded !== caption) return asSentence(worded);
  const subject = scene.kindOf(episode.subject) ? phrase(episode.subject) : nameOf("node");
  return subject ? `${caption} (${subject})` : caption;
}
