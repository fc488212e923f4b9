// <30>1 2024-03-05T10:11:12.123Z worker-1 kubelet 1187 - [origin ip="10.2.0.7"] what the program wrote
import { codeAt, matchAt, OPEN_BRACKET, QUOTE } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfPriority } from "../lines/levels.ts";
import { endOfQuoted } from "../lines/quoted.ts";
import { WriterCache } from "../lines/writer.ts";
import { readIso } from "../timestamps.ts";
import { journalWriter } from "./syslog.ts";

/** Over TCP, each message follows its length. */
const HEAD = /(?:\d{1,6} )?<(\d{1,3})>1 (\S{1,40}) (\S{1,255} \S{1,255} \S{1,128}) \S{1,64}(?: |$)/y;

const writers = new WriterCache((fields) => {
  const [host = "", tag = "", processId = ""] = fields.split(" ").map((field) => (field === "-" ? "" : field));
  return journalWriter(host, tag, processId);
});

function endOfStructuredData(text: string, start: number): number {
  if (text[start] === "-") return start + 1;
  let at = start;
  while (codeAt(text, at) === OPEN_BRACKET) {
    while (at < text.length && text[at] !== "]") at = text.charCodeAt(at) === QUOTE ? endOfQuoted(text, at) : at + 1;
    at++;
  }
  return at;
}

export const syslog5424: Layer = {
  name: "syslog 5424",
  starts: /[<\d]/,
  read(header) {
    const { text, stamp } = header;
    const match = matchAt(HEAD, text, header.at);
    if (!match) return false;
    if (readIso(match[2]!, 0, stamp)) header.time.add(stamp);
    header.level = levelOfPriority(Number(match[1]));
    const end = endOfStructuredData(text, HEAD.lastIndex);
    // A record with no message says all in its structured data.
    const contentAt = end >= text.length ? HEAD.lastIndex : end + Number(text[end] === " ");
    return header.enter(contentAt, writers.get(match[3]!));
  },
};
