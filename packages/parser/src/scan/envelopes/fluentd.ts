// 2024-03-05T10:11:12+00:00<tab>kubernetes.var.log.containers.cart-0_shop_app-3f9c....log<tab>{"log":"ready",...}
// Fluentd's file output. The time is read as an envelope.
import { Fields } from "../documents/exports/fields.ts";
import { ANY_FIELDS, formatOf, SHIPPER_FORMATS } from "../documents/exports/formats.ts";
import { originOfSource, readFields } from "../documents/exports/read-fields.ts";
import { printJson } from "../documents/json-text.ts";
import { matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { writerOf } from "../lines/writer.ts";
import { parseObject, withoutLineEnd } from "./json-object.ts";

const TAG = /([\w.-]{1,600})\t(?=\{")/y;

export const fluentd: Layer = {
  name: "Fluentd",
  starts: /[a-z]/,
  read(header) {
    const { text } = header;
    const tag = header.opensRecord && !header.wrapped ? matchAt(TAG, text, header.at)?.[1] : undefined;
    const recordAt = TAG.lastIndex;
    const record = tag === undefined ? undefined : parseObject(text, recordAt);
    if (!record) return false;
    const fields = new Fields(record);
    const format = formatOf(fields, SHIPPER_FORMATS);
    // One word before a JSON object may as well be a program's level or logger.
    if (!format && !tag!.includes(".")) return false;
    const { content, origin, level } = readFields(fields, format?.fields ?? ANY_FIELDS);
    const writer = writerOf({ ...originOfSource(tag), ...origin }, `${tag}\n${fields.text(["stream"])}`);
    header.opensRecord = false;
    header.level = level;
    if (!format && !fields.text(["log"])) return header.enter(recordAt, writer);
    return header.enterDecoded(typeof content === "string" ? withoutLineEnd(content) : printJson(content), writer);
  },
};
