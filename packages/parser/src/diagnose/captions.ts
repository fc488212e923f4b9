import type { ResourceKind } from "../model/resource.ts";
import type { Citation } from "./evidence.ts";
import type { IncidentView } from "./incident-view.ts";
import { asSentence, type Names } from "./names.ts";

const NOUNS = /\b(?:the (pod|node|volume|claim)|another node)\b/gi;
/** The start of a UID tells a generated volume from the others. */
const UID_TAIL = /(?<=pvc-[\da-f]{8})(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The caption with names for "the pod", "the node" and the like. One that speaks of none ends on its subject. */
export function nameIn(incident: IncidentView, names: Names, { caption, entry, values, episode }: Citation): string {
  const named = incident.namedBy(entry);
  const nodeCalled = (name: string | undefined): string | undefined => name && `node ${names.shortNode(name)}`;
  const phrase = (resource: number | undefined): string | undefined =>
    resource === undefined ? undefined : names.phrase([resource])?.replace(UID_TAIL, "");
  const nameOf = (kind: ResourceKind): string | undefined => {
    if (incident.kindOf(episode.subject) === kind) return phrase(episode.subject);
    if (kind !== "node") return phrase(incident.firstOf(named, kind) ?? incident.firstOf(episode.resources, kind));
    return nodeCalled(values.node) ?? phrase(incident.firstOf(named, kind)) ?? nodeCalled(episode.values.node);
  };
  const worded = caption.replace(NOUNS, (words, noun: string | undefined) => {
    if (noun === undefined) return nodeCalled(episode.values.holder) ?? words;
    return nameOf(noun === "claim" ? "volume" : (noun as ResourceKind)) ?? words;
  });
  if (worded !== caption) return asSentence(worded);
  const subject = incident.kindOf(episode.subject) ? phrase(episode.subject) : nameOf("node");
  return subject ? `${caption} (${subject})` : caption;
}
