import type { Candidate, Candidates } from "./candidates.ts";
import type { Mentions } from "./mentions.ts";

/**
 * By mention: the namespace of an object that is no resource itself, such as a ConfigMap. The link to it lets the
 * namespace filter find the entry.
 */
export function namespacesNamed(candidates: Candidates, mentions: Mentions): (Candidate | undefined)[] {
  const named = new Array<Candidate | undefined>(mentions.count).fill(undefined);
  const { objectNamespace, pod, workload, claim } = mentions.read;
  for (const at of mentions.having("objectNamespace")) {
    if (pod(at) ?? workload(at) ?? claim(at)) continue;
    const name = objectNamespace(at)!;
    named[at] = candidates.get(`namespace/${name}`, "namespace", name, name);
  }
  return named;
}
