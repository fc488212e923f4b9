// cart-6d5f7c9b8-x2x7q app what the container wrote
// With --all-namespaces, the namespace comes first.
import { TimeForm } from "../../model/time.ts";
import { detached, endOfMatch, matchAt } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";
import { readClock } from "../timestamps.ts";
import { isDate, yearlessDayUs } from "../timestamps-calendar.ts";
import { startsLogLine } from "./log-start.ts";

const NAME = "[a-z\\d][a-z\\d-]{0,62}";
const POD = "[a-z][a-z\\d]{0,62}-[a-z\\d.-]{1,200}";
const PREFIXES = [new RegExp(`${NAME} ${POD} ${NAME}(?: |$)`, "y"), new RegExp(`${POD} ${NAME}(?: |$)`, "y")];
const ANNOUNCEMENT = new RegExp(`^[+-] ((?:${NAME} )?${POD}) › (${NAME})$`);
/** A Deployment's pod, and a container named after the Deployment. */
const EVIDENT = /(?:^|[ -])([a-z][a-z-]{2,40})-[b-df-hj-np-tv-z\d]{8,10}-[b-df-hj-np-tv-z\d]{5} \1$/;
/** `--timestamps=short`, with the month first. */
const SHORT_TIME = /(\d\d)-(\d\d) (?=\d\d:\d\d:\d\d(?: |$))/y;

const writers = new WriterCache((prefix) => {
  const [container, pod, namespace] = prefix.split(" ").reverse();
  return writerOf({ namespace, pod, container }, "");
});

/** Learns a prefix from `+ cart-0 › app`, which stern prints when it starts to follow a container. */
export function readSternAnnouncement(header: Header, text: string): boolean {
  const match = ANNOUNCEMENT.exec(text.trimEnd());
  if (match) header.knownPrefixes.add(`${match[1]} ${match[2]}`);
  return match !== null;
}

/** Gives where the container's own text starts. */
function readShortTime({ text, stamp, time }: Header, at: number): number {
  const [, month = 0, day = 0] = matchAt(SHORT_TIME, text, at)?.map(Number) ?? [];
  if (!isDate(month, day) || !readClock(text, SHORT_TIME.lastIndex, yearlessDayUs(month, day), stamp)) return at;
  stamp.timeForm = TimeForm.yearless;
  time.add(stamp);
  return stamp.end + 1;
}

export const stern: Layer = {
  name: "stern",
  starts: /[a-z]/,
  read(header) {
    const { text, knownPrefixes } = header;
    if (header.wrapped || header.timed) return false;
    for (const pattern of PREFIXES) {
      const prefix = matchAt(pattern, text, header.at)?.[0].trimEnd();
      if (prefix === undefined) continue;
      const end = pattern.lastIndex;
      if (!knownPrefixes.has(prefix)) {
        if (!startsLogLine(text, end) && endOfMatch(SHORT_TIME, text, end) < 0 && !EVIDENT.test(prefix)) continue;
        knownPrefixes.add(detached(prefix));
      }
      return header.enter(readShortTime(header, end), writers.get(prefix));
    }
    return false;
  },
};
