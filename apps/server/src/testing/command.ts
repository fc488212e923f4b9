import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { distPath } from "../dist-path.ts";

export function until(check) {
  return vi.waitUntil(check, { timeout: 50_000, interval: 10 });
}

/** Starts the built command, with none of this machine's settings. With `maxFileKib`, no file can grow past that. */
export function startCommand(args, { env, cwd, maxFileKib, bin = distPath("klogline.js") } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("KLOGLINE_"));
  const limit = maxFileKib ? ["bash", "-c", `ulimit -f ${maxFileKib} && exec "$@"`, "bash"] : [];
  const [program, ...rest] = [...limit, process.execPath, bin, ...args];
  const child = spawn(program, rest, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const command = { child, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      command[name] += text;
    });
  }
  command.exited = once(child, "exit");
  command.ended = once(child, "close").then(([status]) => ({ status, stdout: command.stdout, stderr: command.stderr }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await command.exited;
  });
  return command;
}

export function runCommand(args, { input = "", ...options } = {}) {
  const command = startCommand(args, options);
  command.child.stdin.on("error", () => {}).end(input);
  return command.ended;
}
