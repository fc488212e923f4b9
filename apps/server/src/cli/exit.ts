import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import path from "node:path";

export const EXIT = { findings: 1, badInput: 2, fault: 3 } as const;

/** Makes a signal end the process by way of its "exit" handlers, with the status that shells expect. */
function exitOnSignals(): () => void {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  const exit = (signal: (typeof signals)[number]): void => process.exit(128 + constants.signals[signal]);
  for (const signal of signals) process.on(signal, exit);
  return () => {
    for (const signal of signals) process.off(signal, exit);
  };
}

/** Lends a private folder, which is removed however the work or the process ends. */
export async function withTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const restoreSignals = exitOnSignals();
  const folder = mkdtempSync(path.join(tmpdir(), "klogline-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.on("exit", remove);
  try {
    return await work(folder);
  } finally {
    remove();
    process.off("exit", remove);
    restoreSignals();
  }
}
