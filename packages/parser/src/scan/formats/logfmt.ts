// time="2024-03-05T10:11:12.123456789Z" level=error msg="failed to pull image" ref=shop/cart:2
import type { Layer } from "../lines/header.ts";
import { LogfmtPairs } from "../lines/pairs.ts";
import { RecordHead } from "./record.ts";

const head = new RecordHead(new LogfmtPairs());

export const logfmt: Layer = {
  name: "logfmt",
  starts: /[a-z@]/,
  read(header) {
    const { hasTime, hasMessage, level, bodyAt } = head.read(header);
    const startsWithHeader = bodyAt > header.at && bodyAt < header.text.length;
    const parts = Number(hasTime) + Number(hasMessage) + Number(level !== undefined);
    return (startsWithHeader || parts >= 2) && head.apply(header, "logfmt", bodyAt);
  },
};
