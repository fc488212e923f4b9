import { describe, expect, test } from "vitest";
import { isoTime, MINUTE_US, timeBaseOf } from "../../model/time.ts";
import { scanTexts } from "../../testing/scan-texts.ts";
import { correctionFor } from "./corrections.ts";
import { resolveClocks } from "./index.ts";

const us = (iso) => Date.parse(iso) * 1000;
const klog = (stamp, message = "Syncing") => `I${stamp}.000100     812 kubelet.go:77] ${message}`;
const journal = (stamp, message = "Syncing", tag = "kubelet[812]", host = "ash-1") =>
  `${stamp} ${host} ${tag}: ${message}`;

function read(files, { corrections = [], now = "2026-12-20T00:00Z", modified = undefined } = {}) {
  const { table } = scanTexts(
    Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, lines.join("\n")])),
  );
  if (modified) table.files[0].modifiedUs = us(modified);
  const { timeUs, clocks } = resolveClocks({ table, corrections, nowUs: us(now) });
  const times = [...timeUs].map((time) => isoTime(time)?.slice(0, 19) ?? timeBaseOf(time));
  const guess = (about, entry = 0) => clocks[table.stream[entry]].guesses.find((item) => item.about === about);
  return { timeUs, times, guess };
}

describe("the year", () => {
  test("comes from a date in a message that agrees with its header", () => {
    const { times, guess } = read({
      a: [klog("0309 10:00:00"), klog("0309 10:00:05", "Seen at 2021-03-09T10:00:05Z")],
    });
    expect(times[0]).toBe("2021-03-09T10:00:00");
    expect(guess("year")).toMatchObject({ value: "2021", basis: "content", at: { fileId: 1, line: 2 } });
  });

  test("comes from a sibling file, across New Year", () => {
    const { times, guess } = read({ a: [klog("1231 23:58:00")], b: ["2022-01-01T00:01:00Z ready"] });
    expect(times[0]).toBe("2021-12-31T23:58:00");
    expect(guess("year").basis).toBe("sibling");
  });

  test("comes from a time-based UID, unless a lone one is months away", () => {
    const message = "Adding pod 3f1c8000-9a3b-11e7-8b4e-0a1b2c3d4e5f";
    expect(read({ a: [klog("0916 10:00:00", message)] }).times).toEqual(["2017-09-16T10:00:00"]);
    expect(read({ a: [klog("0316 10:00:00", message)] }).guess("year").basis).toBe("assumed");
  });

  test("is otherwise the latest that puts nothing after the file's date, or the import", () => {
    const files = { a: [klog("1228 10:00:00")] };
    expect(read(files).times).toEqual(["2025-12-28T10:00:00"]);
    expect(read(files, { modified: "2020-01-05T00:00Z" }).times).toEqual(["2019-12-28T10:00:00"]);
    expect(read(files, { modified: "1980-01-01T00:00Z" }).times).toEqual(["2025-12-28T10:00:00"]);
  });

  test("is one for files on either side of today's date", () => {
    const { times } = read({ a: [klog("1218 10:00:00")], b: [klog("1224 10:00:00")] });
    expect(times).toEqual(["2025-12-18T10:00:00", "2025-12-24T10:00:00"]);
  });

  test("is a leap year for a log with 29 February, and March follows 28 February in others", () => {
    expect(read({ a: [klog("0229 10:00:00")] }).times).toEqual(["2024-02-29T10:00:00"]);
    const { times } = read({ a: [klog("0228 23:59:59"), klog("0301 00:00:01")] });
    expect(times).toEqual(["2026-02-28T23:59:59", "2026-03-01T00:00:01"]);
  });

  test("turns at New Year, with stragglers, and newest first too", () => {
    const lines = ["1231 23:59:50", "1231 23:59:58", "0101 00:00:00", "1231 23:59:59", "0101 00:00:02"].map((s) =>
      klog(s),
    );
    const years = (order) =>
      read({ a: order }, { corrections: [{ year: 2022 }] }).times.map((time) => time.slice(0, 4));
    expect(years(lines)).toEqual(["2022", "2022", "2023", "2022", "2023"]);
    expect(years(lines.toReversed())).toEqual(["2023", "2022", "2023", "2022", "2022"]);
  });
});

describe("the zone", () => {
  const hinted = journal("Mar 09 18:00:05", "Observed at 2025-03-09 18:00:05.2 +0800 CST");

  test("comes from a line that gives its own moment again", () => {
    const { times, guess } = read({ a: [hinted] });
    expect(times).toEqual(["2025-03-09T10:00:05"]);
    expect(guess("zone")).toMatchObject({ value: "+08:00", basis: "content" });
  });

  test("comes from the programs in a journal that give a zone, for those that give none", () => {
    const zoned = journal("Mar 09 18:00:05", 'time="2025-03-09T10:00:05.2Z" level=info msg="Pulled"', "containerd[9]");
    expect(read({ a: [zoned, journal("Mar 09 18:00:06")] }).times).toEqual([
      "2025-03-09T10:00:05",
      "2025-03-09T10:00:06",
    ]);
  });

  test("follows a change of daylight saving that the log shows", () => {
    const { times } = read({
      a: [
        journal("Mar 29 12:00:00", "Observed at 2025-03-29T12:00:00+01:00"),
        journal("Mar 30 01:59:00"),
        journal("Mar 30 03:01:00"),
        journal("Mar 30 12:00:00", "Observed at 2025-03-30T12:00:00+02:00"),
      ],
    });
    expect(times.slice(1, 3)).toEqual(["2025-03-30T00:59:00", "2025-03-30T01:01:00"]);
  });

  test("is not taken from something that is due in an hour, nor from one date that is roughly hours away", () => {
    for (const message of ["Token expires at 2025-03-09T11:00:00Z", "Created 2025-03-09T07:58:40Z"]) {
      expect(read({ a: [klog("0309 10:00:00", message)] }).times).toEqual(["2025-03-09T10:00:00"]);
    }
  });

  test("comes from the date in a line that shows its own time of day, not from one that is backdated", () => {
    const message = "Loaded cert (2025-03-09 09:00:00 +0000 UTC to 2026-03-09, now=2025-03-09 10:00:00.0002 +0000 UTC)";
    expect(read({ a: [klog("0309 10:00:00", message)] }).times).toEqual(["2025-03-09T10:00:00"]);
  });

  test.each([
    ["does not move a log away from the others", "10", "2025-03-09T10:00:00"],
    ["moves a log towards the others", "09", "2025-03-09T09:00:00"],
  ])("from one date that is exactly an hour off %s", (_, hour, time) => {
    const a = [klog("0309 10:00:00", "Issued 2025-03-09T09:00:00Z"), klog("0309 10:05:00")];
    const b = [`2025-03-09T${hour}:01:00Z opened`, `2025-03-09T${hour}:20:00Z closed`];
    expect(read({ a, b }).times[0]).toBe(time);
  });

  test("is shared with the node's other journals, and not with its containers", () => {
    const { times } = read({
      "kubelet.log": [hinted, journal("Mar 09 18:30:00")],
      "sshd.log": [journal("Mar 09 18:10:00", "Accepted key", "sshd[4]")],
      "pods/shop_cart-0_5d0c6f3e-1b7a-4c1d-9e2f-7a8b9c0d1e2f/app/0.log": [klog("0309 18:10:00", "Serving")],
    });
    expect(times.slice(2)).toEqual(["2025-03-09T10:10:00", "2025-03-09T18:10:00"]);
  });

  test("comes from lines that another file holds in UTC", () => {
    const words = ["alpha", "beta", "gamma"];
    const { times, guess } = read({
      a: words.map((word, at) => journal(`Mar 09 05:00:0${at}`, `Loaded ${word}`)),
      b: words.map((word, at) => journal(`2025-03-09T10:00:0${at}+0000`, `Loaded ${word}`)),
    });
    expect(times.slice(0, 3)).toEqual(times.slice(3));
    expect(guess("zone")).toMatchObject({ value: "-05:00", basis: "sibling" });
  });

  test("lets a kubelet in local time meet the logs of the containers that it started", () => {
    const pods = ["cart-0", "cart-1", "cart-2"];
    const logs = pods.map((pod, at) => [
      `pods/shop_${pod}_5d0c6f3e-1b7a-4c1d-9e2f-7a8b9c0d1e2${at}/app/0.log`,
      [`2025-03-09T10:${at}0:04.5Z stdout F listening`],
    ]);
    const kubelet = pods.map((pod, at) => klog(`0309 12:${at}0:00`, `"SyncLoop ADD" pods=["shop/${pod}"]`));
    expect(read({ "kubelet.log": kubelet, ...Object.fromEntries(logs) }).times[0]).toBe("2025-03-09T10:00:00");
  });

  test("lets one container move a kubelet that lies apart from it, but only by whole hours", () => {
    const container = {
      "pods/shop_cart-0_5d0c6f3e-1b7a-4c1d-9e2f-7a8b9c0d1e2f/app/0.log": ["2024-12-31T23:59:59.5Z stdout F up"],
    };
    const first = (stamp) =>
      read({ "kubelet.log": [klog(stamp, '"SyncLoop ADD" pods=["shop/cart-0"]')], ...container }).times[0];
    expect(first("0101 07:59:58")).toBe("2024-12-31T23:59:58");
    expect(first("0101 05:29:58")).toBe("2025-01-01T05:29:58");
  });

  test("comes from a log of the same node that starts and ends at the same minutes", () => {
    const runtime = ["10:07:10", "10:49:30"].map((time) =>
      journal(`2025-03-09T${time}+0000`, "Pulled", "containerd[9]"),
    );
    const first = (from, to) => read({ a: [journal(`Mar 09 ${from}`), journal(`Mar 09 ${to}`)], b: runtime }).times[0];
    expect(first("13:07:20", "13:49:31")).toBe("2025-03-09T10:07:20");
    expect(first("13:07:20", "13:30:00")).toBe("2025-03-09T13:07:20");
  });

  test("lines up a section written on another machine with the sections that begin during it", () => {
    const etcd = (id, time) => [`==> etcd [${id}] <==`, `{"level":"info","ts":"2025-03-09T${time}.5Z","msg":"${id}"}`];
    const start = ["==> Last Start <==", klog("0309 05:00:00"), klog("0309 05:01:30")];
    const { times } = read({ a: [...start, ...etcd("0a1b2c3d4e5f", "10:00:40"), ...etcd("5f4e3d2c1b0a", "10:01:10")] });
    expect(times[0]).toBe("2025-03-09T10:00:00");
  });

  test("stays UTC for logs that simply cover different hours", () => {
    const { times, guess } = read({
      a: [klog("0309 13:00:00"), klog("0309 13:59:59")],
      b: ["2025-03-09T10:00:00Z ready", "2025-03-09T10:59:59Z done"],
    });
    expect(times[0]).toBe("2025-03-09T13:00:00");
    expect(guess("zone")).toMatchObject({ value: "UTC", basis: "assumed" });
  });
});

describe("corrections", () => {
  test("win over the evidence, in the files that they name", () => {
    const line = klog("0309 10:00:05", "Seen at 2021-03-09T10:00:05Z");
    const corrections = [{ file: "a.log", year: 2019, zone: "+01:00", offsetUs: -MINUTE_US }];
    const { times, guess } = read({ "x/a.log": [line], "x/ba.log": [line] }, { corrections });
    expect(times).toEqual(["2019-03-09T08:59:05", "2021-03-09T10:00:05"]);
    expect(guess("offset")).toMatchObject({ value: "-1m", basis: "user" });
  });

  test("follow daylight saving, through the hour that is repeated", () => {
    const lines = ["01:50", "02:10", "02:50", "02:10", "02:50", "03:10"].map((time) => klog(`1026 ${time}:00`));
    const { times } = read({ a: lines }, { corrections: [{ year: 2025, zone: "Europe/Berlin" }] });
    expect(times.map((time) => time.slice(11, 16))).toEqual(["23:50", "00:10", "00:50", "01:10", "01:50", "02:10"]);
  });

  test("merge, the later winning", () => {
    const corrections = [
      { year: 2020, node: "ash-1" },
      { file: "a", year: 2021 },
      { stream: "other", year: 2022 },
    ];
    expect(correctionFor(corrections, { name: "a" }, { key: "own" })).toEqual({ year: 2021, node: "ash-1" });
  });
});

describe("times with no wall clock", () => {
  const words = ["link is up", "entered forwarding state", "link is down"];
  const dmesg = words.map((word, at) => `[  10${at}.000000] eth0: ${word}`);
  const events = [
    "LAST SEEN   TYPE      REASON    OBJECT       MESSAGE",
    "5m          Warning   BackOff   pod/cart-0   Back-off restarting failed container",
  ];

  test("stay relative beside an unrelated file", () => {
    expect(read({ dmesg, events, b: ["2025-03-09T10:00:00Z ready"] }).times.slice(2, 4)).toEqual(["uptime", "age"]);
  });

  test("are anchored by a user", () => {
    const { times } = read({ dmesg, events }, { corrections: [{ anchor: "2025-03-09T11:00:00+01:00" }] });
    expect([times[0], times[3]]).toEqual(["2025-03-09T10:01:40", "2025-03-09T09:55:00"]);
  });

  test("are anchored by the same kernel lines in a journal", () => {
    const kernel = words.map((word, at) => journal(`2025-03-09T10:00:0${at}+0000`, `eth0: ${word}`, "kernel"));
    const { times, guess } = read({ dmesg, kernel });
    expect(times.slice(0, 3)).toEqual(times.slice(3));
    expect(guess("anchor").basis).toBe("sibling");
  });

  test("are taken from a neighbour in the same file, if there is one", () => {
    const untimed = ["==> coredns [0a1b2c3d4e5f] <==", "[INFO] plugin/reload: Running configuration"];
    const { times } = read({ a: ["2025-03-09T10:00:00Z ready", ...untimed], b: untimed });
    expect(times.slice(1)).toEqual(["2025-03-09T10:00:00", "untimed"]);
  });

  test("count back from the latest time in the same file", () => {
    const { times, guess } = read({ a: ["2025-03-09T10:00:00Z ready", "$ kubectl get events", ...events] });
    expect(times[1]).toBe("2025-03-09T09:55:00");
    expect(guess("anchor", 1).evidence).toContain("line 1");
  });
});

test("a whole second does not sort ahead of the finer time before it", () => {
  const lines = [
    "2025-03-09T10:00:07.5Z a",
    "2025-03-09T10:00:07Z b",
    "2025-03-09T10:00:06Z c",
    "2025-03-09T10:00:09Z d",
  ];
  const { timeUs } = read({ a: [...lines, "2025-03-09T10:00:10Z e", "2025-03-09T10:00:11Z f"] });
  expect([...timeUs.slice(0, 3)].map((time) => time - us("2025-03-09T10:00Z"))).toEqual([7.5e6, 7.5e6, 6e6]);
});

test("uptimes of a later boot come after those of the boot before", () => {
  const line = (uptime) => journal(`[  ${uptime}.000000]`);
  const { timeUs } = read({ a: [line(50), line(60), line(70), `-- Boot ${"b".repeat(32)} --`, line(2)] });
  expect([...timeUs].map((time) => (time - timeUs[0]) / 1e6)).toEqual([0, 10, 20, 22]);
});

describe("a container's previous log, saved without timestamps", () => {
  const line = (time, message) => `2024-06-11 ${time}.120  INFO 1 --- [main] depot.Till : ${message}`;
  const current = [`2024-06-11T08:05:00.121000000Z ${line("17:05:00", "Starting again")}`];
  const startOf = (time) =>
    read({ "logs/till.previous.log": [line(time, "Starting")], "logs/till.log": current }).times[0];

  test("takes the zone in which it ends as the next run begins", () => {
    expect(startOf("17:02:00")).toBe("2024-06-11T08:02:00");
  });

  test.each(["08:02:00", "03:00:00"])("stays in UTC at %s, which is before the next run", (time) => {
    expect(startOf(time)).toBe(`2024-06-11T${time}`);
  });
});

describe("systemctl status", () => {
  const lastLineOf = (zone, time) =>
    read({
      "till.log": ["2024-06-11T08:05:00.121000000Z sold an item"],
      "kubelet.txt": [
        "● kubelet.service - Kubernetes Kubelet",
        "     Loaded: loaded (/etc/systemd/system/kubelet.service; enabled)",
        `     Active: active (running) since Mon 2024-06-10 10:00:00 ${zone}; 1 day ago`,
        "",
        journal(`Jun 11 ${time}`),
      ],
    }).times.at(-1);

  test("with an ambiguous zone ends with the other logs", () => {
    expect(lastLineOf("CST", "16:07:00")).toBe("2024-06-11T08:07:00");
  });

  test("stays where it is if it names UTC, or if no zone fits", () => {
    expect(lastLineOf("UTC", "16:07:00")).toBe("2024-06-11T16:07:00");
    expect(lastLineOf("CST", "16:25:00")).toBe("2024-06-11T16:25:00");
  });
});
