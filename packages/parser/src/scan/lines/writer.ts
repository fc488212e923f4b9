import type { Origin } from "../types.ts";
import { detached } from "./chars.ts";

/** A process, as the envelopes of a line name it. Only lines of one writer can form one entry. */
export interface Writer {
  key: string;
  origin: Origin;
  /** Names the collector that wrote the times of several writers, or is "" for a writer with its own clock. */
  clock: string;
}

export const NO_WRITER: Writer = { key: "", origin: {}, clock: "" };

/** `instance` tells apart what the origin does not, such as two process ids, or stdout and stderr. */
export function writerOf(origin: Origin, instance: string, clock = ""): Writer {
  const known: Record<string, string | boolean> = {};
  let key = instance;
  for (const [name, value] of Object.entries(origin)) {
    if (!value) continue;
    known[name] = typeof value === "string" ? detached(value) : value;
    key += `\n${name}=${value}`;
  }
  return { key: detached(key), origin: known, clock };
}

export function nestedWriter(outer: Writer, inner: Writer): Writer {
  if (outer === NO_WRITER) return inner;
  return {
    key: `${outer.key}\n${inner.key}`,
    origin: nestedOrigin(outer.origin, inner.origin),
    clock: outer.clock + inner.clock,
  };
}

/** The inner origin wins, except that a host name written inside a pod is the pod's own and names no node. */
export function nestedOrigin(outer: Origin, inner: Origin): Origin {
  const origin = { ...outer, ...inner };
  if (inner.container && !inner.component) delete origin.component;
  if (outer.pod && !inner.pod && inner.node) {
    if (outer.node) origin.node = outer.node;
    else delete origin.node;
  }
  return origin;
}

const MOST_REMEMBERED = 4096;

/** Remembers the writer that a prefix names, since a log repeats a few prefixes many times. */
export class WriterCache {
  private readonly writers = new Map<string, Writer>();

  constructor(private readonly parse: (prefix: string) => Writer) {}

  get(prefix: string): Writer {
    let writer = this.writers.get(prefix);
    if (!writer) {
      if (this.writers.size >= MOST_REMEMBERED) this.writers.clear();
      writer = this.parse(prefix);
      this.writers.set(detached(prefix), writer);
    }
    return writer;
  }
}
