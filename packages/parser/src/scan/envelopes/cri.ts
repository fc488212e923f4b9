// 2024-03-05T10:11:12.123456789Z stderr F what the container wrote
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { type Writer, writerOf } from "../lines/writer.ts";
import { readIso } from "../timestamps.ts";

const STREAM_AND_TAGS = / std(?:out|err) [PF](?::\S*)?(?: |$)/y;
const STDOUT = writerOf({}, "stdout");
const STDERR = writerOf({}, "stderr");

/** The two are written independently, and so are joined apart. stderr says nothing about the level. */
export function channelWriter(isStderr: boolean): Writer {
  return isStderr ? STDERR : STDOUT;
}

export const cri: Layer = {
  name: "cri",
  starts: /\d/,
  read(header) {
    const { text, stamp } = header;
    if (!readIso(text, header.at, stamp)) return false;
    const contentAt = endOfMatch(STREAM_AND_TAGS, text, stamp.end);
    if (contentAt < 0) return false;
    header.time.add(stamp);
    header.enter(contentAt, channelWriter(text[stamp.end + " std".length] === "e"));
    header.piece = { writer: header.writer, text: header.content, isLast: text[stamp.end + " stdout ".length] === "F" };
    return true;
  },
};
