// Mar  5 10:11:12 worker-1 kubelet[1187]: what the program wrote
// RFC 3164, and journalctl's short modes, which differ from it only in how they write the time.
import { TimeForm } from "../../model/time.ts";
import { codeAt, endOfMatch, hasAt, isDigit, LESS, matchAt, OPEN_BRACKET } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfPriority, levelOfWord } from "../lines/levels.ts";
import { NO_WRITER, type Writer, WriterCache, writerOf } from "../lines/writer.ts";
import { readEpoch, readIso, readMonthDay, readSpelledDate, Stamp } from "../timestamps.ts";
import { readUptime } from "./dmesg.ts";

const PRIORITY = /<(\d{1,3})>/y;
/** The host and the process id may each be missing. Neither of the RFC's limits on length is kept in practice. */
const HOST_AND_TAG = / +(?:([^\s:[\]]{1,255}) +)?([^\s:[\]]{1,255})(?:\[(\d{1,10})\])?:(?: |$)/y;
const REPEATED = / (\S{1,255}) (?=last message repeated )/y;
/** A host that was blanked out before pasting, or BusyBox's facility and level after the host. */
const ODD_HOST_AND_TAG =
  / (?:<[^<>]{1,60}>|\[[^[\]]{1,60}\]|([^\s:]{1,255}) [a-z\d]{3,8}\.[a-z]{3,7}) ([\w./-]{1,255})(?:\[(\d{1,10})\])?: /y;
/** Programs of a node, whose name shows the word before it to be a host. */
const NODE_PROGRAM = /^(?:kubelet|systemd|containerd|dockerd|crio|k3s|rke2)$/;
const KLOG = /[IWEF]\d{4} \d\d:/y;
/** Scripts and units that do nothing but run the kubelet. */
const KUBELET_WRAPPERS = new Set(["kubenswrapper", "kubelet.sh", "kubelet-wrapper", "kubelet.daemon"]);

export const JOURNAL_CLOCK = "journal";

export function journalWriter(host: string, tag: string, processId: string): Writer {
  const program = tag.slice(tag.lastIndexOf("/") + 1).replace(/\.service$|^\(|\)$/g, "");
  const component = KUBELET_WRAPPERS.has(program) ? "kubelet" : program;
  return writerOf({ node: host, component }, processId, JOURNAL_CLOCK);
}

const writers = new WriterCache((prefix) => {
  const [, host = "", tag = "", processId = ""] = matchAt(HOST_AND_TAG, prefix, 0) ?? [];
  return journalWriter(host, tag, processId);
});

function readTime(text: string, at: number, stamp: Stamp): boolean {
  const first = codeAt(text, at);
  if (first === OPEN_BRACKET) return readUptime(text, at, stamp);
  if (isDigit(first) && (readIso(text, at, stamp) || readEpoch(text, at, stamp))) return true;
  return readMonthDay(text, at, stamp) || readSpelledDate(text, at, stamp);
}

/** After a time that programs write too, "Starting server: ..." must not pass for a host and a tag. */
function namesWriter({ text, stamp }: Header): boolean {
  const [, host, tag, processId] = matchAt(HOST_AND_TAG, text, stamp.end)!;
  if (host !== undefined && levelOfWord(host) !== undefined && host === host.toUpperCase()) return false;
  if (tag === "kernel") return true;
  if (processId !== undefined) return host !== undefined || stamp.timeForm !== TimeForm.uptime;
  if (host === undefined || stamp.timeForm !== TimeForm.instant) return false;
  if (NODE_PROGRAM.test(tag!) && /^[a-z]/.test(host)) return true;
  const hasOffset = isDigit(codeAt(text, stamp.end - 1));
  return hasOffset && (/^[a-z][\w.-]*[\d-]/.test(host) || endOfMatch(KLOG, text, HOST_AND_TAG.lastIndex) >= 0);
}

function readOddWriter({ text, stamp }: Header): Writer | undefined {
  const match =
    matchAt(REPEATED, text, stamp.end) ??
    (stamp.timeForm === TimeForm.yearless && matchAt(ODD_HOST_AND_TAG, text, stamp.end));
  if (!match) return undefined;
  const [prefix, host = "", tag = "syslog", processId = ""] = match;
  stamp.end += prefix.length;
  return journalWriter(host, tag, processId);
}

function readWriter(header: Header): Writer | undefined {
  const { text, stamp } = header;
  const end = endOfMatch(HOST_AND_TAG, text, stamp.end);
  if (end < 0) return readOddWriter(header);
  if (stamp.timeForm !== TimeForm.yearless && !namesWriter(header)) return undefined;
  const writer = writers.get(text.slice(stamp.end, end));
  stamp.end = end;
  return writer;
}

/** A busy program writes many lines in one second, and in journalctl's default mode they all start alike. */
const last = { envelope: "\n", writer: NO_WRITER, time: new Stamp() };

function remember({ text, at, stamp }: Header, writer: Writer): void {
  if (!stamp.wholeSecond || stamp.timeForm !== TimeForm.yearless || !hasAt(text, stamp.end - 2, ": ")) return;
  last.envelope = text.slice(at, stamp.end);
  last.writer = writer;
  last.time.writtenUs = stamp.writtenUs;
  last.time.timeForm = stamp.timeForm;
}

export const syslog: Layer = {
  name: "journald/syslog",
  starts: /[\w<[\x80]/,
  read(header) {
    const { text, at, stamp } = header;
    if (hasAt(text, at, last.envelope)) {
      header.time.add(last.time);
      return header.enter(at + last.envelope.length, last.writer);
    }
    const priority = text.charCodeAt(at) === LESS ? matchAt(PRIORITY, text, at) : null;
    const writer = readTime(text, priority ? PRIORITY.lastIndex : at, stamp) && readWriter(header);
    if (!writer) return false;
    header.time.add(stamp);
    if (priority) header.level = levelOfPriority(Number(priority[1]));
    else remember(header, writer);
    return header.enter(stamp.end, writer);
  },
};
