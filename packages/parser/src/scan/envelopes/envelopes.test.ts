import { describe, expect, it } from "vitest";
import { readSample, readText, show, showTime, spans } from "../lines/testing/read-text.ts";

it.each([
  ["Mar 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  ["Mar  5 10:11:12 quince-2 picker: up", "03-05T10:11:12"],
  ["<30>Mar  5 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  ["Mar 05 10:11:12.000100 quince-2 /usr/bin/picker[77]: up", "03-05T10:11:12.0001"],
  ["déc. 05 10:11:12 quince-2 picker[77]: up", "12-05T10:11:12"],
  ["мар 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  [" 3月 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  ["2024-03-05T10:11:12+0100 quince-2 picker[77]: up", "2024-03-05T09:11:12Z"],
  ["2024-03-05T10:11:12.000100+01:00 quince-2 picker: up", "2024-03-05T09:11:12.0001Z"],
  ["Tue 2024-03-05 10:11:12 CET quince-2 picker.service[77]: up", "2024-03-05T09:11:12Z"],
  ["Tue 2024-03-05 10:11:12 CST quince-2 picker[77]: up", "2024-03-05T10:11:12"],
  ["Tue 2024-03-05 10:11:12 +03 quince-2 picker[77]: up", "2024-03-05T07:11:12Z"],
  ["1709633472.000100 quince-2 picker[77]: up", "2024-03-05T10:11:12.0001Z"],
  ["[   12.500000] quince-2 picker[77]: up", "+12.5"],
  ["[   12.500000 <    0.000100 >] quince-2 picker[77]: up", "+12.5"],
  ['<30>1 2024-03-05T10:11:12Z quince-2 picker 77 - [a b="]"][c] up', "2024-03-05T10:11:12Z"],
  ["三月 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  ["Mar  5 10:11:12 quince-2 daemon.info picker[77]: up", "03-05T10:11:12"],
  ["Mar 05 10:11:12 quince-2 (picker)[77]: up", "03-05T10:11:12"],
  ["- Mar 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  ["    12\tMar 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
  ["\ufffd[31mMar 05 10:11:12 quince-2 picker[77]: up^[[0m", "03-05T10:11:12"],
  ["logs/messages.1:12:Mar 05 10:11:12 quince-2 picker[77]: up", "03-05T10:11:12"],
])("finds the time, host and program in %s", (line, time) => {
  const reading = readText(line);
  expect(show(reading)).toEqual([`${time} info up`]);
  expect(reading.entries[0]?.stream).toMatchObject({ component: "picker", origin: { node: "quince-2" } });
});

it.each([
  "2024-03-05T10:11:12+01:00 Starting server: up",
  "2024-03-05T10:11:12+01:00 INFO main[1]: up",
  "[   12.500000] usb 1-1: new device",
  "Mar 05 10:11:12 picker[77]: up",
  "Mar 05 10:11:12 <my node> picker[77]: up",
  "<30>Mar  5 10:11:12 no tag here",
  "kubelet: I0305 10:11:12.000100      77 server.go:7] up",
  "nce-2 kubelet[77]: I0305 10:11:12.000100      77 server.go:7] cut at the left",
])("finds an entry but no host in %s", (line) => {
  expect(readText(line).entries.map((entry) => entry.stream.origin.node)).toEqual([undefined]);
});

it("reads the lines that follow syslog's note on repeats as their own programs'", () => {
  const text = "Mar  5 10:11:12 quince-2 last message repeated 3 times\nMar  5 10:11:12 quince-2 picker[77]: up";
  expect(readText(text).entries.map((entry) => entry.stream.component)).toEqual(["syslog", "picker"]);
});

it("takes talosctl's prefix for the node", () => {
  const reading = readText("10.2.0.7: kern: warning: [2024-03-05T10:11:12.5Z]: link is down");
  expect(show(reading)).toEqual(["2024-03-05T10:11:12.5Z warning link is down"]);
  expect(reading.entries[0]?.stream.origin).toEqual({ node: "10.2.0.7", component: "kernel" });
});

it("does not guess whether a date has its day or its month first, and says so", () => {
  const reading = readText("03/05/2024 10:11:12 ERROR jam\n03/05/2024 10:11:13 cleared");
  expect(show(reading)).toEqual(["- error jam", "- info cleared"]);
  expect(reading.notices).toEqual([{ line: 1, text: expect.stringContaining("--timestamps") }]);
});

describe("journald", () => {
  const reading = readSample("envelopes/samples/journald-short.log");

  it("joins a block across another program's line", () => {
    expect(spans(reading)).toBe("2-5 4 6-7 9 10");
    expect(reading.entries[0]?.extra?.lines).toEqual([2, 3, 5]);
    expect(reading).toMatchObject({ lines: 10, entryLines: 5, continuationLines: 3, otherLines: 2 });
  });

  it("removes from further lines exactly the width of the envelope", () => {
    expect(reading.entries[2]?.body).toBe("first line\n  second line");
  });

  it("marks the first entry after a boot", () => {
    expect(reading.entries.filter((entry) => entry.extra?.afterBoot).map((entry) => entry.line)).toEqual([9]);
  });

  it("takes the finer or fuller time from inside, and keeps one clock for all programs", () => {
    expect(reading.entries.slice(0, 2).map(showTime)).toEqual(["12-31T23:59:58.25", "2023-12-31T22:59:58.3Z"]);
    expect(new Set(reading.entries.map((entry) => entry.stream.clockKey)).size).toBe(1);
  });

  it("keeps the envelope's time where the inner one disagrees", () => {
    const line = 'Mar 05 10:11:12 quince-2 picker[77]: time="2024-03-01T08:00:00.5Z" level=info msg=replayed';
    expect(show(readText(line))).toEqual(["03-05T10:11:12 info replayed"]);
  });

  it("reads JSON whose message is text, bytes, null or a list, where the inner level wins", () => {
    const json = readSample("envelopes/samples/journald-json.log");
    expect(show(json)).toEqual([
      '2024-03-05T10:11:12.123456Z error "Container runtime network not ready"',
      "2024-03-05T10:11:13Z warning réd",
      expect.stringContaining("export with --all"),
      "2024-03-05T10:12:55Z info one\ntwo",
    ]);
    expect(json.entries.map((entry) => entry.extra?.afterBoot)).toEqual([undefined, undefined, undefined, true]);
  });
});

describe("container runtimes", () => {
  it("joins CRI pieces per stream, at the first one's time, and reads the header of the whole", () => {
    expect(show(readSample("envelopes/samples/cri-split.log"))).toEqual([
      "2024-03-05T10:11:12.1Z error crate is full",
      "2024-03-05T10:11:12.2Z info plain words",
      "2024-03-05T10:11:13.123456Z info never finished",
    ]);
  });

  it("joins docker's pieces that lack a line end", () => {
    expect(show(readSample("envelopes/samples/docker-split.log"))).toEqual([
      "2024-03-05T10:11:12.0002Z warning half and half",
      "2024-03-05T10:11:12.0003Z info ready",
    ]);
  });
});

describe("dmesg", () => {
  it.each([
    ["[ 5120.500000] killed", "+5120.5 info killed"],
    ["<3>[ 5120.500000] killed", "+5120.5 error killed"],
    ["kern  :warn  : [Tue Mar  5 10:11:12 2024] killed", "2024-03-05T10:11:12 warning killed"],
    ["2024-03-05T10:11:12,500000+01:00 killed", "2024-03-05T09:11:12.5Z info killed"],
    ["Mar  5 10:11:12 quince-2 kernel: [ 5120.500000] killed", "03-05T10:11:12 info killed"],
  ])("reads %s", (line, expected) => {
    const reading = readText(line);
    expect(show(reading)).toEqual([expected]);
    expect(reading.entries[0]?.stream.component).toBe("kernel");
  });

  it("counts on from the minute that -H names", () => {
    const { entries } = readSample("envelopes/samples/dmesg-human.log");
    expect(entries.map(showTime)).toEqual(["03-05T10:11:00", "03-05T10:11:00.25", "03-05T10:11:01.25001"]);
  });
});

describe("prefixes that name a container", () => {
  it("reads kubectl's, with timestamps inside", () => {
    const reading = readText("[pod/press-0/press] 2024-03-05T10:11:12.000000000Z E0305 10:11:12.000000 1 a.go:1] jam");
    expect(show(reading)).toEqual(["2024-03-05T10:11:12Z error jam"]);
    expect(reading.entries[0]?.stream).toMatchObject({ component: "press", origin: { pod: "press-0" } });
    expect([...reading.formats.keys()]).toEqual(["kubectl prefix + timestamp + klog"]);
  });

  it("reads stern's, and joins each pod's lines apart", () => {
    const reading = readSample("envelopes/samples/stern.log");
    expect(spans(reading)).toBe("3-5 4");
    expect(reading.entries.map((entry) => entry.stream.origin.pod)).toEqual(["press-0", "scale-6d5f7c9b8-x2x7q"]);
  });

  it("reads stern's namespace", () => {
    const { entries } = readText("kube-system press-0 press I0305 10:11:12.000000 1 a.go:1] up");
    expect(entries[0]?.stream.origin).toEqual({ namespace: "kube-system", pod: "press-0", container: "press" });
  });

  it("takes no words of a sentence for a pod", () => {
    expect(readText("kube-proxy keeps restarting on this node").entries).toEqual([]);
  });
});

it("takes the word before a node's program for its host, with no process id", () => {
  const { entries } = readText("2024-03-05T10:11:12.000100+00:00 quince systemd: Started the kubelet.");
  expect(entries[0]?.stream).toMatchObject({ component: "systemd", origin: { node: "quince" } });
});

it.each([
  ['{container="press", namespace="mill", pod="press-0"}  ', { namespace: "mill", pod: "press-0", container: "press" }],
  ["{}", {}],
  [`kube-scheduler-${"3f".repeat(16)}`, { component: "kube-scheduler" }],
])("reads the line behind a log service's %s", (sender, origin) => {
  const reading = readText(`2024-03-05T11:11:12+01:00 ${sender} level=error msg=jammed`);
  expect(show(reading)).toEqual(["2024-03-05T10:11:12Z error jammed"]);
  expect(reading.entries[0]?.stream.origin).toMatchObject(origin);
});

it("keeps apart Docker's lines that lost their line ends, if they are seconds apart", () => {
  const lines = [12, 19].map((second) => `{"log":"up","stream":"stdout","time":"2024-03-05T10:11:${second}Z"}`);
  expect(spans(readText(lines.join("\n")))).toBe("1 2");
});

it("reads minikube's sections whether or not their lines start with a star", () => {
  expect(show(readSample("layouts/samples/minikube-1.12.txt")).slice(1)).toEqual([
    expect.stringContaining('"Starting: Starting kubelet." kind="Node" object="quince"'),
    "2020-11-03T09:01:00.123456 warning etcdserver: slow read",
    "11-03T09:02:02 info Started the kubelet.",
    "11-03T09:02:03.0001 error no network",
  ]);
});
