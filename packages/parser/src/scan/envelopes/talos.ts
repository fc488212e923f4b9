// 10.2.0.7: what the service wrote
// talosctl logs, and talosctl dmesg.
import { detached, matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";
import { startsLogLine } from "./log-start.ts";

const PREFIX = /(\d{1,3}(?:\.\d{1,3}){3}): (?=(kern: |user: )?)/y;

const writers = new WriterCache((node) => writerOf({ node }, ""));

export const talos: Layer = {
  name: "talosctl",
  starts: /\d/,
  read(header) {
    const { text, knownPrefixes } = header;
    const [, address, facility] = header.wrapped || header.timed ? [] : (matchAt(PREFIX, text, header.at) ?? []);
    if (address === undefined) return false;
    if (!knownPrefixes.has(address)) {
      if (!facility && !startsLogLine(text, PREFIX.lastIndex)) return false;
      knownPrefixes.add(detached(address));
    }
    return header.enter(PREFIX.lastIndex, writers.get(address));
  },
};
