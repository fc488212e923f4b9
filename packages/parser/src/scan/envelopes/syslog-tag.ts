// k3s[812]: what the program wrote
// A journal pasted without its first columns, and systemd's lines in the kernel's log.
import { matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { NO_WRITER, writerOf } from "../lines/writer.ts";
import { KERNEL } from "./dmesg.ts";
import { startsLogLine } from "./log-start.ts";
import { JOURNAL_CLOCK, journalWriter } from "./syslog.ts";

const TAG = /([a-z][\w./@-]{0,63})\[(\d{1,7})\]: /y;

export const syslogTag: Layer = {
  name: "syslog tag",
  starts: /[a-z]/,
  read(header) {
    const { text, writer } = header;
    if (header.opensRecord || header.piece || writer.clock.endsWith(JOURNAL_CLOCK)) return false;
    const [, tag, processId = ""] = matchAt(TAG, text, header.at) ?? [];
    if (tag === undefined) return false;
    const end = TAG.lastIndex;
    const isSystemd = tag.startsWith("systemd");
    if (writer === KERNEL) return isSystemd && header.enter(end, writerOf({ component: tag }, processId));
    // "spec.containers[0]: " and etcd's "trace[123]: " name no process.
    const isProcess =
      isSystemd || startsLogLine(text, end) || (processId.length > 2 && tag !== "trace" && writer === NO_WRITER);
    return isProcess && header.enter(end, journalWriter("", tag, processId));
  },
};
