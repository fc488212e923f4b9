import { isoTime } from "../../model/time.ts";
import { analyse } from "../../testing/analyse.ts";

export const DISK = "pvc-3b7e91c4-5d20-4a8f-b6e3-70c1d9f2a845";

export function at(second: number, message: string, { level = "E", host = "fir-1", site = "kubelet.go:10" } = {}) {
  const time = new Date(Date.UTC(2024, 5, 11, 8, 0, second)).toISOString();
  return `${time.slice(0, 19)}+0000 ${host} kubelet[7]: ${level}0611 ${time.slice(11, 19)}.000000       7 ${site}] ${message}`;
}

export const info = (second: number, message: string, host = "fir-1") => at(second, message, { level: "I", host });
export const idle = (second: number, host = "fir-1") => info(second, '"Housekeeping"', host);
export const every = (step: number, from: number, to: number) =>
  Array.from({ length: (to - from) / step + 1 }, (_, n) => from + n * step);

export function backOff(second: number, pod = "till-0", host = "fir-1") {
  const cause = "CrashLoopBackOff: back-off 20s restarting failed container=app";
  return at(second, `"Error syncing pod, skipping" err="${cause}" pod="depot/${pod}"`, { host });
}

function table(...rows: string[][]) {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)) + 3);
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)).join("")).join("\n");
}

export const pods = (...rows: string[][]) =>
  `$ kubectl get pods -n depot\n${table(["NAME", "READY", "STATUS", "RESTARTS", "AGE"], ...rows.map((row) => [...row, "0", "9m"]))}\n`;
export const events = (...rows: string[][]) =>
  `$ kubectl get events -n depot\n${table(["LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"], ...rows)}\n`;

export function diagnose(...files: (string | string[])[]) {
  const texts = files.map((lines, n) => [`${n}.log`, `${[lines].flat().join("\n")}\n`]);
  const { findings, setAside, table, resources } = analyse(Object.fromEntries(texts));
  const kindOf = (id: string) => findings.find((finding) => finding.id === id)!.kind;
  return {
    setAside,
    kinds: findings.map(({ kind }) => kind),
    findings: findings.map((finding) => ({
      ...finding,
      to: isoTime(finding.toUs)?.slice(11, 19),
      causes: finding.causes.map(kindOf),
      names: finding.resources.map((resource) => resources[resource]!.name),
      cited: finding.evidence.map(({ entry }) => `${table.streams[table.stream[entry]!]!.fileId}:${table.line[entry]}`),
    })),
  };
}
