import { describe, expect, it } from "vitest";
import { LevelCode } from "../../model/entry.ts";
import { analyse } from "../../testing/analyse.ts";
import { at, backOff, diagnose, events, every, info, pods } from "../testing/logs.ts";
import { errorText } from "./quote.ts";
import { shorten } from "./shorten.ts";
import { weightOf } from "./weight.ts";

const logs = (target, ...lines) => `$ kubectl logs -n depot ${target}\n${lines.join("\n")}\n`;
const crashing = (...names) => pods(...names.map((name) => [name, "0/1", "CrashLoopBackOff"]));
const first = (...files) => diagnose(...files).findings[0];

describe("last words", () => {
  const TRACE = [
    "2024-06-11 08:00:01 ERROR Startup halted",
    "org.depot.BootException: cannot open the ledger",
    "\tat org.depot.Boot.run(Boot.java:14)",
    "Caused by: java.io.FileNotFoundException: /etc/till/ledger7.db",
    "\tat java.io.File.open(File.java:90)",
    "2024-06-11 08:00:02 INFO Shutting down",
  ];

  it("quote the innermost error with its real values, and give the last ten lines", () => {
    const steps = every(1, 1, 12).map((step) => `2024-06-11 08:00:00 INFO step ${step}`);
    const { findings, messageOf } = analyse({ "a.log": crashing("till-0") + logs("till-0", ...steps, ...TRACE) });
    expect(findings).toMatchObject([{ unknowns: [], rootCause: { kind: "own-error", certainty: "shown" } }]);
    expect(findings[0].title).toMatch(/crash-looping.*FileNotFoundException: \/etc\/till\/ledger7\.db$/);
    expect(findings[0].lastLines.map(messageOf)).toMatchObject({ length: 10, 0: "step 5", 9: "Shutting down" });
  });

  it("come from the previous run, while the present one has yet to fail", () => {
    const paste = logs("till-0", "starting") + logs("till-0 --previous", "starting", "sh: serve: not found");
    expect(first(crashing("till-0") + paste).title).toMatch(/: sh: serve: not found$/);
  });

  it("are not an error that a ready replica logs too", () => {
    const noise = "2024-06-11 08:00:03 ERROR exporter: unknown collector";
    const served = every(1, 4, 8).map((second) => `2024-06-11 08:00:0${second} INFO served`);
    const listed = pods(["till-0", "0/1", "CrashLoopBackOff"], ["till-1", "1/1", "Running"]);
    expect(first(listed + logs("till-0", noise)).title).toContain("unknown collector");
    expect(first(listed + logs("till-0", noise) + logs("till-1", noise, ...served))).toMatchObject({
      title: "till-0 is crash-looping (0 restarts)",
      rootCause: null,
      unknowns: ["Why it ended: its log ends without an error."],
    });
  });

  it("are the line before a panic that only follows from it", () => {
    const panic = "panic: runtime error: invalid memory address or nil pointer dereference";
    const lines = ["2024/06/11 08:00:00 failed to load rates: key is missing", panic, "", "goroutine 1 [running]:"];
    expect(first(lines).rootCause.text).toContain("key is missing");
  });

  it("make one finding of crashes that share an error, to which each one's link still leads", () => {
    const paste = (last) => logs("till-0", "Error: licence expired") + logs("safe-0", `Error: ${last}`);
    const apart = diagnose(crashing("till-0", "safe-0") + paste("no ledger")).findings;
    const [together, ...others] = diagnose(crashing("till-0", "safe-0") + paste("licence expired")).findings;
    expect([apart.length, others.length]).toEqual([2, 0]);
    expect(together.title).toBe("2 pods (till and safe) are crash-looping: licence expired");
    expect([together.id, ...together.aliases]).toEqual(expect.arrayContaining(apart.map(({ id }) => id)));
  });

  it("explain a failed Job and a failed unit", () => {
    const gaveUp = [
      "9s",
      "Warning",
      "BackoffLimitExceeded",
      "job/sweep",
      "Job has reached the specified backoff limit",
    ];
    expect(first(events(gaveUp) + logs("job/sweep", "Error: table tills is locked")).title).toMatch(/is locked$/);
    const unit = [
      'Jun 11 08:00:01 fir-1 containerd[9]: level=fatal msg="invalid plugin config: no runtime named crun"',
      "Jun 11 08:00:01 fir-1 cron[4]: error: invalid crontab",
      "Jun 11 08:00:02 fir-1 systemd[1]: containerd.service: Failed with result 'exit-code'.",
    ];
    expect(first(unit).title).toMatch(/^containerd on node fir-1 failed.*no runtime named crun$/);
  });
});

describe("a paste with an error that no rule knows", () => {
  it.each([
    [logs("till-0", "opening", "ERROR shelf 14 is not calibrated"), /^till-0 logged.*shelf 14 is not calibrated$/],
    ["$ shipit up\nError: chart 2.1 is already installed\n", /^shipit logged.*chart 2\.1 is already installed$/],
    [info(0, "Waiting: the token was rejected, it is for another depot"), /^kubelet on node fir-1.*another depot$/],
    [[0, 9].map((second) => at(second, "input 3 paused", { level: "W" })).join("\n"), /input 3 paused$/],
    ["It broke, and I cannot see why.\n\nsync failed: branch 4.x does not exist\n", /branch 4\.x does not exist$/],
  ])("has it as its verdict: %s", (paste, title) => {
    expect(first(paste)).toMatchObject({ title: expect.stringMatching(title), current: true });
    expect(first(paste).rootCause.kind).toBe("own-error");
  });

  it.each([
    [info(0, "config file not found, using defaults"), info(1, "done: 14 ok, 0 failed")],
    [info(0, '"Started kubelet"'), at(1, "cache is not filled"), info(2, "one"), info(3, "two")],
    ["The till cannot be scaled if its quota is missing."],
  ])("is not one that reports no harm: %s", (...lines) => {
    expect(diagnose(lines).kinds).toEqual([]);
  });

  it("prefers the error that gives a reason to those that follow from it", () => {
    expect(first([at(0, "mkdir /srv/till: read-only file system"), at(1, "exit status 1")]).title).toContain("mkdir");
  });

  it("takes the reason why a pod is not ready from its last line", () => {
    const listed = pods(["till-0", "0/1", "Running"]);
    expect(first(listed + logs("till-0", "INFO ledger not initialized")).rootCause.text).toContain("not initialized");
    expect(first(listed + logs("till-0", "INFO reading the ledger")).rootCause).toBeNull();
  });

  it("joins a symptom to the error that shares its resource, and to no other", () => {
    const denied = (pod) => at(1, `"Hook failed" err="profile is not permitted" pod="depot/${pod}"`);
    const long = every(1, 0, 300).map(() => info(2, "idle"));
    expect(first([backOff(0), denied("till-0"), ...long]).rootCause.text).toContain("profile is not permitted");
    expect(first([backOff(0), denied("safe-0"), ...long]).rootCause).toBeNull();
  });
});

describe("quoting", () => {
  it.each([
    ['"Sync failed" shelf="a" err="rpc error: code = Unknown desc = no till 7"', "Sync failed: no till 7"],
    ['"FailedSync: no till 7" kind="Pod" object="depot/a" count=3', "FailedSync: no till 7"],
    ["\u001b[31mno till\u001b[0m [1m7[0m", "no till 7"],
    ["Traceback (most recent call last):\n  File \"a.py\", line 1\n    go()\nKeyError: 'TILL'", "KeyError: 'TILL'"],
  ])("reads %j", (message, text) => {
    expect(errorText(message)).toBe(text);
  });

  it("keeps the cause and drops the wrapping", () => {
    const wrapping = "while doing one more thing: ".repeat(9);
    expect(shorten(`${wrapping}open /etc/till/key.pem: permission denied`, 60)).toBe(
      "open /etc/till/key.pem: permission denied",
    );
    expect(shorten(`${wrapping}the key is too short, ${"and so on ".repeat(20)}`, 40)).toMatch(
      /^the key is too short.* …$/,
    );
  });

  it("weighs a reason above a failure, and that above its aftermath", () => {
    const weights = ["the key is missing", "it jammed", "exit status 1"].map((text) => weightOf(text, LevelCode.error));
    expect(weights).toEqual([6, 4, 3]);
  });
});
