import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import path from "node:path";
import { seededRandom } from "./measure.ts";

const START_US = Date.UTC(2026, 2, 12) * 1000;
const STEP_US = 20_000;
const IDS = /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{64}\b/g;

function clockAt(timeUs: number): { day: string; month: string; clock: string; fine: string } {
  const iso = new Date(timeUs / 1000).toISOString();
  const clock = iso.slice(11, 19);
  return {
    month: iso.slice(5, 7),
    day: iso.slice(8, 10),
    clock,
    fine: `${clock}.${String(timeUs % 1e6).padStart(6, "0")}`,
  };
}

function kubeletLine(step: number, node: string, message: string, level = "I"): string {
  const { month, day, clock, fine } = clockAt(START_US + step * STEP_US);
  return `Mar ${day} ${clock} ${node} kubelet[1187]: ${level}${month}${day} ${fine}    1187 kubelet.go:2439] ${message}\n`;
}

function hexOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

function writeLines(file: string, count: number, lineAt: (position: number) => string): string {
  const descriptor = openSync(file, "w");
  for (let start = 0; start < count; start += 10_000) {
    const length = Math.min(10_000, count - start);
    writeSync(descriptor, Array.from({ length }, (_, at) => lineAt(start + at)).join(""));
  }
  closeSync(descriptor);
  return file;
}

/** A fleet's journal: the sample incident's journals, replayed with new names, ids and times. */
export function writeFleet(file: string, lineCount: number): string {
  const rows = ["worker-1", "worker-2", "worker-3"]
    .flatMap((node) => readFileSync(`apps/server/sample/${node}/journal.log`, "utf8").trimEnd().split("\n"))
    .sort();
  return writeLines(file, lineCount, (position) => {
    const replay = Math.floor(position / rows.length);
    const cluster = replay % 400;
    const { month, day, clock, fine } = clockAt(START_US + position * STEP_US);
    const rest = rows[position % rows.length]!.slice("Mar 12 02:00:00 ".length)
      .replace(/worker-(?=\d)/g, `c${cluster}-worker-`)
      .replace(/shop(?=[/(,_])/g, `shop-${cluster}`)
      .replace(IDS, (id) => {
        const fresh = hexOf(`${id.length > 36 ? replay : cluster}/${id}`);
        return id.replace(/[^-]/g, (_, at: number) => fresh[at]!);
      })
      .replace(/(: [IWEF])\d{4} \S+/, `$1${month}${day} ${fine}`)
      .replace(/time="[^"]+/, `time="2026-${month}-${day}T${fine}Z`);
    return `Mar ${day} ${clock} ${rest}\n`;
  });
}

const RARE_MESSAGES = ["Upstream timed out", "接続に失敗しました", "Ошибка соединения"];

/** A service's requests, as JSON lines of about 200 bytes. */
export function writeJsonLog(file: string, lineCount: number): string {
  const random = seededRandom(4);
  return writeLines(file, lineCount, (position) => {
    const record = {
      ts: new Date((START_US + position * STEP_US) / 1000).toISOString(),
      level: "info",
      msg: RARE_MESSAGES[position % 1000] ?? "Request served",
      method: random() < 0.8 ? "GET" : "POST",
      path: `/api/orders/${Math.floor(random() * 5000)}`,
      status: random() < 0.97 ? 200 : 503,
      duration: Math.round(random() ** 4 * 20_000) / 10,
      peer: `10.8.${position % 7}.${position % 199}`,
      requestId: hexOf(String(position)).slice(0, 24),
    };
    return `${JSON.stringify(record)}\n`;
  });
}

function podLine(step: number, pod: number): string {
  const id = hexOf(String(pod));
  const uid = `${id.slice(0, 8)}-${id.slice(8, 12)}-4${id.slice(13, 16)}-a${id.slice(17, 20)}-${id.slice(20, 32)}`;
  const event = `{"ID":"${uid}","Type":"ContainerStarted","Data":"${id}"}`;
  return kubeletLine(step, `rack${pod % 500}`, `"SyncLoop (PLEG): event for pod" pod="jobs/run-${pod}" event=${event}`);
}

/** Each has ten lines about a pod of its own. */
export function writeSmallFiles(folder: string, count: number): string[] {
  return Array.from({ length: count }, (_, file) => {
    const name = path.join(folder, `part-${file}.log`);
    writeFileSync(name, Array.from({ length: 10 }, (_, line) => podLine(line * count + file, file)).join(""));
    return name;
  });
}

/** Each writes an input of a given size into a folder, and gives its files. */
export const HARD_SHAPES: { name: string; size: number; write(folder: string, size: number): string[] }[] = [
  {
    name: "pods",
    size: 100_000,
    write: (folder, size) => [writeLines(path.join(folder, "pods.log"), size * 3, (at) => podLine(at, at % size))],
  },
  {
    name: "lines that all differ",
    size: 400_000,
    write(folder, size) {
      const random = seededRandom(1);
      const word = (): string => String.fromCharCode(...Array.from({ length: 6 }, () => 97 + random() * 26));
      const lineAt = (at: number): string =>
        kubeletLine(at, "rack1", Array.from({ length: 9 }, word).join(" "), "IIIE"[at % 4]);
      return [writeLines(path.join(folder, "different.log"), size, lineAt)];
    },
  },
  {
    name: "lines out of order",
    size: 1_000_000,
    write(folder, size) {
      const random = seededRandom(2);
      return [
        writeLines(path.join(folder, "shuffled.log"), size, (at) => podLine(Math.floor(random() * size), at % 1000)),
      ];
    },
  },
  {
    name: "bytes in one line",
    size: 100_000_000,
    write(folder, size) {
      const file = path.join(folder, "long.log");
      writeFileSync(file, kubeletLine(0, "rack1", `"Dumped state" ${'key="value 17" '.repeat(size / 15)}`));
      return [file];
    },
  },
];
