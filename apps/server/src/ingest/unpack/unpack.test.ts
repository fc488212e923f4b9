import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { tarOf, XZ, ZSTD, zipOf } from "../../testing/archives.ts";
import { folderWith, namesIn } from "../../testing/folders.ts";
import { quietLog } from "../../testing/logs.ts";
import { fileInput, folderInputs, LINK_SKIPPED } from "../inputs.ts";
import { unpack } from "./unpack.ts";

const LIMITS = { maxUnpacked: 2 ** 30, maxFiles: 100, maxDepth: 3, maxLine: 2 ** 20 };
const BZIP2 = Buffer.from("QlpoOTFBWSZTWc+D+ZUAAAJZgAAQQAAQABEi0BAgACIAD1CAaaaHvZk4A8XckU4UJDPg/mVA", "base64");

/** Each source's text by its name, or `{ skipped }`. */
async function unpackFolder(folder, limits, scratch = folderWith()) {
  const sources = await unpack(folderInputs("", folder, 1000), scratch, { ...LIMITS, ...limits });
  const contentOf = ({ skipped, bytes, path }) =>
    skipped ? { skipped } : Buffer.from(bytes ?? readFileSync(path)).toString();
  return Object.fromEntries(sources.map((source) => [source.name, contentOf(source)]));
}

const unpacked = (files, limits, scratch) => unpackFolder(folderWith(files), limits, scratch);
const tarGzOf = async (members) => gzipSync(await tarOf(members));
const ARCHIVES = [
  ["tar", tarOf],
  ["tar.gz", tarGzOf],
  ["zip", zipOf],
];

describe.each(ARCHIVES)("a %s archive", (_, archiveOf) => {
  const members = { "nodes/élan/kubelet.log": quietLog(30_000), "events.txt": "one\n", "empty.log": "" };

  it("gives what the same folder gives, whatever it is called", async () => {
    const asFolder = Object.fromEntries(Object.entries(members).map(([name, text]) => [`bundle/${name}`, text]));
    expect(await unpacked(asFolder)).toEqual(asFolder);
    expect(await unpacked({ bundle: await archiveOf(members) })).toEqual(asFolder);
  });

  it("writes nothing under a member's own name", async () => {
    const outer = folderWith({ "scratch/.keep": "" });
    const large = quietLog(20_000);
    const bundle = await archiveOf({ "../out.log": large, [path.join(outer, "rooted.log")]: large });
    expect(await unpacked({ bundle }, {}, path.join(outer, "scratch"))).toEqual({
      "bundle/out.log": large,
      [`bundle${outer}/rooted.log`]: large,
    });
    expect(namesIn(outer)).toEqual(["scratch"]);
    expect(namesIn(outer, "scratch").join(" ")).toMatch(/^\.keep( unpacked-\d)+$/);
  });

  it("reports a link and does not follow it", async () => {
    const linkTo = path.join(folderWith({ target: "private\n" }), "target");
    const bundle = await archiveOf({ "current.log": { linkTo }, "a.log": "a\n" });
    expect(await unpacked({ bundle })).toEqual({
      "bundle/current.log": { skipped: LINK_SKIPPED },
      "bundle/a.log": "a\n",
    });
  });

  it.each([200, 30_000])("keeps what comes before a cut in a member of %i lines, and says so once", async (lines) => {
    const long = quietLog(lines);
    const whole = await archiveOf({ "a.log": "a\n", "b.log": long });
    const result = await unpacked({ bundle: whole.subarray(0, whole.length * 0.7), "other.log": "other\n" });
    expect(Object.keys(result).sort()).toEqual(["bundle (remainder)", "bundle/a.log", "bundle/b.log", "other.log"]);
    expect(result["bundle (remainder)"].skipped).toContain("cut short");
    expect(result["bundle/b.log"].length).toBeGreaterThan(long.length * 0.55);
    expect(long.startsWith(result["bundle/b.log"])).toBe(true);
  });

  it("is refused past the limits on size and on files", async () => {
    const bundle = await archiveOf({ a: "a".repeat(3 << 20), b: "b", c: "c" });
    await expect(unpacked({ bundle }, { maxUnpacked: 2 << 20 })).rejects.toThrow(/2 MiB.*--max-unpacked/);
    await expect(unpacked({ bundle }, { maxFiles: 2 })).rejects.toThrow(/limit of 2 .*--max-files/);
    expect(Object.keys(await unpacked({ bundle }, { maxUnpacked: 4 << 20, maxFiles: 3 }))).toHaveLength(3);
  });
});

it("decompresses gzip, xz, zstd and bzip2, also where several were joined into one file", async () => {
  const twice = (bytes) => Buffer.concat([bytes, bytes]);
  const result = await unpacked({ gz: twice(gzipSync("one\n")), xz: twice(XZ), zst: twice(ZSTD), bz2: twice(BZIP2) });
  expect(result.bz2).toBe("from bzip2\nfrom bzip2\n");
  expect(result.gz).toBe("one\none\n");
  expect(result.xz.match(/from xz\n/g)).toHaveLength(2);
  expect(result.zst.match(/from zstd\n/g)).toHaveLength(2);
});

it.each([
  ["gzip", gzipSync(quietLog(1))],
  ["xz", XZ],
  ["zstd", ZSTD],
  ["bzip2", BZIP2],
  ["zip", zipOf({ a: quietLog(1) })],
])("says that a %s file is cut short, wherever the cut is", async (_, whole) => {
  for (let length = 10; length < whole.length; length += 5) {
    const result = await unpacked({ cut: whole.subarray(0, length) });
    expect(result["cut (remainder)"]?.skipped, `at ${length}`).toContain("cut short");
    expect(result["cut (remainder)"].skipped).not.toMatch(/code|undefined|\d\)/);
  }
});

it("reads archives three deep, and refuses a fourth", async () => {
  const three = zipOf({ "b.tgz": await tarGzOf({ "c.zip": zipOf({ "d.log.gz": gzipSync("deep\n") }) }) });
  expect(await unpacked({ "a.zip": three })).toEqual({ "a.zip/b.tgz/c.zip/d.log.gz": "deep\n" });
  await expect(unpacked({ "outer.zip": zipOf({ "a.zip": three }) })).rejects.toThrow(/limit of 3 .*--max-depth/);
});

it("counts compression within compression as depth", async () => {
  const wrapped = [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), "text\n");
  await expect(unpacked({ wrapped })).rejects.toThrow("--max-depth");
});

it("reads the other members of a zip when one is damaged", async () => {
  const bundle = zipOf({ "a.log": quietLog(500), "b.log": "b\n" });
  bundle.fill(0xff, 36, 200);
  const result = await unpacked({ bundle });
  expect(result["bundle/a.log (remainder)"].skipped).toContain("damaged");
  expect(result["bundle/b.log"]).toBe("b\n");
});

it("says that a member of a zip is not what was packed", async () => {
  const bundle = Buffer.from(zipSync({ "a.log": Buffer.from("exit code 0\n") }, { level: 0 }));
  bundle.write("1", bundle.indexOf("code 0") + 5);
  expect(await unpacked({ bundle })).toEqual({
    "bundle/a.log": "exit code 1\n",
    "bundle/a.log (remainder)": { skipped: expect.stringContaining("checksum") },
  });
});

it.each([3, 30_000])("keeps all %i lines of a gzip file that has text appended, and says so", async (lines) => {
  const log = quietLog(lines);
  const result = await unpacked({
    gz: Buffer.concat([gzipSync(log), Buffer.from("command terminated with code 1\n")]),
  });
  expect(result.gz === log).toBe(true);
  expect(result["gz (remainder)"].skipped).toContain("damaged");
});

it("names an archive that is empty, or of a kind that it cannot open", async () => {
  const files = {
    a: zipOf({}),
    c: Buffer.from("377abcaf271c0004", "hex"),
    d: "Rar!\x1a\x07\x01\0",
  };
  const reasons = Object.values(await unpacked(files)).map(({ skipped }) => skipped);
  expect(reasons.join("\n")).toMatch(/no files in it.*\n.*7z.*Unpack it first.*\n.*rar/);
});

it("does not call an xz file damaged for the kind of its check", async () => {
  const result = await unpacked({ xz: Buffer.from(XZ).fill(10, 7, 8) });
  expect(result.xz.skipped).toContain("SHA-256");
});

it.each([
  ["--x86", "/Td6WFoAAATm1rRGAgEEACEBFgANhjUfAQABYQoAAAATRz+4k51F1AABGgLcLqV+H7bzfQEAAAAABFla"],
  ["--long=31", "KLUv/QSoEQAAYQpVyMwe"],
])("calls a file that was packed with %s unsupported, not damaged", async (flag, base64) => {
  expect(await unpacked({ packed: Buffer.from(base64, "base64") })).toEqual({
    packed: { skipped: expect.stringMatching(`${flag}.*does not support`) },
  });
});

it("refuses a bzip2 file past the limit on size", async () => {
  const threeMebibytes = Buffer.from("QlpoOTFBWSZTWRnGKmMAGBoRAIAEIAAACCAAMMwFKacYKAtgKAvF3JFOFCQGcYqYwA==", "base64");
  await expect(unpacked({ threeMebibytes }, { maxUnpacked: 2 << 20 })).rejects.toThrow("--max-unpacked");
});

it("says in words why a listed file is not there", () => {
  expect(fileInput("a.log", path.join(folderWith(), "a.log")).skipped).toContain("removed");
});

it("reports a link in a folder and does not follow it", async () => {
  const folder = folderWith({ "a.log": "a\n" });
  symlinkSync(folder, path.join(folder, "loop"));
  expect(await unpackFolder(folder)).toEqual({ "a.log": "a\n", loop: { skipped: LINK_SKIPPED } });
});
