// [pod/cart-0/app] what the container wrote
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { WriterCache, writerOf } from "../lines/writer.ts";

const PREFIX = /\[pod\/[a-z\d.-]{1,253}\/[a-z\d-]{1,63}\](?: |$)/y;

const writers = new WriterCache((prefix) => {
  const [, pod, container] = prefix.split(/[/\]]/);
  return writerOf({ pod, container }, "");
});

export const kubectlPrefix: Layer = {
  name: "kubectl prefix",
  starts: /\[/,
  read(header) {
    const end = endOfMatch(PREFIX, header.text, header.at);
    return end >= 0 && header.enter(end, writers.get(header.text.slice(header.at, end)));
  },
};
