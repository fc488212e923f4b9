// {
//   "ts": "2024-03-05T10:11:12.5Z",
//   "msg": "ready"
// }
import { FIELD_ROLES } from "../../lines/field-roles.ts";
import type { RecordKind } from "../structured/record.ts";
import { timeOf } from "../value.ts";
import { readExportedLine } from "./exported-line.ts";

/** A JSON log line that `jq` spread over several lines. */
export const PRETTY_LINE: RecordKind = {
  name: "log lines",
  matches(value) {
    const keys = Object.keys(value);
    const hasMessage = keys.some((key) => key === "log" || FIELD_ROLES.get(key) === "message");
    const hasTime = keys.some((key) => FIELD_ROLES.get(key) === "time" && timeOf(value[key]));
    return hasMessage && hasTime;
  },
  read: (content, block, host) => readExportedLine({ content, time: undefined, origin: {} }, block, host),
};
