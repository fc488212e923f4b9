export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else list.push(value);
}

/** Map.groupBy, which Node 20 lacks. */
export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, V[]> {
  const lists = new Map<K, V[]>();
  for (const value of values) append(lists, keyOf(value), value);
  return lists;
}

/** A stable counting sort, for keys from 0 up to `keyCount`. It looks at each value once, and compares none. */
export function sortedByKey<V>(values: V[], keyCount: number, keyOf: (value: V) => number): V[] {
  const keys = values.map(keyOf);
  const next = new Uint32Array(keyCount + 1);
  for (const key of keys) next[key + 1]!++;
  for (let key = 1; key < keyCount; key++) next[key]! += next[key - 1]!;
  const sorted = values.slice();
  for (let at = 0; at < values.length; at++) sorted[next[keys[at]!]!++] = values[at]!;
  return sorted;
}
