// 2024-03-05 10:11:12.123  WARN 1 --- [main] c.e.shop.Cart : basket is stale
// Applications that put a level, a logger and the like before the message. The time is read as an envelope.
// The body keeps the columns: decoding takes them off the message and gives them as fields.
import { LevelCode } from "../../model/entry.ts";
import { endOfMatch, matchAt } from "../lines/chars.ts";
import type { Layer } from "../lines/header.ts";
import { levelOfWord } from "../lines/levels.ts";

const WORDS = "TRACE|DEBUG|INFO|NOTICE|WARNING|WARN|ERROR|SEVERE|FATAL|CRITICAL";
const LEVEL = `(?<level>${WORDS})`;
const THREAD = String.raw`\[ {0,20}(?<thread>[^\]\n]{1,100})\]`;
/** A layout must also fit a body in which each token with a digit is "0", as shapes are made from. */
const LOGGER = String.raw`(?<logger>[A-Za-z_0][\w.$:/-]{0,200})`;
const JAVA_CLASS = String.raw`(?<logger>(?:[a-z]\w{0,40}\.){1,12}[A-Z][\w.$]{0,120}|0)(?<!Exception|Error)`;

/** The first that fits counts. `level` gives the level, and every other named group is a field. */
export const COLUMN_LAYOUTS: { name: string; example: string; pattern: RegExp }[] = [
  {
    name: "Spring Boot, with any application name and trace id",
    example: "WARN 1 --- [shop] [   main] c.e.Cart   : stale",
    source: String.raw`${LEVEL} +(?:\[[^\]\n]{0,200}\] +)?\d+ --- (?:\[[\w.-]{1,80}\] (?=\[))?${THREAD} (?:\[[^\]\n]{0,200}\] +)?(?<logger>\S{1,200}) +:(?:\s|$)`,
  },
  {
    name: "Logback and Log4j, thread first",
    example: "[main] WARN  c.e.Cart - stale",
    source: `${THREAD} +${LEVEL} +${LOGGER} +- `,
  },
  {
    name: "JBoss and Quarkus",
    example: "WARN  [c.e.Cart] (main) stale",
    source: String.raw`${LEVEL} +\[${LOGGER}\] \((?<thread>[^)\n]{1,100})\) `,
  },
  {
    name: "Log4j, level first, and log4js",
    example: "WARN  [main] c.e.Cart - stale",
    source: String.raw`\[?${LEVEL} {0,2}\]? +(?:${THREAD} +)?${LOGGER} +- `,
  },
  {
    name: "Log4j as Hadoop and Spark set it up",
    example: "WARN [main] c.e.Cart: stale",
    source: `${LEVEL} +(?:${THREAD} +)?${JAVA_CLASS} ?: `,
  },
  {
    name: "Tomcat",
    example: "WARNING [main] c.e.Cart.add stale",
    source: String.raw`${LEVEL} ${THREAD} (?<logger>(?:[a-z]\w{0,40}\.){1,12}[A-Z][\w$]{0,120})\.[\w$<>]{1,100} `,
  },
  {
    name: "Log4j, thread first, with any class",
    example: "[main] WARN  c.e.Cart(add):12 - stale",
    source: String.raw`${THREAD} +${LEVEL} +(?:${JAVA_CLASS}(?:\([\w$]{1,100}\))?(?::\d+)?(?: -|:)? )?`,
  },
  {
    name: "Elasticsearch and OpenSearch",
    example: "[WARN ][c.e.Cart   ] stale",
    source: String.raw`\[${LEVEL} {0,2}\]\[${LOGGER} {0,40}\] `,
  },
  {
    name: ".NET's console, whose message is on the next line",
    example: "warn: c.e.Cart[12]\n      stale",
    source: String.raw`(?<level>trce|dbug|info|warn|fail|crit): (?<logger>[\w.+\x60]{1,300})\[(?<eventId>-?\d+)\](?:\s+|$)`,
  },
  {
    name: "Serilog's console, whose bracket opens before the time",
    example: "WRN] stale",
    source: String.raw`(?<level>VRB|DBG|INF|WRN|ERR|FTL)\] `,
  },
  {
    name: "Python's logging, as its manual sets it up",
    example: "c.e.Cart - WARNING - stale",
    source: `${LOGGER} - ${LEVEL} +- `,
  },
  {
    name: "Python's logging, by default",
    example: "WARNING:c.e.Cart:stale",
    source: String.raw`${LEVEL}:(?<logger>[A-Za-z_0][\w.-]{0,200}):`,
  },
  {
    name: "Python's logging, with the level in brackets",
    example: "[WARNING] c.e.Cart: stale",
    source: String.raw`\[(?<level>WARNING|CRITICAL|ERROR|INFO|DEBUG)\] (?<logger>root|[a-z_]{1,40}(?:\.[A-Za-z_]{1,40}){1,8})(?<!\.(?:ya?ml|json|conf|com|net|org|io|local|svc)): `,
  },
  {
    name: "Python's logging, with the logger in brackets",
    example: "WARNING [c.e.Cart] stale",
    source: String.raw`${LEVEL} +\[(?<logger>root|[a-z_]{1,40}(?:\.[A-Za-z_]{1,40}){1,8})\] `,
  },
  {
    name: "Celery, whose bracket opens before the time",
    example: "WARNING/MainProcess] stale",
    source: String.raw`${LEVEL}/(?<thread>[\w-]{1,60})\] `,
  },
  {
    name: "Flask",
    example: "WARNING in c.e.Cart: stale",
    source: String.raw`${LEVEL} in (?<logger>[\w.]{1,100}): `,
  },
  {
    name: "Loguru",
    example: "WARNING  | c.e.Cart:add:12 - stale",
    source: String.raw`${LEVEL} +\| (?<logger>[\w.]{1,200}):\S{1,100} - `,
  },
  {
    name: "pino-pretty",
    example: "WARN (c.e.Cart/7): stale",
    source: String.raw`${LEVEL} \((?:(?<logger>[\w.-]{1,100})/)?(?<pid>\d+)(?: on \S{1,100})?\): `,
  },
  {
    name: "NestJS, whose date may have the day or the month first",
    example: "[Nest] 7  - 03/05/2024, 10:11:12 AM    WARN [c.e.Cart] stale",
    source: String.raw`\[Nest\] (?<pid>\d+) +- .{8,30}? +(?<level>${WORDS}|LOG|VERBOSE) (?:\[(?<logger>[^\]\n]{1,100})\] )?`,
  },
  {
    name: "Node's own warnings",
    example: "(node:7) [DEP0005] DeprecationWarning: stale",
    source: String.raw`\(node:(?<pid>\d+)\) (?:\[(?<code>\w{1,60})\] )?\w{0,40}(?<level>Warning): `,
  },
  {
    name: "npm",
    example: "npm warn stale",
    source: "(?<logger>npm) (?<level>ERR|error|WARN|warn|notice)!?(?: |$)",
  },
  {
    name: "Gunicorn",
    example: "[7] [WARNING] stale",
    source: String.raw`\[(?<pid>\d+)\] \[${LEVEL}\] `,
  },
  {
    name: "MySQL and MariaDB. The code and subsystem came in MySQL 8",
    example: "12 [Warning] [MY-010055] [Server] stale",
    source: String.raw`(?<thread>\d+) \[(?<level>System|Note|Warning|ERROR)\] (?:\[(?<code>MY-\d+|0)\] \[(?<logger>\w+)\] )?`,
  },
  {
    name: "PostgreSQL, with any user and database",
    example: "[7] cart@shop WARNING:  stale",
    source: String.raw`\[(?<pid>\d+)(?:-\d+)?\]:? (?:(?<user>[^\s@]{0,64})@(?<database>\S{0,64}) )?(?:(?<level>${WORDS}|LOG|PANIC): +|(?=(?:DETAIL|HINT|STATEMENT|CONTEXT): ))`,
  },
  {
    name: "nginx's error log",
    example: "[warn] 7#7: *12 stale",
    source: String.raw`\[(?<level>debug|info|notice|warn|error|crit|alert|emerg)\] (?<pid>\d+)#\d+: (?:\*(?<connection>\d+) )?`,
  },
  {
    name: "Envoy's own log",
    example: "[14][warning][config] [source/cart.cc:12] stale",
    source: String.raw`\[(?<thread>\d+)\]\[(?<level>trace|debug|info|warning|error|critical)\]\[(?<logger>\w+)\] (?:\[(?<source>\S{1,200}:\d+)\] )?`,
  },
].map(({ source, ...layout }) => ({ ...layout, pattern: new RegExp(source, "y") }));

/** One test for all layouts, since most plain lines fit none. */
const ANY_LAYOUT = new RegExp(
  COLUMN_LAYOUTS.map(({ pattern }) => pattern.source.replace(/\(\?<\w+>/g, "(?:")).join("|"),
  "y",
);

function matchColumns(text: string, at: number): RegExpExecArray | undefined {
  for (const { pattern } of COLUMN_LAYOUTS) {
    const match = matchAt(pattern, text, at);
    if (match) return match;
  }
  return undefined;
}

/** A body less its columns, unless they are all that it has. */
export function withoutColumns(body: string): string {
  return body.slice(Math.max(endOfMatch(ANY_LAYOUT, body, 0), 0)).trimStart() || body;
}

/** .NET puts the message on a line of its own, which may have lost its indentation. */
export function awaitsMessage(body: string): boolean {
  return body.trimEnd().endsWith("]") && endOfMatch(ANY_LAYOUT, body, 0) === body.length;
}

export function columnFields(body: string): Map<string, string> {
  const groups = matchColumns(body, 0)?.groups ?? {};
  return new Map(Object.entries(groups).filter(([key, value]) => value && key !== "level"));
}

export const columns: Layer = {
  name: "application",
  starts: /[\w[(]/,
  read(header) {
    const { text, at } = header;
    if (endOfMatch(ANY_LAYOUT, text, at) < 0) return false;
    header.syntax = "columns";
    const { level = "" } = matchColumns(text, at)!.groups!;
    // Only .NET calls an error "fail".
    return header.open(at, level === "fail" ? LevelCode.error : levelOfWord(level));
  },
};
