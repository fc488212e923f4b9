import { type ExecFileException, execFile } from "node:child_process";
import { codeOf } from "../../faults.ts";
import { ProblemError } from "../../problem.ts";

/** A dead node must not hold up the rest. Not kubectl's --request-timeout, which turns off its login inside a pod. */
const LOG_TIMEOUT_MS = 30_000;
const CALL_TIMEOUT_MS = 120_000;
const MAX_REASON_LENGTH = 300;

export interface KubectlSettings {
  context?: string;
  kubeconfig?: string;
}

export interface Output {
  stdout: Buffer;
  /** Why the call failed. What it printed until then may look whole, and is not: a refused list prints as empty. */
  failure?: { cause: "refused" | "too-large" | "stopped" | "error"; reason: string };
}

/** Only commands that read. */
type Arguments = ["get" | "logs" | "api-resources", ...string[]] | ["config", "view", ...string[]];
export type Kubectl = (args: Arguments, maxBytes: number) => Promise<Output>;

function failureOf(error: ExecFileException, stderr: Buffer): Output["failure"] {
  if (codeOf(error) === "ABORT_ERR") return { cause: "stopped", reason: "the time ran out" };
  if (codeOf(error) === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return { cause: "too-large", reason: "it is too large" };
  if (error.killed) return { cause: "error", reason: "there was no answer in time" };
  // kubectl's own log lines come first, and its conclusion last.
  const reason = (String(stderr).trim().split("\n").at(-1) || "kubectl gave no reason").slice(0, MAX_REASON_LENGTH);
  return { cause: reason.includes("(Forbidden)") ? "refused" : "error", reason: reason.replace(/\.$/, "") };
}

/** Runs the user's own kubectl, so that every login which works there works here. */
export function kubectlOf({ context, kubeconfig }: KubectlSettings, signal: AbortSignal): Kubectl {
  const flags = Object.entries({ context, kubeconfig }).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name}=${value}`,
  );
  return (args, maxBuffer) =>
    new Promise((resolve, reject) => {
      const timeout = args[0] === "logs" ? LOG_TIMEOUT_MS : CALL_TIMEOUT_MS;
      const options = { encoding: "buffer", maxBuffer, signal, timeout } as const;
      const child = execFile("kubectl", [...args, ...flags], options, (error, stdout, stderr) => {
        if (codeOf(error) !== "ENOENT")
          return resolve({ stdout, failure: error ? failureOf(error, stderr) : undefined });
        reject(new ProblemError(400, "no-kubectl", "collect runs kubectl, which is not on PATH. Install it first."));
      });
      // A prompt for a password would otherwise wait unseen.
      child.stdin?.end();
    });
}
