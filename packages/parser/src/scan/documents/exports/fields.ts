import { isMapping, type Mapping, textOf } from "../value.ts";

/** As in "resource.attributes.k8s.pod.name", where every dot may be a step. */
const DEEPEST = 5;
const MOST_REMEMBERED = 4096;
const normalNames = new Map<string, string>();

/** One spelling for "podName", "pod_name" and "Pod Name". A leading "_" or "@" marks a service's own field, and stays. */
export function normalName(name: string): string {
  let normal = normalNames.get(name);
  if (normal === undefined) {
    if (normalNames.size >= MOST_REMEMBERED) normalNames.clear();
    normal = name
      .trim()
      .toLowerCase()
      .replace(/(?<!^|\.)_|[\s.-]/g, "");
    normalNames.set(name, normal);
  }
  return normal;
}

/** A record's values by name, however the names are spelled and nested. */
export class Fields {
  private readonly values = new Map<string, unknown>();

  constructor(readonly record: Mapping) {
    this.add("", record, 1);
  }

  get(name: string): unknown {
    return this.values.get(normalName(name));
  }

  /** The first of the names that has a text or a number. */
  text(names: readonly string[] = []): string | undefined {
    for (const name of names) {
      const text = textOf(this.get(name));
      // Kibana writes "-" for a field that a record lacks.
      if (text !== undefined && text !== "-") return text;
    }
    return undefined;
  }

  private add(prefix: string, record: Mapping, depth: number): void {
    for (const key of Object.keys(record)) {
      const name = prefix + normalName(key);
      const value = record[key];
      if (!this.values.has(name)) this.values.set(name, value);
      if (isMapping(value) && depth < DEEPEST) this.add(name, value, depth + 1);
    }
  }
}
