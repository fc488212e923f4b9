import { describe, expect, it } from "vitest";
import { messageOf, readSample, readText, show, showTime, spans } from "./testing/read-text.ts";

const klog = (second: number, message = "up") => `I0305 10:11:${second}.000000       1 main.go:7] ${message}`;
const read = (...lines: string[]) => readText(lines.join("\n"));

describe("a line with no header", () => {
  it("continues an entry when the log resumes after it", () => {
    expect(spans(read("title", klog(10), "more", "", klog(11), "Any ideas?"))).toBe("2-3 5");
  });

  it.each(["```", "ops@quince-2:~$ uptime", "[...]"])("continues none across %s", (between) => {
    expect(spans(read(klog(10), "words", between, "words", klog(11)))).toBe("1 5");
  });

  it("continues the last entry only if it is indented or inside a quote", () => {
    expect(spans(read(klog(10), "  indented", "words", "  indented"))).toBe("1-2");
    expect(spans(read(klog(10, 'ran "a'), 'b"', "words"))).toBe("1-2");
  });

  it("is an entry if it is a program's last error", () => {
    expect(show(read(klog(10), "Error: no route"))[1]).toBe("03-05T10:11:10 error Error: no route");
  });

  it("is no entry if it is a title in capitals", () => {
    expect(spans(read("ERROR LOG", klog(10)))).toBe("2");
  });
});

describe("a file with no timestamps", () => {
  it("has an entry on each line if a program wrote it", () => {
    expect(show(readSample("formats/samples/no-timestamps.log"))).toEqual([
      "- info Starting the press",
      "- info listening on :8080",
      "- error upstream refused the connection",
      "- info shutting down",
    ]);
  });

  it("is a log if its name says so", () => {
    expect(spans(readText("apples\npears", "press.log"))).toBe("1 2");
  });

  it.each([
    ["notes.txt", "We met on Tuesday.\nNobody knew why it broke."],
    ["settings.log", "replicas: 2\nimage:\n  tag: latest"],
  ])("has no entries if it is prose or configuration: %s", (name, text) => {
    expect(readText(text, name)).toMatchObject({ entries: [], entryLines: 0, continuationLines: 0 });
  });

  it("loses no line when it is longer than what the reader holds back", () => {
    expect(readText("tick\n".repeat(25_000), "press.log").entryLines).toBe(25_000);
  });
});

describe("a paste", () => {
  it("is read through fences, tags and quoting, and mended where it was wrapped", () => {
    const reading = readSample("lines/samples/bug-report.md");
    expect(spans(reading)).toBe("3-4 6 10-12 14");
    expect(reading.entries.map(messageOf)).toEqual([
      '"command failed" err="failed to run Kubelet: no such host"',
      "kubelet.service: Failed with result 'exit-code'.",
      '"Probe failed" output=<\n\ttimed out\n >',
      "slow",
    ]);
  });

  it("is mended where a terminal cut through words", () => {
    const message = `"Failed" err="${"unreachable".repeat(16)}"`;
    expect(read(...klog(10, message).match(/.{1,80}/g)!).entries.map(messageOf)).toEqual([message]);
  });

  it.each(["    ", "\t"])("may be indented as a whole", (pad) => {
    const lines = [`Mar 05 10:11:09 quince-2 systemd[1]: up`, klog(10, '"Read" text=<'), "\tx", " >", klog(11)];
    expect(spans(read(...lines.map((line) => pad + line)))).toBe("1 2-4 5");
  });

  it("may have spaces at the ends of its lines", () => {
    const lines = [klog(10, '"Read" text=<'), "\tx", " > a=1", "panic: oh", "goroutine 1 [running]:", "main.main()"];
    expect(show(read(...lines.map((line) => `${line}  `)))).toEqual(show(read(...lines)));
  });

  it("loses its colour codes, NULs and no-break spaces", () => {
    const line = `\0\0\x1b[1;31m${klog(10).replace("  ", "\u00a0\u00a0")}\x1b[0m`;
    expect(show(read(line))).toEqual(["03-05T10:11:10 info up"]);
  });

  it("gets a notice if its newest line comes first", () => {
    expect(read(klog(12), klog(11), klog(10)).notices).toEqual([
      { line: null, text: expect.stringContaining("newest") },
    ]);
    expect(read(klog(10), klog(11), klog(12)).notices).toEqual([]);
  });

  it("gets a notice if a pager cut its lines", () => {
    const line = `${"Mar 05 10:11:09 quince-2 picker[77]: ".padEnd(99, "x")}>`;
    expect(read(line, line).notices).toEqual([{ line: 2, text: expect.stringContaining("--no-pager") }]);
  });
});

describe("sections", () => {
  const pods = (...lines: string[]) => read(...lines).entries.map((entry) => entry.stream.origin.pod);

  it("have clocks of their own", () => {
    const [first, second] = read("==> Last Start <==", klog(10), "==> kubelet <==", klog(11)).entries;
    expect(first?.stream.clockKey).not.toBe(second?.stream.clockKey);
  });

  it("end with the code block that their prompt is in", () => {
    expect(pods("```", "$ kubectl logs press-0", klog(10), "```", "```", klog(11), "```")).toEqual([
      "press-0",
      undefined,
    ]);
  });

  it("go on past a command that a container printed", () => {
    const heading = "==== START logs for container press of pod orchard/press-0 ====";
    expect(pods(heading, klog(10), "kubectl get pods", klog(11))).toEqual(["press-0", "press-0"]);
  });
});

describe("clock hints", () => {
  const hints = (...lines: string[]) =>
    read(...lines).clockHints.map((hint) => showTime({ writtenUs: hint.otherUs, timeForm: hint.otherForm }));

  it("come from a date in a message that is near its own header", () => {
    const message = "No retries permitted until 2024-03-05 10:13:10 +0800 CST";
    expect(hints(klog(10, message))).toEqual(["2024-03-05T02:13:10Z"]);
  });

  it("come from any line of a message", () => {
    expect(hints(klog(10, '"Expired" err="current'), 'time 2024-03-05T10:11:10+02:00"')).toEqual([
      "2024-03-05T08:11:10Z",
    ]);
  });

  it("give only the year for a date that is hours away, and nothing for one that is days away", () => {
    expect(hints(klog(10, "started 2024-03-05T04:00:00Z"))).toEqual(["2024-03-05T10:11:10"]);
    expect(hints(klog(10, "expired 2023-06-01T10:11:10Z"))).toEqual([]);
  });

  it("come from the dates that journalctl and klog print above a log, across New Year", () => {
    expect(hints("-- Logs begin at Mon 2023-11-06 08:00:00 CET. --", klog(10))).toEqual(["2024-03-05T09:11:10Z"]);
    expect(hints("Log file created at: 2024/03/05 10:00:00", klog(10))).toEqual(["2024-03-05T10:11:10"]);
  });

  it("stay few however long the log is", () => {
    const line = 'Mar 05 10:11:12 quince-2 containerd[804]: time="2024-03-05T09:11:12Z" level=info msg=up';
    expect(hints(...Array(1000).fill(line))).toEqual(Array(4).fill("2024-03-05T09:11:12Z"));
  });
});
