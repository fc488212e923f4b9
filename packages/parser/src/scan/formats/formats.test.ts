import { describe, expect, it } from "vitest";
import { readSample, readText, show, spans } from "../lines/testing/read-text.ts";

describe("klog", () => {
  it("keeps blocks, and the pairs after them, in their entry", () => {
    const reading = readSample("formats/samples/klog-1.30-blocks.log");
    expect(spans(reading)).toBe("5 6-12 13");
    expect(reading.entries.map((entry) => entry.site)).toEqual([
      "kubelet.go:2447",
      "prober.go:107",
      "pod_workers.go:1301",
    ]);
  });

  it("joins Trace steps, a command's output and a goroutine dump to the line before them", () => {
    expect(spans(readSample("formats/samples/klog-1.18-classic.log"))).toBe("1-2 3-5 6-9");
  });

  it("takes a JSON line with no verbosity for an error, and guesses where it has both verbosity and an error", () => {
    const reading = readSample("formats/samples/klog-json.log");
    expect(show(reading)).toEqual([
      '2024-03-05T10:11:12.123456Z info "SyncLoop ADD" source="api" pods=["orchard/press-0"]',
      '2024-03-05T10:11:13.0005Z error "Error syncing pod, skipping" pod="orchard/press-0" err="no space left"',
      '2024-03-05T10:11:14.25Z warning "Lease renewed late" err="timeout"',
    ]);
    expect(reading.entries.map((entry) => entry.extra?.levelInferred)).toEqual([undefined, undefined, true]);
  });
});

it("reads zap's JSON and console encoders", () => {
  const reading = readSample("formats/samples/zap.log");
  expect(show(reading)).toEqual([
    '2024-03-05T10:11:12.123Z warning "apply request took too long" took="412ms"',
    '2024-03-05T10:11:13.5Z error "Reconciler error" logger="press"',
    '2024-03-05T09:11:14.123Z error problem running manager\t{"error": "EOF"}\nmain.main\n\t/workspace/main.go:88',
    "2024-03-05T10:11:15Z info setup\tstarting manager",
  ]);
  expect(reading.entries.map((entry) => entry.site)).toEqual(["util.go:170", "", "main.go:88", ""]);
});

it("reads logfmt in any order of keys, and klog inside its message", () => {
  const reading = readSample("formats/samples/logfmt.log");
  expect(show(reading)).toEqual([
    '2024-03-05T10:11:12.123456Z error "failed to pull image" ref="orchard/press:2"',
    '2024-03-05T10:11:13.5Z warning "Append failed" err="out of bounds"',
    "2024-03-05T09:11:14Z info ready",
    '2024-03-05T10:11:15.0001 error "Container runtime network not ready"',
  ]);
  expect(reading.entries[3]?.stream.component).toBe("kubelet");
});

describe("stack traces", () => {
  const path = "formats/samples/stack-traces.log";

  it("belong to the error before them, and are otherwise entries at the time of the line before", () => {
    const reading = readSample(path);
    expect(spans(reading)).toBe("1-5 6 7-10 11 12-17");
    expect(show(reading)[2]).toMatch(/^2024-03-05T10:11:13.002 error Traceback/);
    expect(show(reading)[4]).toMatch(/^2024-03-05T10:11:14 fatal panic: /);
  });

  it("stay whole with an envelope on each line", () => {
    const lines = ["panic: oh", "", "goroutine 1 [running]:", "main.main()", "\t/main.go:3 +0x1", "restarting"];
    const text = lines.map((line) => `2024-03-05T10:11:12.000000001Z ${line}`).join("\n");
    expect(spans(readText(text))).toBe("1-5 6");
  });
});

it.each([
  ["I20240305 10:11:12.000100  7 main.cc:9] up", "2024-03-05T10:11:12.0001 info up"],
  ["2024-03-05 10:11:12.000100 W | etcdserver: slow", "2024-03-05T10:11:12.0001 warning etcdserver: slow"],
  ["2024-03-05T10:11:12Z [error] no route", "2024-03-05T10:11:12Z error no route"],
  ["2024-03-05 10:11:12.5  WARN 1 --- [main] c.Press : low", "2024-03-05T10:11:12.5 warning low"],
  ["2024-03-05 10:11:12,5 - press - ERROR - jam", "2024-03-05T10:11:12.5 error jam"],
  ["2024/03/05 10:11:12 [warn] 7#7: slow upstream", "2024-03-05T10:11:12 warning slow upstream"],
  ["2024/03/05 10:11:12 no error here", "2024-03-05T10:11:12 info no error here"],
  ["[2024-03-05T10:11:12,5][WARN ][o.e.Node] full", "2024-03-05T10:11:12.5 warning full"],
  ["[2024/03/05 10:11:12] [ warn] [engine] retry", "2024-03-05T10:11:12 warning [engine] retry"],
  ["[2024-03-05 10:11:12 +0100] [7] [CRITICAL] TIMEOUT", "2024-03-05T09:11:12Z fatal TIMEOUT"],
  ["[Tue Mar 05 10:11:12.5 2024] [core:error] denied", "2024-03-05T10:11:12.5 error denied"],
  ["2024-03-05 10:11:12.5 UTC [7] FATAL:  no role", "2024-03-05T10:11:12.5Z fatal no role"],
  ["2024-03-05T10:11:12.5Z|00007|bridge|WARN|no port", "2024-03-05T10:11:12.5Z warning 00007|bridge|WARN|no port"],
  ["1:M 05 Mar 2024 10:11:12.5 # Replica lost", "2024-03-05T10:11:12.5 warning Replica lost"],
  ["05-Mar-2024 10:11:12.5 SEVERE [main] no port", "2024-03-05T10:11:12.5 error [main] no port"],
  ["1:M 05 Mar 10:11:12.5 # Replica lost", "03-05T10:11:12.5 warning Replica lost"],
  ["ERROR [main] 2024-03-05 10:11:12,5 no seed", "2024-03-05T10:11:12.5 error no seed"],
  ["[ERROR] 2024-03-05 10:11:12 no seed", "2024-03-05T10:11:12 error no seed"],
  ["E, [2024-03-05T10:11:12.5 #7] ERROR -- : jam", "2024-03-05T10:11:12.5 error : jam"],
  ["WARN[0003] no cgroup", "- warning no cgroup"],
  ["ERROR:root:jam", "- error jam"],
  ["2024-03-05T10:11:12.500000000Z 11:11:12,499 WARN  [c.Press] (main) low", "2024-03-05T10:11:12.5Z warning low"],
  ['{"started_at":1709633472500,"path":"/"}', '2024-03-05T10:11:12.5Z info started_at="1709633472500" path="/"'],
  ['{"created":1,"msg":"up","ts":1709633472,"level":"info"}', '2024-03-05T10:11:12Z info "up" created="1"'],
  [
    '{"instant":{"epochSecond":1709633472,"nanoOfSecond":5000000},"level":"WARN"}',
    '2024-03-05T10:11:12.005Z warning instant="{"epochSecond":1709633472,"nanoOfSecond":5000000}"',
  ],
  [
    '{"start_time":"2024-03-05T10:11:12Z","method":"GET","response_code":503}',
    '2024-03-05T10:11:12Z error start_time="2024-03-05T10:11:12Z" method="GET" response_code="503"',
  ],
  ["2024/03/05 10:11:12 [INFO] 2024/03/05 10:11:12 [ERROR] jam", "2024-03-05T10:11:12 error jam"],
  ['time="2024-03-05T10:11:12Z" level=info msg="2024-03-05 10:11:12 ERROR jam"', "2024-03-05T10:11:12Z error jam"],
  ["INFO press: E0305 10:11:12.000100 1 belt.go:7] jam", "03-05T10:11:12.0001 error jam"],
  ['{"level":50,"time":1709633472500,"msg":"jam"}', "2024-03-05T10:11:12.5Z error jam"],
  [
    '{"@timestamp": "2024-03-05T10:11:12Z", "message": "jam", "severity": "WARNING"}',
    "2024-03-05T10:11:12Z warning jam",
  ],
  ['{"level":"error","ts":"2024-03-05T10:11:12Z","msg":"cut sh', "2024-03-05T10:11:12Z error cut sh"],
])("reads %s", (line, expected) => {
  expect(show(readText(line))).toEqual([expected]);
});

it("takes a request that the server failed for an error", () => {
  const line = (status: number) => `10.2.0.7 - - [05/Mar/2024:10:11:12 +0100] "GET / HTTP/1.1" ${status} 157`;
  expect(show(readText(`${line(404)}\n${line(502)}`))).toEqual([
    `2024-03-05T09:11:12Z info ${line(404)}`,
    `2024-03-05T09:11:12Z error ${line(502)}`,
  ]);
});

it("takes glog's complaint about early logging for no error", () => {
  const line = "ERROR: logging before flag.Parse: I0305 10:11:12.000100       1 main.go:7] up";
  expect(show(readText(line))).toEqual(["03-05T10:11:12.0001 info up"]);
});

it.each([
  ['[press-x2x7q] time="2024-03-05T10:11:12Z" level=error msg="jammed"', "2024-03-05T10:11:12Z"],
  ['press-1  | {"level":"error","ts":"2024-03-05T10:11:12Z","msg":"jammed"}', "2024-03-05T10:11:12Z"],
  ["Tue, Mar 5 2024 1:11:12 pm\tERROR jammed", "2024-03-05T13:11:12"],
  ["Mar 5, 2024 @ 10:11:12.500\tERROR jammed", "2024-03-05T10:11:12.5"],
])("reads a line as a viewer shows it: %s", (line, time) => {
  expect(show(readText(line))).toEqual([`${time} error jammed`]);
});

it("keeps klog lines that lost all before their call site", () => {
  expect(readText('press.go:7] "Jammed"\npress.go:9] "Cleared"').entries).toHaveLength(2);
});
