// [node=wk-1 pod=shop/cart-0 container=app] 2024-03-05T10:11:12.123456789Z what the container wrote
// [node=wk-1 unit=kubelet level=error] 2024-03-05T10:11:12.123456789Z what the unit wrote
// `klogline pull` writes these. The time is left to the timestamp envelope.
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfField } from "../lines/levels.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";

const LABELS = /\[(?:(?:node|namespace|pod|container|unit|level)=[^\s\]]+ ?)+\] (?=\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}Z)/y;
const LEVEL = / level=([^\s\]]+)/;

const writers = new WriterCache((prefix) => {
  const pairs = prefix.slice(1, -2).split(" ");
  const { node, namespace, pod, container, unit } = Object.fromEntries(pairs.map((pair) => pair.split("=")));
  const path = pod?.split("/") ?? [];
  const component = container ?? unit?.replace(/\.service$/, "");
  return writerOf({ node, namespace: path.at(-2) ?? namespace, pod: path.at(-1), container, component }, "");
});

export const pulled: Layer = {
  name: "klogline pull",
  starts: /\[/,
  read(header) {
    const end = endOfMatch(LABELS, header.text, header.at);
    if (end < 0) return false;
    const prefix = header.text.slice(header.at, end);
    const level = LEVEL.exec(prefix)?.[1];
    if (level) header.level = levelOfField(level);
    return header.enter(end, writers.get(prefix));
  },
};
