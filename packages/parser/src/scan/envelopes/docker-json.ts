// {"log":"what the container wrote\n","stream":"stderr","time":"2024-03-05T10:11:12.123456789Z"}
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { readIso } from "../timestamps.ts";
import { channelWriter } from "./cri.ts";
import { asText, parseObject, withoutLineEnd } from "./json-object.ts";

const START = /\{ ?(?:"(?:time|stream)": ?"[^"]{0,40}", ?){0,2}"log": ?"/y;

export const dockerJson: Layer = {
  name: "docker",
  starts: /\{/,
  read(header) {
    const record = endOfMatch(START, header.text, header.at) < 0 ? undefined : parseObject(header.text, header.at);
    if (!record) return false;
    const log = asText(record.log);
    if (readIso(asText(record.time), 0, header.stamp)) header.time.add(header.stamp);
    header.enterDecoded(withoutLineEnd(log), channelWriter(record.stream === "stderr"));
    // The only sign of a split line is that its piece lacks the line end. Log shippers drop it from every line.
    header.piece = { writer: header.writer, text: header.text, isLast: log.endsWith("\n") || "kubernetes" in record };
    return true;
  },
};
