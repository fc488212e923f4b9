import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const KLOGLINE = fileURLToPath(new URL("../../dist/klogline.js", import.meta.url));

export interface Server {
  /** The origin, without a closing slash. */
  url: string;
  stop(): Promise<void>;
}

/** Runs the built command on a free port, unless `args` name another. */
export async function startServer(dataDir: string, args: string[] = [], env: NodeJS.ProcessEnv = {}): Promise<Server> {
  const child = spawn(process.execPath, [KLOGLINE, "serve", "--port", "0", "--data-dir", dataDir, ...args], {
    env: { ...process.env, KLOGLINE_TOKEN: undefined, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const printed = /http:\/\/[\w.]+:\d+(?=\D)/.exec(output);
        if (printed) resolve(printed[0]);
      });
    }
    exited.then(() => reject(new Error(`klogline serve ended before it printed its URL:\n${output}`)), reject);
  });
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
