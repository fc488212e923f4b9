import { once } from "node:events";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { constants } from "node:os";
import type { Writable } from "node:stream";
import { codeOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";
import type { Receipt } from "../receipt.ts";
import { printMessage } from "./terminal.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Lends a stream whose text takes the file's place only once the work is done, so that a failure leaves no half file
 * and spares an earlier one. Ctrl-C fires `cancelled`, and the process ends once the work has cleaned up.
 */
export async function writeWhole<T>(
  file: string,
  work: (output: Writable, cancelled: AbortSignal) => Promise<T>,
): Promise<T> {
  const unwritable = (cause: string): ProblemError =>
    new ProblemError(400, "unwritable-path", `Cannot write ${file}: ${cause}.`);
  if (existsSync(file) && !statSync(file).isFile()) throw unwritable("it is not a regular file");
  const partial = `${file}.${process.pid}.part`;
  // Logs hold secrets, so the file is for its own user alone.
  const output = createWriteStream(partial, { mode: 0o600, highWaterMark: 1 << 22 });
  await once(output, "open").catch((error) => {
    throw unwritable(/^ENO(ENT|TDIR)$/.test(codeOf(error)) ? "there is no such folder" : codeOf(error));
  });
  const cancelling = new AbortController();
  const cancel = (signal: (typeof SIGNALS)[number]): void => {
    process.exitCode = 128 + constants.signals[signal];
    cancelling.abort();
  };
  for (const signal of SIGNALS) process.on(signal, cancel);
  try {
    const result = await work(output, cancelling.signal);
    await rename(partial, file);
    return result;
  } finally {
    output.destroy();
    await rm(partial, { force: true });
    for (const signal of SIGNALS) process.off(signal, cancel);
    if (cancelling.signal.aborted) process.exit();
  }
}

export function printReceipt({ notes, warnings }: Receipt, file: string): void {
  for (const note of notes) printMessage(note);
  for (const warning of warnings) printMessage(`klogline: ${warning}`);
  printMessage(`Wrote ${file}. Read it with \`klogline open\` or \`klogline report\`.`);
}
