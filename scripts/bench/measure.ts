import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

export interface Timed<T> {
  ms: number;
  value: T;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export async function timed<T>(work: () => Promise<T>): Promise<Timed<T>> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** Runs a program to its end. Status 1 is no failure: ripgrep gives it when nothing matches. */
export function timedCommand(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Timed<string> {
  const start = performance.now();
  const result = spawnSync(program, args, { encoding: "utf8", env: { ...process.env, ...env }, maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  if (result.error || result.status === null || result.status > 1) {
    throw new Error(`${program} failed: ${result.error?.message ?? result.stderr}`);
  }
  return { ms, value: result.stdout };
}

export function folderBytes(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => statSync(path.join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

function childrenOf(pid: number): number[] {
  return Array.from(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [], Number);
}

/** The processor time of a process and its descendants, living or ended, from Linux's /proc. */
export function processorMs(pid: number): number {
  try {
    // The user and system time of the process and of its ended children, in hundredths of a second.
    const ticks = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ").slice(11, 15);
    const ownMs = ticks.reduce((sum, each) => sum + Number(each) * 10, 0);
    return childrenOf(pid).reduce((sum, child) => sum + processorMs(child), ownMs);
  } catch {
    // The process has just ended, or this is not Linux.
    return 0;
  }
}

/** The resident memory of a process and its descendants, from Linux's /proc. */
export function residentBytes(pid: number): number {
  try {
    const ownKiB = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    return childrenOf(pid).reduce((sum, child) => sum + residentBytes(child), ownKiB * 1024);
  } catch {
    // The process has just ended, or this is not Linux.
    return 0;
  }
}

/** The same numbers from 0 to 1 in every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export const inMs = (ms: number): string =>
  ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
export const inMb = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

export function printTable(title: string, rows: string[][]): void {
  const [head = [], ...body] = rows;
  const lines = [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
