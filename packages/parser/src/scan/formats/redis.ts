// 1:M 05 Mar 2024 10:11:12.123 # Connection with replica lost.
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { readSpelledDate } from "../timestamps.ts";

const ROLE = /\d{1,7}:[MSCX] /y;
const { debug, info, warning } = LevelCode;
const LEVELS: Record<string, LevelCode> = { ".": debug, "-": debug, "*": info, "#": warning };

export const redis: Layer = {
  name: "redis",
  starts: /\d/,
  read(header) {
    const { text, stamp } = header;
    const dateAt = endOfMatch(ROLE, text, header.at);
    if (dateAt < 0 || !readSpelledDate(text, dateAt, stamp)) return false;
    header.time.add(stamp);
    return header.open(stamp.end + " # ".length, LEVELS[text.charAt(stamp.end + 1)]);
  },
};
