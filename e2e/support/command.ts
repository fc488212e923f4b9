import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const KLOGLINE = fileURLToPath(new URL("../../dist/klogline.js", import.meta.url));

export interface Ended {
  status: number;
  stdout: string;
  stderr: string;
}

export interface Started {
  child: ChildProcess;
  /** So far. */
  printed: Omit<Ended, "status">;
  ended: Promise<Ended>;
}

/** Starts the built command, with no variables but these. */
export function startCommand(args: string[], env: NodeJS.ProcessEnv = {}): Started {
  const child = spawn(process.execPath, [KLOGLINE, ...args], { env, stdio: ["ignore", "pipe", "pipe"] });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  return { child, printed, ended: once(child, "close").then(([status]) => ({ status, ...printed })) };
}

export function runCommand(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Ended> {
  return startCommand(args, env).ended;
}

interface Report {
  messages: string[];
  findings: { kind: string; title: string; attempts: number; rootCause: unknown }[];
}

export async function reportOf(path: string): Promise<Report> {
  const { status, stdout, stderr } = await runCommand(["report", "--json", path]);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
