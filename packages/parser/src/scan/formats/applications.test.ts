import { describe, expect, it } from "vitest";
import { LEVELS, LevelCode } from "../../model/entry.ts";
import { TimeForm } from "../../model/time.ts";
import { analyse } from "../../testing/analyse.ts";
import { parseFields } from "../decode.ts";
import { messageOf, readSample, readText, show, spans } from "../lines/testing/read-text.ts";
import { COLUMN_LAYOUTS } from "./columns.ts";

const fieldsOf = ({ syntax, body }) =>
  Object.fromEntries(parseFields(syntax, body).map(({ key, value }) => [key, value]));

describe("an application's header", () => {
  it.each(COLUMN_LAYOUTS)("is taken off the message, and off its shape: $name", ({ example }) => {
    const text = `2024-03-05 10:11:12.5 ${example}`;
    const reading = readText(text);
    expect(show(reading)).toEqual(["2024-03-05T10:11:12.5 warning stale"]);
    expect(analyse({ "a.log": text }).table.shapes.map((shape) => shape.text)).toEqual(["stale"]);
    if (example.includes("c.e.Cart")) expect(fieldsOf(reading.entries[0]).logger).toBe("c.e.Cart");
  });

  it("gives its columns as fields", () => {
    expect(readSample("formats/samples/applications.log").entries.map(fieldsOf)).toEqual([
      { thread: "main", logger: "o.e.press.Application" },
      { thread: "pool-2", logger: "o.e.press.Queue" },
      { logger: "Orchard.Press.Worker", eventId: "3" },
      { logger: "press.belt" },
      { thread: "9", code: "MY-012574", logger: "InnoDB" },
      { pid: "61", user: "press", database: "orchard" },
      { pid: "7", connection: "31" },
    ]);
  });

  it.each(["config.yaml: not found", "10.0.0.1: refused", "java.io.IOException: closed"])(
    "does not take the subject of %s for a logger",
    (message) => expect(show(readText(`ERROR ${message}`))).toEqual([`- error ${message}`]),
  );

  it("keeps .NET's message when the line has lost its indentation", () => {
    const text = "info: Press[0]\nStarted\nBelt is on\nfail: Press[1]\nJammed";
    expect(show(readText(text, "press.log"))).toEqual(["- info Started", "- info Belt is on", "- error Jammed"]);
  });
});

describe("access lines", () => {
  const { entries } = readSample("formats/samples/access-logs.log");

  it("fail with a 5xx, or when a connection reached no upstream", () => {
    expect(entries.map(({ level }) => LEVELS[level]).join(" ")).toBe("info error info error error info");
  });

  it.each([
    ['INFO:     10.2.0.7:51234 - "GET /crates HTTP/1.1" 500 Internal Server Error', "error", "500"],
    ['INFO:     10.2.0.7:51234 - "GET /crates HTTP/1.1" 404 Not Found', "info", "404"],
    ['[05/Mar/2024 10:11:13] "GET /crates HTTP/1.1" 502 145', "error", "502"],
  ])("of Python's servers fail by their status: %s", (line, level, status) => {
    const [entry] = readText(line).entries;
    expect([LEVELS[entry.level], fieldsOf(entry)]).toMatchObject([level, { method: "GET", path: "/crates", status }]);
  });

  it("name their columns", () => {
    expect(entries.map(fieldsOf)).toMatchObject([
      { client: "10.2.0.7", method: "GET", path: "/crates", status: "404" },
      { status: "504", durationS: "6.002", upstream: "10.8.1.4:8080, 10.8.2.5:8080", upstreamStatus: "504, 504" },
      { status: "200", durationMs: "7", authority: "press:8080", upstream: "10.8.1.4:8080" },
      {
        flags: "UH",
        details: "no_healthy_upstream",
        upstreamCluster: "outbound|8080||press.orchard.svc.cluster.local",
      },
      { status: "0", flags: "UF,URX", upstreamFailure: "delayed_connect_error:_111", upstream: "10.8.1.9:5432" },
      { durationMs: "14" },
    ]);
  });
});

describe.each([
  [
    "Java, past the length of a shape",
    [
      "2024-03-05 10:11:12.100 ERROR 1 --- [main] o.e.Press : Start failed",
      "",
      "org.example.PoolException: connection refused",
      ...Array.from({ length: 200 }, () => "\tat org.example.press.pool.Pool.open(Pool.java:31)"),
      "Caused by: java.net.UnknownHostException: ledger",
      "\t... 12 more",
      "\tSuppressed: java.io.IOException: close failed",
      "\tCaused by: java.io.IOException: broken pipe",
    ],
    "java.net.UnknownHostException: ledger",
  ],
  [
    "Java, with no cause",
    [
      "2024-03-05 10:11:12,100 [main] WARN o.e.Press - Skipping a crate",
      "java.lang.IllegalStateException: belt is stopped",
      "\tat org.example.Belt.move(Belt.java:8)",
    ],
    "belt is stopped",
  ],
  [
    ".NET",
    [
      "fail: Orchard.Press[13]",
      "      An unhandled exception was thrown.",
      "      System.InvalidOperationException: Saving failed.",
      "       ---> Npgsql.NpgsqlException (0x80004005): The pool is exhausted",
      "         at Npgsql.Pool.Rent()",
      "         --- End of inner exception stack trace ---",
      "         at Orchard.Press.Save() in /src/Press.cs:line 9",
    ],
    "The pool is exhausted",
  ],
  [
    "Python",
    [
      "Traceback (most recent call last):",
      '  File "/app/belt.py", line 3, in speed',
      "    return int(text)",
      "ValueError: speed is no number",
      "",
      "The above exception was the direct cause of the following exception:",
      "",
      "Traceback (most recent call last):",
      'File "/app/main.py", line 9, in <module>',
      "raise SetupError from error",
      "SetupError: cannot start",
    ],
    "speed is no number",
  ],
  [
    "Node",
    [
      "/app/press.js:14",
      "throw new Error('cannot start', { cause });",
      "^",
      "",
      "Error: cannot start",
      "    at start (/app/press.js:14:7) {",
      "  [cause]: TypeError: belt is undefined",
      "      at /app/belt.js:2:3",
      "}",
      "",
      "Node.js v20.11.1",
    ],
    "belt is undefined",
  ],
  [
    "Go",
    ["panic: assignment to entry in nil map", "", "goroutine 1 [running]:", "main.main()", "\t/src/main.go:8 +0x2e"],
    "assignment to entry in nil map",
  ],
])("a stack trace of %s", (_, lines, cause) => {
  it.each(["", "2024-03-05T10:11:12.000000001Z "])("is one entry, caused by its innermost exception: %s", (prefix) => {
    const text = lines.map((line) => prefix + line).join("\n");
    expect(spans(readText(text, "press.log"))).toBe(`1-${lines.length}`);
    expect(analyse({ "press.log": text }).clusters.map((cluster) => cluster.cause)).toEqual([cause]);
  });
});

describe("a line with a severity of its own", () => {
  const INFO = "I0305 10:11:12.000000 1 checks.go:7] validating";

  it.each([
    ["\t[ERROR CRI]: container runtime is not running", "error"],
    ["\t[WARNING Swap]: swap is enabled", "warning"],
    ["error: no such belt", "error"],
    ['Error from server (NotFound): pods "press-0" not found', "error"],
  ])("is not folded into the info entry before it: %s", (line, level) => {
    expect(show(readText(`${INFO}\n${line}\n${INFO}`))[1]).toBe(`03-05T10:11:12 ${level} ${line.trim()}`);
  });

  it.each([
    "The connection to the server 10.0.0.1:6443 was refused - did you specify the right host or port?",
    "$ kubectl get belts\nerror: no belts are served",
  ])("is an entry when kubectl prints it alone: %s", (text) => {
    expect(show(readText(text))).toEqual([`- error ${text.split("\n").at(-1)}`]);
  });
});

it("does not fold a bare line into the JSON record before it", () => {
  const record = '{"level":"info","time":"2024-03-05T10:11:12Z","msg":"up"}';
  expect(spans(readText(`${record}\nbelt is loose\n${record}`))).toBe("1 2 3");
});

it("gives a relayed line its own level and writer, and its stack trace", () => {
  const reading = readSample("formats/samples/relayed.log");
  expect(spans(reading)).toBe("1 2-5 6");
  expect(reading.entries.map(({ level }) => LEVELS[level])).toEqual(["info", "error", "info"]);
  expect(reading.entries[1].stream.component).toBe("press-setup");
});

describe("a time with no date", () => {
  it.each([
    ["00:00:12.500 [main] ERROR c.Press - jam", 12_500_000],
    ["[00:00:12 ERR] jam", 12_000_000],
    ["[00:00:12.500] ERROR (7): jam", 12_500_000],
  ])("is read in %s", (line, writtenUs) => {
    const [entry] = readText(line).entries;
    expect(entry).toMatchObject({ writtenUs, timeForm: TimeForm.timeOfDay, level: LevelCode.error });
    expect(messageOf(entry)).toBe("jam");
  });

  it("opens no entry without milliseconds or a level", () => {
    expect(readText("10:11:12 up 3 days, 2 users\n10:12:00 we restarted the node").entries).toEqual([]);
  });
});
