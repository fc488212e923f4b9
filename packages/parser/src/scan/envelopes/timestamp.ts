// 2024-03-05T10:11:12.123456789Z what the container wrote      kubectl logs --timestamps
// [2024-03-05 10:11:12,123] what follows the program's own time
import { endOfMatch } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { readDate, readEpoch } from "../timestamps.ts";

/** kubectl writes nine decimals; older runtimes drop the zeros at the end. */
const COLLECTORS_TIME = /[\d-]{10}T[\d:]{8}\.\d{7,9}(?:Z|[+-]\d\d:\d\d)(?: |$)/y;
/** A bracket, syslog's priority, Ruby's `I, [`, or the name that Gin, etcd's raft and Debian's tools put first. */
const OPENING = /\[(?:[A-Za-z][\w-]{0,20}\] \[?)?|[DIWEF], \[|<\d{1,3}>|raft|[a-z]{1,20}-[a-z-]{1,20} (?=\d)/y;
/** Left to the plain format, which reads the level and then the date. */
const LEVEL_FIRST = /\[(?:debug|info|warn|error|fatal)/iy;
const CLOSING = /(?: #\d+)?\][:\s]*|[:,|]?\s+(?:[-|] +)?|\|/y;
/** zap's console encoder, whose default is seconds as a float. */
const EPOCH_COLUMN = /1[\d.e+]{9,24}\t/y;
/** The first line of a record of `journalctl -o verbose`, which is read as a document. */
const JOURNAL_CURSOR = /(?: \S{1,6})? \[s=[\da-f]{32};/y;

function readOwnTime({ text, at, stamp }: Header): boolean {
  if (readDate(text, at, stamp)) return true;
  const dateAt = endOfMatch(OPENING, text, at);
  if (dateAt >= 0) return endOfMatch(LEVEL_FIRST, text, at) < 0 && readDate(text, dateAt, stamp);
  return endOfMatch(EPOCH_COLUMN, text, at) >= 0 && readEpoch(text, at, stamp);
}

const AMBIGUOUS_DATE = /\[?\d\d?[/-]\d\d?[/-](?:20)?\d\d,? \d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?: [AP]M)?\]?\s+(?:- )?/y;
const AMBIGUOUS_DATE_NOTICE =
  "Dates such as 01/02/2024 may have the day or the month first, so they are not read. Collect the log with `kubectl logs --timestamps` to place these lines in time.";

/** The line still starts an entry. */
function skipAmbiguousDate(header: Header): boolean {
  const end = endOfMatch(AMBIGUOUS_DATE, header.text, header.at);
  if (end < 0) return false;
  if (!header.timed) header.notice = AMBIGUOUS_DATE_NOTICE;
  header.at = end;
  header.opensRecord = true;
  return true;
}

export const timestamp: Layer = {
  name: "timestamp",
  starts: /[\w[<\x80]/,
  read(header) {
    const { text, stamp } = header;
    if (!readOwnTime(header)) return skipAmbiguousDate(header);
    if (endOfMatch(JOURNAL_CURSOR, text, stamp.end) >= 0) return false;
    const contentAt = endOfMatch(COLLECTORS_TIME, text, header.at);
    const restAt = contentAt < 0 ? endOfMatch(CLOSING, text, stamp.end) : contentAt;
    if (restAt < 0) return false;
    header.time.add(stamp);
    if (contentAt >= 0) return header.enter(contentAt);
    header.at = restAt;
    header.opensRecord = true;
    return true;
  },
};
