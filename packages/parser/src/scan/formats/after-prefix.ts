// [cart-0] time="2024-03-05T10:11:12Z" level=error msg="failed"
// logrus or zap behind the name that kubetail, k9s or Compose put first.
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";

const PREFIX = /[\w[][\w./ \]-]{0,160}?(?: +\|)? (?=time="\d{4}-[^"]{10,40}" level=|\{"level":"\w+","ts":)/y;

export const recordAfterPrefix: Layer = {
  name: "prefix",
  starts: /[\w[]/,
  read(header) {
    const end = header.wrapped || header.pad !== "" ? -1 : endOfMatch(PREFIX, header.text, header.at);
    if (end >= 0) header.at = end;
    return end >= 0;
  },
};
