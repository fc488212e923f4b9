import path from "node:path";
import envPaths from "env-paths";
import { LIMITS, type LimitName, type Limits } from "../limits.ts";
import { type RunningServer, startServer } from "../server.ts";
import { givenToken } from "./client.ts";
import { followRules, rulesOf } from "./rules-option.ts";
import { print, printMessage } from "./terminal.ts";

export interface ServeOptions extends Limits {
  host: string;
  port: number;
  dataDir?: string;
  publicUrl?: string;
  sources?: string;
  rules?: string;
}

export function dataDirOf(options: ServeOptions): string {
  return path.resolve(options.dataDir || envPaths("klogline", { suffix: "" }).data);
}

/** Resolves once the server listens. It then runs until a signal stops it. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { host, port, publicUrl } = options;
  const dataDir = dataDirOf(options);
  const limits = Object.fromEntries(Object.keys(LIMITS).map((name) => [name, options[name as LimitName]])) as Limits;
  const sources = options.sources
    ? (await import("../sources/sources-file.ts")).readSourcesFile(options.sources)
    : new Map();
  const rules = await rulesOf(options);
  // Logs hold secrets, so what the server writes is for its own user alone.
  process.umask(0o077);
  const server = await startServer({ host, port, dataDir, publicUrl, token: givenToken(), limits, sources, rules });
  if (options.rules) await followRules(options.rules, server);

  let isClosing = false;
  // A wrapper such as npm passes on a signal that the terminal has already sent, so a second one changes nothing.
  const stop = (): void => {
    if (!isClosing) void server.close().then(() => process.exit());
    isClosing = true;
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);

  printMessage(`Data is kept in ${dataDir}`);
  const token = server.generatedToken;
  const tokenLine = token ? `Sign in with this token, or set KLOGLINE_TOKEN to keep one of your own: ${token}\n` : "";
  await print(`klogline is serving at ${server.url}${publicUrl ? ` for ${publicUrl}` : ""}\n${tokenLine}`);
  return server;
}
