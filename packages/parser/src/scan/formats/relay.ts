// DEBUG migrate: 2024-03-05 10:11:12,123 [main] ERROR c.e.shop.Migration - failed
// An installer or a supervisor passes on what another program wrote. The inner level counts.
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfWord } from "../lines/levels.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";
import { startsTrace } from "./stack-trace.ts";

/** A line that starts with its date and soon gives its level, as the source of a regular expression. */
export const DATED_WITH_LEVEL = String.raw`\[?20\d\d[-/]\d\d[-/]\d\d[T ]\d\d:.{6,80}?(?:\b(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|CRITICAL)\b|\[(?:debug|info|warn|error|crit|emerg)\])`;

const OUTER = /\[?(TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\]?:? +(?:([a-z][\w.-]{0,100}): |\[[a-z][\w.-]{0,100}\] )?/y;
const INNER = new RegExp(
  String.raw`${DATED_WITH_LEVEL}|[IWEF]\d{4} \d\d:\d\d:\d\d|(?:time="[^"]{10,40}" )?level=\w|\{"level":`,
  "y",
);
const IN_TRACE = /\s+at [^\s(]+\(|\s*(?:Caused by: |\.\.\. \d+ (?:more|common))/y;

const writers = new WriterCache((component) => writerOf({ component }, "relayed"));

export const relay: Layer = {
  name: "relayed",
  starts: /[[TDIWE]/,
  read(header) {
    const { text } = header;
    const match = matchAt(OUTER, text, header.at);
    if (!match) return false;
    const at = OUTER.lastIndex;
    const level = levelOfWord(match[1]!)!;
    const name = match[2];
    // After a level alone, or a thread in brackets, the first date is the line's own.
    const isRecord = (name !== undefined || header.opensRecord) && endOfMatch(INNER, text, at) >= 0;
    const isTrace =
      name !== undefined &&
      level <= LevelCode.info &&
      (endOfMatch(IN_TRACE, text, at) >= 0 || startsTrace(text.slice(at)));
    if (!isRecord && !isTrace) return false;
    header.level = level;
    header.opensRecord = false;
    return header.enter(at, name === undefined ? undefined : writers.get(name));
  },
};
