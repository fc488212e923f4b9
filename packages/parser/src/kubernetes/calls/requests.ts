// What an access line says of a call: its status and, from a proxy, where it was sent.
import type { Values, Wording } from "../wordings/wording.ts";
import type { Fault } from "./faults.ts";

/** Nothing captures a "-": it stands in too many places of a line for the scanner to plan where to cut it out. */
const ENVOY =
  String.raw`(?:(?<flags>[A-Za-z,]{2,40})|-) (?:[^"\n]{0,300}"[^"\n]{0,1000}"){3,5} "(?:-|(?<authority>[^" ]{1,260}))"` +
  String.raw` "(?:-|[^" ]{1,60}:\d{1,5})"(?: (?<cluster>(?:in|out)bound\|[^ ]{1,300})|(?! "))`;
const INGRESS_NGINX = String.raw`\S{1,20} "[^"]{0,2000}" "[^"]{0,2000}" \d{1,12} [\d.]{1,12} \[(?<upstreamName>[^\]]{1,200})\]`;

export const REQUEST: Wording = {
  id: "request",
  caption: "A request is answered",
  cues: [" HTTP/", '"- - -"'],
  match: new RegExp(
    String.raw`"(?:[A-Z]{3,7} \S{1,2000} HTTP/[\d.]{1,3}|- - -)" (?<status>\d{1,3}) (?:${ENVOY}|${INGRESS_NGINX})?`,
  ),
  examples: [
    '10.8.0.1 - - [11/Jun/2024:08:15:42 +0000] "GET /items HTTP/1.1" 200 157 "-" "curl/8.5.0"',
    '[2024-06-11T08:15:42.120Z] "GET /items HTTP/1.1" 503 UH 0 19 2 - "-" "curl/8.5.0" "7f3a" "stock:8080" "-"',
  ],
};

/** Envoy's response flags. */
const FAULT_OF_FLAG: [RegExp, Fault][] = [
  [/\bUH\b/, "no-backend"],
  [/\b(?:UF|URX|NC)\b/, "unavailable"],
  [/\bNR\b/, "not-served"],
];
/** What a server says of a path that is not its own. Spring Security answers 403 before it looks for the path. */
const NOT_SERVED = ["403", "404", "405", "501"];
/** What a proxy says when its backend does not answer. A 500 is the backend's own answer. */
const UNAVAILABLE = ["502", "503", "504"];

export function faultOfRequest({ status = "", flags = "" }: Values): Fault | undefined {
  const flagged = FAULT_OF_FLAG.find(([flag]) => flag.test(flags));
  if (flagged) return flagged[1];
  if (UNAVAILABLE.includes(status)) return "unavailable";
  return NOT_SERVED.includes(status) ? "not-served" : undefined;
}

/** Where Envoy sent a request. Undefined for one that a sidecar passed to its own pod. */
export function addressOfRequest({ authority, cluster = "" }: Values): Values | undefined {
  if (cluster.startsWith("inbound|")) return undefined;
  // Istio names its clusters outbound|PORT|SUBSET|HOST.
  const found = /^outbound\|(?<port>\d+)\|[^|]*\|(?<host>.+)/.exec(cluster);
  return (found ?? /^(?<host>\w[\w.-]*)(?::(?<port>\d+))?$/.exec(authority ?? ""))?.groups;
}

/** The path in an access line, without its query. */
export function pathOfRequest(message: string): string | undefined {
  return /"[A-Z]{3,7} (\/[^\s?"]*)/.exec(message)?.[1];
}
