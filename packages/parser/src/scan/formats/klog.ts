// E0305 10:11:12.123456    1187 pod_workers.go:1301] "Error syncing pod, skipping" pod="shop/cart-0"
import { TimeForm } from "../../model/time.ts";
import { codeAt, endOfMatch, hasAt, isDigit, SPACE, skipBlanks } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfInitial } from "../lines/levels.ts";
import { readClock, readTimeOfDate, type Stamp, twoDigits } from "../timestamps.ts";
import { isDate, yearlessDayUs } from "../timestamps-calendar.ts";

const BARE_SITE = /[^ \]/]*\]/y;
const SITE_WITH_DIRECTORY = /[^ \]]*\]/y;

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
  const siteAt = skipProcessId(text, stamp.end);
  let end = endOfMatch(BARE_SITE, text, siteAt);
  if (end >= 0) header.site = text.slice(siteAt, end - 1);
  else {
    end = Math.max(endOfMatch(SITE_WITH_DIRECTORY, text, siteAt), siteAt);
    if (end > siteAt) header.setSite(text.slice(siteAt, end - 1));
  }
  return header.open(codeAt(text, end) === SPACE ? end + 1 : end, levelOfInitial(text.charCodeAt(at)));
}

function skipProcessId(text: string, at: number): number {
  const idAt = skipBlanks(text, at);
  let end = idAt;
  while (isDigit(codeAt(text, end))) end++;
  return codeAt(text, end) === SPACE ? skipBlanks(text, end) : idAt;
}

/** glog puts this before lines of any level. */
const TOO_EARLY = "ERROR: logging before flag.Parse: ";

export const klog: Layer = {
  name: "klog",
  starts: /[IWEF]/,
  read: (header) =>
    readAt(header, header.at) ||
    (hasAt(header.text, header.at, TOO_EARLY) && readAt(header, header.at + TOO_EARLY.length)),
};

const PREFIX = /.{1,160}?(?=[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} +\d+ [\w./-]+:\d+\] )/y;
/** A field or an Event that only quotes a klog line. */
const QUOTING = /["=]|\b(?:Normal|Warning) /;

/** klog behind something unknown: what is left of a cut envelope, a CI job's prefix, a list's bullet. */
export const klogAfterPrefix: Layer = {
  name: "klog",
  starts: /[^{]/,
  read(header) {
    if (header.wrapped) return false;
    const at = endOfMatch(PREFIX, header.text, header.at);
    return at >= 0 && !QUOTING.test(header.text.slice(header.at, at)) && readAt(header, at);
  },
};
