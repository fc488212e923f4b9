// [ 5120.123456] Memory cgroup out of memory: Killed process 4312 (java)
// kern  :err   : [Tue Mar  5 10:11:12 2024] ...   with -x and -T
// <3>[ 5120.123456] ...                           with -r
// 2024-03-05T10:11:12,123456+00:00 ...            with --time-format iso
// [Mar 5 10:11] ... and then [  +0.000123] ...    with -H
// kern:    info: [2024-03-05T10:11:12.123456789Z]: ...   from talosctl
import { SECOND_US, TimeForm } from "../../model/time.ts";
import { endOfMatch, hasAt, matchAt } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfPriority, levelOfWord } from "../lines/levels.ts";
import { writerOf } from "../lines/writer.ts";
import { readIso, readMonthDay, readSpelledDate, type Stamp } from "../timestamps.ts";

export const KERNEL = writerOf({ component: "kernel" }, "", "dmesg");
const LEVEL = /<(\d{1,3})>|(?:kern|user|daemon|syslog|auth) {0,4}: {0,4}([a-z]{3,7}) {0,3}: /y;
/** `dmesg -d` and `journalctl -o short-delta` add the time since the line before. */
const UPTIME = /\[ {0,8}(\d{1,9})\.(\d{6})(?: {1,20}<[ \d.]{8,20}[ *]?>| {1,20})?\]/y;
const DELTA = /\[ {0,8}\+(\d{1,4})\.(\d{6})\]/y;
const MINUTE = /\[(\p{L}{3,5}) ?(\d{1,2}) (\d\d:\d\d)\]/uy;
/** Apache's error log starts alike, but a second bracket follows. */
const CTIME = /\[\p{L}{1,4}\.? \S{2,6} {1,2}\d{1,2} [\d:]{8} \d{4}\](?! \[[a-z_:]+\])/uy;
const ISO = /[\d-]{10}T[\d:]{8},\d{6}[+-]/y;

export function readUptime(text: string, at: number, stamp: Stamp): boolean {
  const match = matchAt(UPTIME, text, at);
  if (!match) return false;
  stamp.writtenUs = Number(match[1]) * SECOND_US + Number(match[2]);
  stamp.timeForm = TimeForm.uptime;
  stamp.wholeSecond = false;
  stamp.end = UPTIME.lastIndex;
  return true;
}

/** `dmesg -H` names each new minute, without its seconds, and counts on from there. */
function readHumanTime({ text, stamp, lastKernelTime }: Header, at: number): boolean {
  const minute = matchAt(MINUTE, text, at);
  const delta = minute ? null : matchAt(DELTA, text, at);
  if (delta) {
    lastKernelTime.writtenUs += Number(delta[1]) * SECOND_US + Number(delta[2]);
    lastKernelTime.wholeSecond = false;
  } else if (!minute || !readMonthDay(`${minute[1]} ${minute[2]} ${minute[3]}:00`, 0, lastKernelTime)) return false;
  Object.assign(stamp, lastKernelTime, { end: delta ? DELTA.lastIndex : MINUTE.lastIndex });
  return true;
}

function readTime(header: Header, at: number): boolean {
  const { text, stamp } = header;
  if (text[at] !== "[") return endOfMatch(ISO, text, at) >= 0 && readIso(text, at, stamp);
  if (readUptime(text, at, stamp) || readHumanTime(header, at)) return true;
  if (endOfMatch(CTIME, text, at) < 0 || !readSpelledDate(text, at + 1, stamp)) return false;
  stamp.end = CTIME.lastIndex;
  return true;
}

function readTalosTime({ text, stamp }: Header, at: number): boolean {
  if (!readIso(text, at + 1, stamp) || !hasAt(text, stamp.end, "]:")) return false;
  stamp.end += "]:".length;
  return true;
}

export const dmesg: Layer = {
  name: "dmesg",
  starts: /[[<\dkudsa]/,
  read(header) {
    const { text, stamp } = header;
    const level = matchAt(LEVEL, text, header.at);
    const timeAt = level ? LEVEL.lastIndex : header.at;
    if (!readTime(header, timeAt) && !(level && readTalosTime(header, timeAt))) return false;
    // Inside syslog or a container's log, the outer envelope has said who wrote the line.
    const writer = header.timed ? undefined : KERNEL;
    if (stamp.timeForm !== TimeForm.none) header.time.add(stamp);
    if (level) header.level = level[1] ? levelOfPriority(Number(level[1])) : levelOfWord(level[2]!);
    return header.enter(stamp.end + Number(text[stamp.end] === " "), writer);
  },
};
