// 10:11:12.123 [main] WARN  c.e.shop.Cart - basket is stale
// A time with no date, as Logback, WildFly and pino-pretty write by default. A format may follow it.
import { TimeForm } from "../../model/time.ts";
import { codeAt, endOfMatch, OPEN_BRACKET } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { readClock } from "../timestamps.ts";

/** `top`, `uptime` and people also start lines with a time, but give it neither milliseconds nor a level. */
const START =
  /\[?\d\d:\d\d:\d\d(?:[.,]\d{3,9}\]?:? |\]?:? (?=.{0,60}?\b(?:TRACE|DEBUG|DBG|INFO?|WARN(?:ING)?|WRN|ERR(?:OR)?|FATAL)\b)|(?= (?:VRB|DBG|INF|WRN|ERR|FTL)\] ))/y;
const SEPARATOR = / *(?:[-|] +)?/y;

export const timeOfDay: Layer = {
  name: "time of day",
  starts: /[[012]/,
  read(header) {
    const { text, at, stamp } = header;
    const end = header.opensRecord ? -1 : endOfMatch(START, text, at);
    if (end < 0 || !readClock(text, codeAt(text, at) === OPEN_BRACKET ? at + 1 : at, 0, stamp)) return false;
    stamp.timeForm = TimeForm.timeOfDay;
    if (!header.timed) header.time.add(stamp);
    header.at = endOfMatch(SEPARATOR, text, end);
    header.opensRecord = true;
    return true;
  },
};
