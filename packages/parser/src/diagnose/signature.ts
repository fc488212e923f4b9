import { workloadNameOf } from "../resolve/identity/pod-names.ts";
import { stableId } from "../resolve/stable-id.ts";
import type { Finding, Resource, ResourceIndex } from "../resolve/types.ts";

/** A name with one number in it, as "oauth2", "neo4j" and "worker3" have. */
const NUMBERED_NAME = /^([a-z]+)\d+[a-z]*$/;
/** Hexadecimal, or without vowels as the suffixes that Kubernetes generates. */
const ID = /^(?:[\da-f]{4,}|[^aeiouy]{5,})$/;

function stablePart(part: string): string | undefined {
  if (!/\d/.test(part)) return part;
  return ID.test(part) ? undefined : NUMBERED_NAME.exec(part)?.[1];
}

/** Words of a text, without numbers, ids and what controllers add to a name. */
function stableWords(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\d-]+/gu) ?? [];
  const parts = words.flatMap((word) => (workloadNameOf(word) ?? word).split("-"));
  return parts.map(stablePart).filter(Boolean).join(" ");
}

/**
 * The same for findings of one kind with one cause, in any incident. People's marks and rules files hold it, so how it
 * is made must never change.
 */
export function signatureOf(finding: Finding, resourceAt: (resource: ResourceIndex) => Resource): string {
  const { kind, title, rootCause } = finding;
  const affected = finding.resources.map((at) => resourceAt(at)).filter((resource) => resource.kind === "pod");
  const workloads = [
    ...new Set(affected.map(({ namespace, name }) => stableWords(`${namespace ?? ""} ${name}`))),
  ].sort();
  const cause = rootCause ? [rootCause.kind, rootCause.field ?? "", rootCause.found ?? ""] : [title];
  const subjects = rootCause?.resource ? [rootCause.resource] : workloads;
  return stableId([kind, ...cause, ...subjects].map(stableWords).join("\n"));
}
