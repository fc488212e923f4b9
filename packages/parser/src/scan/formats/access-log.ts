// 10.2.0.7 - - [05/Mar/2024:10:11:12 +0000] "GET /cart HTTP/1.1" 502 157 "-" "curl/8.5.0"
// [2024-03-05T10:11:12.123Z] "GET /cart HTTP/1.1" 503 UH 0 19 2 - "-" "curl/8.5.0" "7f3a" "cart:8080" "-"
// INFO:     10.2.0.7:51234 - "GET /cart HTTP/1.1" 500 Internal Server Error
// Envoy's time is read as an envelope. The message stays as written, and its columns are named as fields.
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Header, Layer } from "../lines/header.ts";
import { readSpelledDate } from "../timestamps.ts";

const CLIENT = /(?:[\w-]{0,63}[.:]\S{0,200}|localhost) (?:\S{1,100} ){2,5}\[(?=\d\d\/\w{3}\/\d{4})/y;
const SERVER_ERROR = /\] "[^"]*" 5\d\d(?: |$)/y;
const ENVOY_START = /"(?:[A-Z]{3,10}|-) \S+ \S+" (\d{1,3}) ([A-Za-z,]{2,40}|-) /y;
/** uvicorn writes its level and the client before the request, and Django only a time. */
const PYTHON_START = /(?:(INFO: +)\S{1,60}:\d+ - )?"[A-Z]{3,10} \S+ HTTP\/[\d.]+" (\d{3})(?: |$)/y;
/** A TCP connection has status 0, so only these flags show that it reached no upstream. */
const NO_UPSTREAM = /\b(?:UH|UF|UO|NR|NC|URX)\b/;

const REQUEST = String.raw`"(?:(?<method>[A-Z]+|-) (?<path>[^\s"]+)(?: (?<protocol>[^\s"]+))?|[^"]*)" (?<status>\S+)`;
/** nginx lists a value for each upstream that it tried. */
const ATTEMPTS = String.raw`[^\s,]+(?:(?:,| :) [^\s,]+){0,20}`;

/** Each named group is a field. What follows the status is optional, since operators change it and pastes cut it. */
const LAYOUTS: RegExp[] = [
  // Envoy. Istio adds the cluster, and from 1.9 the details and the transport's failure.
  String.raw`${REQUEST} (?<flags>\S+)(?: (?<details>\S+) \S+ "(?<upstreamFailure>[^"]*)"|(?: "[^"]*"){0,2})` +
    String.raw`(?: \S+ (?<bytes>\S+) (?<durationMs>\S+) \S+ "(?<client>[^"]*)" "(?<userAgent>[^"]*)"` +
    String.raw` "(?<requestId>[^"]*)" "(?<authority>[^"]*)" "(?<upstream>[^"]*)"(?: (?<upstreamCluster>\S+))?)?`,
  // The common and combined formats, then what ingress-nginx adds. Older releases have no alternative upstream.
  String.raw`(?<client>\S+) (?:\S+ ){2,5}\[[^\]]+\] ${REQUEST}(?: (?<bytes>\S+))?` +
    String.raw`(?: "(?<referer>[^"]*)" "(?<userAgent>[^"]*)"(?: \S+ (?<durationS>\S+) \[(?<upstreamCluster>[^\]]*)\]` +
    String.raw`(?: \[[^\]]*\])? (?<upstream>${ATTEMPTS}) ${ATTEMPTS} ${ATTEMPTS} (?<upstreamStatus>${ATTEMPTS})` +
    String.raw`(?: (?<requestId>\S+))?)?)?`,
  // uvicorn and Django
  String.raw`(?:(?<client>\S+) - )?${REQUEST}`,
].map((layout) => new RegExp(`^${layout}`));

/** The columns of an access line, or of its shape, by name. Those that the server left empty are left out. */
export function accessFields(message: string): Map<string, string> {
  for (const layout of LAYOUTS) {
    const groups = layout.exec(message)?.groups;
    if (groups) return new Map(Object.entries(groups).filter(([, value]) => value && value !== "-"));
  }
  return new Map();
}

function openRequest(header: Header, hasFailed: boolean): true {
  if (hasFailed) header.guessLevel(LevelCode.error);
  header.syntax = "access";
  return header.open(header.at, undefined);
}

export const accessLog: Layer = {
  name: "access log",
  starts: /[\w:]/,
  read(header) {
    const { text, stamp } = header;
    const dateAt = endOfMatch(CLIENT, text, header.at);
    if (dateAt < 0 || !readSpelledDate(text, dateAt, stamp)) return false;
    header.time.add(stamp);
    return openRequest(header, endOfMatch(SERVER_ERROR, text, stamp.end) >= 0);
  },
};

export const envoyAccessLog: Layer = {
  name: "envoy access log",
  starts: /"/,
  read(header) {
    const match = header.timed && matchAt(ENVOY_START, header.text, header.at);
    if (!match) return false;
    const status = Number(match[1]);
    return openRequest(header, status >= 500 || (status === 0 && NO_UPSTREAM.test(match[2]!)));
  },
};

/** These servers log every request as INFO or with no level, so only the status shows that one failed. */
export const pythonAccessLog: Layer = {
  name: "access log",
  starts: /[I"]/,
  read(header) {
    const [, label, status] = matchAt(PYTHON_START, header.text, header.at) ?? [];
    if (status === undefined || (label === undefined && !header.timed)) return false;
    header.at += label?.length ?? 0;
    return openRequest(header, Number(status) >= 500);
  },
};
