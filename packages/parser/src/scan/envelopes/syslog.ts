// Mar  5 10:11:12 worker-1 kubelet[1187]: what the program wrote
// RFC 3164, and journalctl's short modes, which differ from it only in how they write the time.
import { TimeForm } from "../../model/time.ts";
import { codeAt, detached, endOfMatch, isDigit, LESS, matchAt, OPEN_BRACKET } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { levelOfPriority, levelOfWord } from "../lines/levels.ts";
import { NO_WRITER, type Writer, WriterCache, writerOf } from "../lines/writer.ts";
import { readEpoch, readIso, readMonthDay, readSpelledDate, type Stamp } from "../timestamps.ts";
import { readUptime } from "./dmesg.ts";

const PRIORITY = /<(\d{1,3})>/y;
/** The host and the process id may each be missing. Neither of the RFC's limits on length is kept in practice. */
const HOST_AND_TAG = / +(?:([^\s:[\]]{1,255}) +)?([^\s:[\]]{1,255})(?:\[(\d{1,10})\])?:(?: |$)/y;
const REPEATED = / (\S{1,255}) (?=last message repeated )/y;
const KLOG = /[IWEF]\d{4} \d\d:/y;
/** Scripts and units that do nothing but run the kubelet. */
const KUBELET_WRAPPERS = new Set(["kubenswrapper", "kubelet.sh", "kubelet-wrapper", "kubelet.daemon"]);

export function journalWriter(host: string, tag: string, processId: string): Writer {
  const program = tag.slice(tag.lastIndexOf("/") + 1).replace(/\.service$/, "");
  const component = KUBELET_WRAPPERS.has(program) ? "kubelet" : program;
  return writerOf({ node: host, component }, processId, "journal");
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
  const hasOffset = isDigit(codeAt(text, stamp.end - 1));
  return hasOffset && (/^[a-z][\w.-]*[\d-]/.test(host) || endOfMatch(KLOG, text, HOST_AND_TAG.lastIndex) >= 0);
}

let lastPrefix = "\n";
let lastWriter = NO_WRITER;

function readWriter(header: Header): boolean {
  const { text, stamp } = header;
  const end = endOfMatch(HOST_AND_TAG, text, stamp.end);
  if (end < 0) {
    const repeated = matchAt(REPEATED, text, stamp.end);
    return repeated !== null && header.enter(REPEATED.lastIndex, journalWriter(repeated[1]!, "syslog", ""));
  }
  if (stamp.timeForm !== TimeForm.yearless && !namesWriter(header)) return false;
  const prefix = text.slice(stamp.end, end);
  if (prefix !== lastPrefix) {
    lastPrefix = detached(prefix);
    lastWriter = writers.get(prefix);
  }
  return header.enter(end, lastWriter);
}

export const syslog: Layer = {
  name: "journald/syslog",
  starts: /[\w<[\x80]/,
  read(header) {
    const { text, at, stamp } = header;
    const priority = text.charCodeAt(at) === LESS ? matchAt(PRIORITY, text, at) : null;
    if (!readTime(text, priority ? PRIORITY.lastIndex : at, stamp) || !readWriter(header)) return false;
    header.time.add(stamp);
    if (priority) header.level = levelOfPriority(Number(priority[1]));
    return true;
  },
};

const TAG = /([a-z][\w./@-]{0,63})\[(\d{1,10})\]: /y;

/** `k3s[812]: ...`, as people paste a journal with its first columns cut off, and as systemd writes to the kernel's log. */
export const syslogTag: Layer = {
  name: "syslog tag",
  starts: /[a-z]/,
  read(header) {
    if (header.writer.clock !== "" || header.opensRecord) return false;
    const match = matchAt(TAG, header.text, header.at);
    // etcd's "trace[123]: " names no process.
    return (
      match !== null && match[1] !== "trace" && header.enter(TAG.lastIndex, journalWriter("", match[1]!, match[2]!))
    );
  },
};
