// - Mar  5 10:11:12 worker-1 kubelet[1187]: what the program wrote
// A list's bullet or number, the number of `cat -n`, or the border of k9s, before a line that starts with its time.
import { endOfMatch } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";

const MARKER = /(?:[-*•│]|\d{1,7}\.?)[ \t]+(?=\p{L}{3} [ \d]\d \d\d:\d\d:|\d{4}-\d\d-\d\dT\d\d:\S+ +\S|time="\d)/uy;

export const listMarker: Layer = {
  name: "list",
  starts: /[-*\d\x80]/,
  read(header) {
    const end = header.wrapped || header.timed ? -1 : endOfMatch(MARKER, header.text, header.at);
    if (end >= 0) header.at = end;
    return end >= 0;
  },
};
