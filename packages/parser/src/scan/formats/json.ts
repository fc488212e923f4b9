// {"level":"warn","ts":"2024-03-05T10:11:12.123Z","caller":"etcdserver/util.go:170","msg":"apply request took too long"}
// {"ts":1709633472123.456,"caller":"kubelet/kubelet.go:2447","msg":"SyncLoop ADD","v":2}
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfInitial } from "../lines/levels.ts";
import { JsonPairs } from "../lines/pairs.ts";
import { readIso } from "../timestamps.ts";
import { RecordHead } from "./record.ts";

const head = new RecordHead(new JsonPairs());
const OBJECT_START = /\{ ?"/y;
/** Kubernetes' JSON has no level, and always starts with a numeric `ts`, or with the `logger` that came in 1.24. */
const KLOG_START = /\{(?:"logger":"[^"]{0,200}",)?"ts":\d/y;
const MONGODB_START = /\{"t":\{"\$date":"([^"]{20,40})"\},\s*"s":"(\w)/y;
/** zap as etcd sets it up, which is most of the JSON in a cluster's logs. */
const ZAP_TIME_AT = /\{"level":"(?:debug|info|warn|error)","ts":"/y;
const ZAP_SITE_AT = /",(?:"logger":"[^"\\]*",)?"caller":"(?:[^"/]*\/)?(?=[^"/]*","msg":"(?![IWEF]\d|time=|\{|\[?20))/y;

/** A short cut to what `RecordHead` would find. */
function readZapHead(header: Header): boolean {
  const { text, at, stamp } = header;
  const timeAt = endOfMatch(ZAP_TIME_AT, text, at);
  const siteAt = timeAt >= 0 && readIso(text, timeAt, stamp) ? endOfMatch(ZAP_SITE_AT, text, stamp.end) : -1;
  if (siteAt < 0) return false;
  header.time.add(stamp);
  header.site = text.slice(siteAt, text.indexOf('"', siteAt));
  header.syntax = "json";
  return header.open(at, levelOfInitial(text.charCodeAt(at + '{"level":"'.length)));
}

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
  head.level = levelOfInitial(match[2]!.charCodeAt(0));
}

export const json: Layer = {
  name: "json",
  starts: /\{/,
  read(header) {
    const { text, at } = header;
    if (readZapHead(header)) return true;
    if (endOfMatch(OBJECT_START, text, at) < 0) return false;
    head.read(header);
    const isKlog = head.level === undefined && head.hasMessage && endOfMatch(KLOG_START, text, at) >= 0;
    if (isKlog) readKlogLevel(header);
    else if (!head.hasTime || head.level === undefined) {
      readMongoHead(header);
      head.readOtherFields(header);
    }
    head.apply(header, "json", at);
    header.mayBeDocument = !head.hasMessage;
    header.opensRecord = head.hasTime || head.hasMessage || head.level !== undefined;
    return true;
  },
};
