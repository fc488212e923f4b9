import { uncapitalised } from "../kubernetes/failures/phrases.ts";
import type { ResourceKind } from "../model/resource.ts";
import type { Evidence } from "../resolve/types.ts";
import type { Signal } from "../scan/signals.ts";
import type { Episode } from "./episode.ts";
import type { IncidentView } from "./incident-view.ts";
import { asSentence, type Names } from "./names.ts";

const NOUNS = /\bthe (pod|node|volume|claim)\b/gi;
/** The start of its UID is enough to identify a generated volume. */
const UID_TAIL = /(?<=pvc-[\da-f]{8})(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Evidence whose caption has yet to get its names. */
export interface Citation extends Evidence {
  episode: Episode;
  signal?: Signal;
  /** Such as "Last seen". */
  label?: string;
}

export function labelled(label: string | undefined, caption: string): string {
  return label ? `${label}: ${uncapitalised(caption)}` : caption;
}

/** The caption with names for "the pod", "the node" and the like. One that has none gets its subject in brackets. */
export function nameIn(incident: IncidentView, names: Names, citation: Citation): string {
  const { label, signal, entry, episode } = citation;
  const values = signal?.values ?? {};
  const caption = labelled(label, signal?.wording.captionOf?.(episode.values, names.shortNode) ?? citation.caption);
  const named = incident.namedBy(entry);
  const nodeCalled = (name: string | undefined): string | undefined => name && `node ${names.shortNode(name)}`;
  const phrase = (resource: number | undefined): string | undefined =>
    resource === undefined ? undefined : names.phrase([resource])?.replace(UID_TAIL, "");
  const nameOf = (kind: ResourceKind): string | undefined => {
    if (incident.kindOf(episode.subject) === kind) return phrase(episode.subject);
    if (kind !== "node") return phrase(incident.firstOf(named, kind) ?? incident.firstOf(episode.resources, kind));
    return nodeCalled(values.node) ?? phrase(incident.firstOf(named, kind)) ?? nodeCalled(episode.values.node);
  };
  const worded = caption.replace(NOUNS, (words, noun) => nameOf(noun === "claim" ? "volume" : noun) ?? words);
  if (worded !== caption) return asSentence(worded);
  const subject = incident.kindOf(episode.subject) ? phrase(episode.subject) : nameOf("node");
  return subject ? `${caption} (${subject})` : caption;
}
