/** Generated suffixes have no vowels. In early releases, a ReplicaSet's hash was all digits. */
const SUFFIX = "[bcdfghjklmnpqrstvwxz0-9]{5}";
const HASH = "[bcdfghjklmnpqrstvwxz0-9]{6,10}";
const GENERATED = new RegExp(`-(?:(?:${HASH}-)?${SUFFIX}|\\d{1,4})$`);
const OWNER_HASH = new RegExp(`-${HASH}$`);

/** Whether a name ends as a controller ends the names that it makes. */
export function looksWhole(podName: string): boolean {
  return GENERATED.test(podName);
}

/** The workload that a pod's name suggests: it ends in a hash and a suffix, a suffix alone, or an ordinal. */
export function workloadNameOf(podName: string): string | undefined {
  const match = GENERATED.exec(podName);
  return match && match.index > 0 ? podName.slice(0, match.index) : undefined;
}

/** A Deployment's name from its ReplicaSet's, or a CronJob's from its Job's. */
export function withoutHash(name: string): string {
  return name.replace(OWNER_HASH, "");
}

/** Static pods, and some operators' pods, end in the name of their node. */
export function nodeInName<T>(podName: string, nodes: ReadonlyMap<string, T>): T | undefined {
  for (let dash = podName.indexOf("-"); dash !== -1; dash = podName.indexOf("-", dash + 1)) {
    const node = nodes.get(podName.slice(dash + 1));
    if (node) return node;
  }
  return undefined;
}
