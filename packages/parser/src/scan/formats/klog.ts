// E0305 10:11:12.123456    1187 pod_workers.go:1301] "Error syncing pod, skipping" pod="shop/cart-0"
import { TimeForm } from "../../model/time.ts";
import { CLOSE_BRACKET, codeAt, endOfMatch, SPACE } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfInitial } from "../lines/levels.ts";
import { readClock, readTimeOfDate, type Stamp, twoDigits } from "../timestamps.ts";
import { isDate, yearlessDayUs } from "../timestamps-calendar.ts";

const PROCESS_ID = /[ \t]+(?:\d+[ \t]+)?/y;
const SITE = /[^\s\]]{1,200}\]/y;

/** `0305 10:11:12.123456`, or glog's `20240305 10:11:12.123456`. */
function readTime(text: string, at: number, stamp: Stamp): boolean {
  const first = twoDigits(text, at);
  if (first < 0) return false;
  const second = twoDigits(text, at + 2);
  if (codeAt(text, at + 4) !== SPACE) {
    return readTimeOfDate(text, at + 9, first * 100 + second, twoDigits(text, at + 4), twoDigits(text, at + 6), stamp);
  }
  stamp.timeForm = TimeForm.yearless;
  return isDate(first, second) && readClock(text, at + 5, yearlessDayUs(first, second), stamp);
}

function readAt(header: Header, at: number): boolean {
  const { text, stamp } = header;
  if (!readTime(text, at + 1, stamp)) return false;
  header.time.add(stamp);
  header.syntax = "klog";
  let end = Math.max(endOfMatch(PROCESS_ID, text, stamp.end), stamp.end);
  const siteEnd = codeAt(text, end) === CLOSE_BRACKET ? end + 1 : endOfMatch(SITE, text, end);
  if (siteEnd >= 0) {
    header.setSite(text.slice(end, siteEnd - 1));
    end = codeAt(text, siteEnd) === SPACE ? siteEnd + 1 : siteEnd;
  }
  return header.open(end, levelOfInitial(text.charCodeAt(at)));
}

export const klog: Layer = {
  name: "klog",
  starts: /[IWEF]/,
  read: (header) => readAt(header, header.at),
};

const PREFIX = /.{1,160}?(?=[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} +\d+ [\w./-]+:\d+\] )/y;

/** klog behind something unknown: what is left of a cut envelope, a CI job's prefix, a list's bullet. */
export const klogAfterPrefix: Layer = {
  name: "klog",
  starts: /[^{]/,
  read(header) {
    if (header.wrapped) return false;
    const at = endOfMatch(PREFIX, header.text, header.at);
    // Behind an open quote, the line is quoted by something else, such as an Event or an export.
    return at >= 0 && !/["=]|: +$/.test(header.text.slice(header.at, at).replace(/\]: $/, "")) && readAt(header, at);
  },
};
