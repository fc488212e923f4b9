// 10.2.0.7 - - [05/Mar/2024:10:11:12 +0000] "GET /cart HTTP/1.1" 502 157
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { readSpelledDate } from "../timestamps.ts";

const CLIENT = /(?:[\w-]{0,63}[.:]\S{0,200}|localhost) (?:\S{1,100} ){2,5}\[(?=\d\d\/\w{3}\/\d{4})/y;
const SERVER_ERROR = /\] "[^"]*" 5\d\d /y;

export const accessLog: Layer = {
  name: "access log",
  starts: /[\w:]/,
  read(header) {
    const { text, stamp } = header;
    const dateAt = endOfMatch(CLIENT, text, header.at);
    if (dateAt < 0 || !readSpelledDate(text, dateAt, stamp)) return false;
    header.time.add(stamp);
    if (endOfMatch(SERVER_ERROR, text, stamp.end) >= 0) header.guessLevel(LevelCode.error);
    return header.open(header.at, undefined);
  },
};
