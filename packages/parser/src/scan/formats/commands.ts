// Error from server (NotFound): pods "cart-0" not found
// 	[ERROR CRI]: container runtime is not running
// What kubectl and kubeadm print when they fail. The whole line is the message.
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfWord } from "../lines/levels.ts";

const KUBECTL_ERROR =
  /Error from server(?: \(\w{1,40}\))?: |The connection to the server \S{1,300} was refused|Unable to connect to the server: |error: (?:You must be logged in|the server |unable to upgrade connection|error (?:validating|parsing|when) )|The \w{1,60} "[^"]{1,253}" is invalid: /y;
const PREFLIGHT_CHECK = /\[(ERROR|WARNING) [\w.-]{1,120}\]: /y;

export const commandError: Layer = {
  name: "command",
  starts: /[ETUe[]/,
  read(header) {
    const { text, at } = header;
    if (header.opensRecord) return false;
    if (endOfMatch(KUBECTL_ERROR, text, at) >= 0) return header.open(at, LevelCode.error);
    const check = matchAt(PREFLIGHT_CHECK, text, at);
    return check !== null && header.open(at, levelOfWord(check[1]!));
  },
};
