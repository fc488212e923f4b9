// {"__REALTIME_TIMESTAMP":"1709633472123456","_HOSTNAME":"worker-1","SYSLOG_IDENTIFIER":"kubelet","MESSAGE":"..."}
// With -o json-seq a record separator stands before it, and with -o json-sse "data: ".
import { matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfPriority } from "../lines/levels.ts";
import { WriterCache } from "../lines/writer.ts";
import { readEpoch } from "../timestamps.ts";
import { asText, parseObject, withoutLineEnd } from "./json-object.ts";
import { journalWriter } from "./syslog.ts";

/** Fields come in no fixed order, but all are in capitals. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the record separator of RFC 7464
const START = /(\x1e|data: |)\{ ?"[A-Z_][A-Z_\d]{2,63}" ?:/y;
const LEFT_OUT = "[journalctl left out this long message; export with --all]";

const writers = new WriterCache((fields) => {
  const [host = "", tag = "", processId = ""] = fields.split("\n");
  return journalWriter(host, tag, processId);
});

/** A field is text, bytes, null where it is too long, or a list of those where it was given several times. */
function fieldText(value: unknown): string {
  if (!Array.isArray(value)) return asText(value);
  if (typeof value[0] === "number") return new TextDecoder().decode(Uint8Array.from(value));
  return value.map((part) => (Array.isArray(part) && Array.isArray(part[0]) ? "" : fieldText(part))).join("\n");
}

export const journaldJson: Layer = {
  name: "journald",
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the same separator
  starts: /[{d\x1e]/,
  read(header) {
    const prefix = matchAt(START, header.text, header.at)?.[1];
    const record = prefix === undefined ? undefined : parseObject(header.text, header.at + prefix.length);
    if (!record) return false;
    const first = (...keys: string[]): string =>
      fieldText(record[keys.find((key) => record[key]) ?? ""]).split("\n", 1)[0]!;
    // journalctl's text modes prefer the source's time too, so both exports of a journal agree.
    if (!readEpoch(first("_SOURCE_REALTIME_TIMESTAMP", "__REALTIME_TIMESTAMP"), 0, header.stamp)) return false;
    header.time.add(header.stamp);
    const priority = first("PRIORITY");
    if (priority) header.level = levelOfPriority(Number(priority));
    header.bootId = first("_BOOT_ID");
    const tag = first("SYSLOG_IDENTIFIER", "_COMM", "_SYSTEMD_UNIT");
    const writer = writers.get(`${first("_HOSTNAME")}\n${tag}\n${first("_PID", "SYSLOG_PID")}`);
    return header.enterDecoded(record.MESSAGE === null ? LEFT_OUT : withoutLineEnd(fieldText(record.MESSAGE)), writer);
  },
};
