import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import path from "node:path";
import { expect } from "@playwright/test";

export interface Program {
  stop(): Promise<void>;
}

/** Where .ci/install-programs puts those from conda-forge. */
const CONDA_PROGRAMS = process.env.KLOGLINE_PROGRAMS ?? `/var/tmp/klogline-programs-${process.getuid?.()}`;

/** Debian puts servers in /usr/sbin, which is not on an ordinary user's PATH. */
export function programPath(name: string): string {
  const folders = [path.join(CONDA_PROGRAMS, "bin"), ...(process.env.PATH ?? "").split(path.delimiter), "/usr/sbin"];
  const program = folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (!program) throw new Error(`This test needs ${name} on PATH. README.md says how to install it.`);
  return program;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const connected = once(socket, "connect").then(Boolean, () => false);
  return connected.finally(() => socket.destroy());
}

/** Starts a server, and waits until it listens on that port of 127.0.0.1. */
export async function startProgram(name: string, args: string[], port: number, logFile?: string): Promise<Program> {
  const child = spawn(programPath(name), args, {
    stdio: ["ignore", "ignore", logFile ? openSync(logFile, "w") : "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  try {
    await expect.poll(() => isListening(port), { message: `${name} listens`, timeout: 60_000 }).toBe(true);
  } catch (error) {
    await stop();
    throw error;
  }
  return { stop };
}
