// time="2024-03-05T10:11:12.123456789Z" level=error msg="failed to pull image" ref=shop/cart:2
import { endOfMatch, QUOTE } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfInitial } from "../lines/levels.ts";
import { LogfmtPairs } from "../lines/pairs.ts";
import { readIso } from "../timestamps.ts";
import { RecordHead } from "./record.ts";

const head = new RecordHead(new LogfmtPairs());
/** logrus, which the container runtimes use. */
const LOGRUS_HEAD = /time="[^"]*" level=(?:debug|info|warning|error) (?=msg="(?![IWEF]\d|time=|\{|\[?20))/y;

/** A short cut to what `RecordHead` would find. */
function readLogrusHead(header: Header): boolean {
  const { text, at, stamp } = header;
  const bodyAt = endOfMatch(LOGRUS_HEAD, text, at);
  if (bodyAt < 0 || !readIso(text, at + 'time="'.length, stamp) || text.charCodeAt(stamp.end) !== QUOTE) return false;
  header.time.add(stamp);
  header.syntax = "logfmt";
  return header.open(bodyAt, levelOfInitial(text.charCodeAt(stamp.end + '" level='.length)));
}

export const logfmt: Layer = {
  name: "logfmt",
  starts: /[a-z@]/,
  read(header) {
    if (readLogrusHead(header)) return true;
    const { hasTime, hasMessage, level, bodyAt } = head.read(header);
    const startsWithHeader = bodyAt > header.at && bodyAt < header.text.length;
    const parts = Number(hasTime) + Number(hasMessage) + Number(level !== undefined);
    return (startsWithHeader || parts >= 2) && head.apply(header, "logfmt", bodyAt);
  },
};
