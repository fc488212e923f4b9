// 2024-03-05T10:11:12Z {container="app", pod="cart-0"} what the container wrote        logcli query
// 2024-03-05T10:11:12.123000+00:00 kube-scheduler-3f9c... what the program wrote       aws logs tail
// The time is read as an envelope.
import { LOKI_LABELS } from "../documents/exports/field-names.ts";
import { Fields } from "../documents/exports/fields.ts";
import { originOfFields, originOfSource } from "../documents/exports/read-fields.ts";
import { matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";

function senderAfterTime(name: string, starts: RegExp, prefix: RegExp, writers: WriterCache): Layer {
  return {
    name,
    starts,
    read(header) {
      const sender = header.opensRecord && !header.wrapped ? matchAt(prefix, header.text, header.at)?.[1] : undefined;
      if (sender === undefined) return false;
      // The time was the service's, so the program has begun no record yet.
      header.opensRecord = false;
      return header.enter(prefix.lastIndex, writers.get(sender));
    },
  };
}

export const logcli = senderAfterTime(
  "logcli",
  /\{/,
  /\{((?:\w{1,100}="[^"]{0,1000}"(?:, )?){0,100})\}(?: +|$)/y,
  new WriterCache((labels) => {
    const pairs = Array.from(labels.matchAll(/(\w+)="([^"]*)"/g), ([, key, value]) => [key, value]);
    return writerOf(originOfFields(new Fields(Object.fromEntries(pairs)), LOKI_LABELS), labels);
  }),
);

export const awsLogsTail = senderAfterTime(
  "aws logs tail",
  /[a-z]/,
  /([a-z-]{1,60}-[0-9a-f]{32}|[\w.-]{1,200}\.var\.log\.containers\.\S{1,500})[ \t]/y,
  new WriterCache((stream) => writerOf(originOfSource(stream), stream)),
);
