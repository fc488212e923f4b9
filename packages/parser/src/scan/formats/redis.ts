// 1:M 05 Mar 2024 10:11:12.123 # Connection with replica lost.
import { LevelCode } from "../../model/entry.ts";
import { TimeForm } from "../../model/time.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { readClock, readSpelledDate, type Stamp } from "../timestamps.ts";
import { isDate, monthOf, yearlessDayUs } from "../timestamps-calendar.ts";

const ROLE = /\d{1,7}:[MSCX] /y;
const { debug, info, warning } = LevelCode;
const LEVELS: Record<string, LevelCode> = { ".": debug, "-": debug, "*": info, "#": warning };

const DAY_AND_MONTH = /(\d\d) (\w{3}) /y;

/** Up to Redis 4. */
function readYearless(text: string, at: number, stamp: Stamp): boolean {
  const [, day, name = ""] = matchAt(DAY_AND_MONTH, text, at) ?? [];
  const month = monthOf(name);
  stamp.timeForm = TimeForm.yearless;
  return (
    isDate(month, Number(day)) && readClock(text, DAY_AND_MONTH.lastIndex, yearlessDayUs(month, Number(day)), stamp)
  );
}

export const redis: Layer = {
  name: "redis",
  starts: /\d/,
  read(header) {
    const { text, stamp } = header;
    const dateAt = endOfMatch(ROLE, text, header.at);
    if (dateAt < 0 || !(readSpelledDate(text, dateAt, stamp) || readYearless(text, dateAt, stamp))) return false;
    header.time.add(stamp);
    return header.open(stamp.end + " # ".length, LEVELS[text.charAt(stamp.end + 1)]);
  },
};
