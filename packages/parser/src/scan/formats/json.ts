// {"level":"warn","ts":"2024-03-05T10:11:12.123Z","caller":"etcdserver/util.go:170","msg":"apply request took too long"}
// {"ts":1709633472123.456,"caller":"kubelet/kubelet.go:2447","msg":"SyncLoop ADD","v":2}
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { JsonPairs } from "../lines/pairs.ts";
import { readIso } from "../timestamps.ts";
import { RecordHead } from "./record.ts";

const head = new RecordHead(new JsonPairs());
const OBJECT_START = /\{ ?"/y;
/** Kubernetes' JSON has no level, and always starts with a numeric `ts`, or with the `logger` that came in 1.24. */
const KLOG_START = /\{(?:"logger":"[^"]{0,200}",)?"ts":\d/y;
const MONGODB_START = /\{"t":\{"\$date":"([^"]{20,40})"\},\s*"s":"(\w)/y;
const MONGODB_LEVELS = "DIWEF";

/** Errors lack `v` from 1.23. Before that they have both `v` and `err`, as an info line with an `err` has too. */
function readKlogLevel(header: Header): void {
  if (!head.hasVerbosity) header.level = LevelCode.error;
  else if (head.hasError) header.guessLevel(LevelCode.warning);
  else header.level = LevelCode.info;
}

function readMongoHead(header: Header): void {
  const match = matchAt(MONGODB_START, header.text, header.at);
  if (!match || !readIso(match[1]!, 0, header.stamp)) return;
  head.hasTime = true;
  head.level = Math.max(MONGODB_LEVELS.indexOf(match[2]!), 0) as LevelCode;
}

export const json: Layer = {
  name: "json",
  starts: /\{/,
  read(header) {
    const { text, at } = header;
    if (endOfMatch(OBJECT_START, text, at) < 0) return false;
    head.read(header);
    if (head.level === undefined && head.hasMessage) {
      if (endOfMatch(KLOG_START, text, at) >= 0) readKlogLevel(header);
      else readMongoHead(header);
    }
    head.apply(header, "json", at);
    header.mayBeDocument = !head.hasMessage;
    header.opensRecord = head.hasTime || head.hasMessage || head.level !== undefined;
    return true;
  },
};
