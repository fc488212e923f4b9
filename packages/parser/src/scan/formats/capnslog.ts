// 2019-03-05 10:11:12.123456 W | etcdserver: failed to send out heartbeat on time
// etcd up to 3.4. The time is read as an envelope.
import { LevelCode } from "../../model/entry.ts";
import type { Layer } from "../lines/header.ts";

const { debug, info, warning, error, fatal } = LevelCode;
const LEVELS: Record<string, LevelCode> = { T: debug, D: debug, I: info, N: info, W: warning, E: error, C: fatal };

export const capnslog: Layer = {
  name: "capnslog",
  starts: /[TDINWEC]/,
  read(header) {
    const { text, at } = header;
    return header.timed && text.startsWith(" | ", at + 1) && header.open(at + "W | ".length, LEVELS[text[at]!]);
  },
};
