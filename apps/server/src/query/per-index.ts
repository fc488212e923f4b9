import type { IncidentIndex } from "../store/incident/incident-index.ts";

/** Derived data: built on first use, and dropped with its index, which never changes. */
export function perIndex<T>(build: (index: IncidentIndex) => T): (index: IncidentIndex) => T {
  const built = new WeakMap<IncidentIndex, T>();
  return (index) => {
    if (!built.has(index)) built.set(index, build(index));
    return built.get(index)!;
  };
}

const MAX_RESULTS = 16;
/** A result can be as long as the incident, so a large incident keeps fewer of them. */
const MAX_CACHED_ENTRIES = 10_000_000;

/** The latest few results for each index. It holds promises, so that requests in flight together share the work. */
export function recentPerIndex<T>(): (index: IncidentIndex, key: string, compute: () => Promise<T>) => Promise<T> {
  const cacheOf = perIndex(() => new Map<string, Promise<T>>());
  return (index, key, compute) => {
    const cache = cacheOf(index);
    let result = cache.get(key);
    if (result === undefined) {
      result = compute();
      result.catch(() => cache.delete(key));
    }
    cache.delete(key);
    cache.set(key, result);
    const capacity = Math.min(MAX_RESULTS, Math.max(3, MAX_CACHED_ENTRIES / index.columns.count));
    if (cache.size > capacity) cache.delete(cache.keys().next().value!);
    return result;
  };
}
