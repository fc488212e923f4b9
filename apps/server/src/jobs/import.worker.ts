// A process that runs one import for the server. See import-process.ts.
import type { Progress } from "@klogline/parser/model/api/incidents";
import { problemOf } from "../faults.ts";
import { type ImportOrder, importInputs, tuneV8 } from "../ingest/import-inputs.ts";
import type { CopyOrder } from "../redaction/build-copy.ts";
import type { ImportMessage } from "./import-process.ts";

const serverPid = process.ppid;

/** Not process.exit(), which waits for busy threads. */
function die(): void {
  process.kill(process.pid, "SIGKILL");
}

function send(message: ImportMessage): void {
  // An import may hold the event loop for long, and would not hear "disconnect".
  if (process.ppid !== serverPid) die();
  process.send?.(message);
}

// Logs hold secrets, so what it writes is for its own user alone.
process.umask(0o077);
tuneV8();

process.on("disconnect", die);
if (!process.connected) die();
// A terminal or a service manager signals the whole group. The server decides what becomes of the import.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});

async function run(order: ImportOrder | CopyOrder): Promise<void> {
  try {
    const report = (progress: Progress): void => send({ progress });
    if ("inputs" in order) send({ imported: await importInputs(order, report) });
    else send({ imported: await (await import("../redaction/build-copy.ts")).buildCopy(order, report) });
  } catch (error) {
    send({ problem: problemOf(error) });
  }
}

process.once("message", run);
