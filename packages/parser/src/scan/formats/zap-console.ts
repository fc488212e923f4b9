// 2024-03-05T10:11:12.123Z<tab>ERROR<tab>setup<tab>manager/main.go:88<tab>problem running manager<tab>{"error": "EOF"}
// The time is read as an envelope.
import { matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfField } from "../lines/levels.ts";

const COLUMNS = /(\S{4,10})\t(?:(\S{1,200}\t)??(\S{1,200}\.go:\d+)\t)?/y;

export const zapConsole: Layer = {
  name: "zap",
  starts: /[DIWEFPL]/i,
  read(header) {
    const match = matchAt(COLUMNS, header.text, header.at);
    const level = match ? levelOfField(match[1]!) : undefined;
    if (!match || level === undefined || !header.timed) return false;
    const [columns, word, logger, site] = match;
    if (site) header.setSite(site);
    return header.open(header.at + (logger ? word!.length + 1 : columns.length), level);
  },
};
