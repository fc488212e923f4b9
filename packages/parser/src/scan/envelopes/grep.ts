// /var/log/kubelet.log:812:what the file holds
import { originOfPath } from "../layouts/index.ts";
import { detached, matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";
import { startsLogLine } from "./log-start.ts";

/** A path with a line number or without, or the number alone. */
const PREFIX = /([\w./~@+-]{1,400}):(?:\d{1,9}:)?/y;

const writers = new WriterCache((path) => writerOf(originOfPath(path), path, detached(path)));

export const grep: Layer = {
  name: "grep",
  starts: /[\w./~]/,
  read(header) {
    const { text, knownPrefixes } = header;
    const path = header.wrapped || header.timed ? undefined : matchAt(PREFIX, text, header.at)?.[1];
    if (path === undefined) return false;
    const end = PREFIX.lastIndex;
    if (/^\d+$/.test(path)) return startsLogLine(text, end) && header.enter(end);
    if (!knownPrefixes.has(path)) {
      if (!/[./]|log$|^messages/.test(path) || !startsLogLine(text, end)) return false;
      knownPrefixes.add(detached(path));
    }
    return header.enter(end, writers.get(path));
  },
};
