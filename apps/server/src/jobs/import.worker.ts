// A process that runs one import for the server. See import-process.ts.
import type { Progress } from "@klogline/parser/model/api/incidents";
import { answer, type Call, type CallContext, type Reply } from "../calls.ts";
import { type ImportOrder, importInputs } from "../ingest/import-inputs.ts";
import type { CopyOrder } from "../redaction/build-copy.ts";

const serverPid = process.ppid;

/** Not process.exit(), which waits for busy threads. */
function die(): void {
  process.kill(process.pid, "SIGKILL");
}

function send(message: Reply): void {
  // An import may hold the event loop for long, and would not hear "disconnect".
  if (process.ppid !== serverPid) die();
  process.send?.(message);
}

// Logs hold secrets, so what it writes is for its own user alone.
process.umask(0o077);

process.on("disconnect", die);
if (!process.connected) die();
// A terminal or a service manager signals the whole group. The server decides what becomes of the import.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});

const functions = {
  run: (order: ImportOrder, { update }: CallContext<Progress>) => importInputs(order, update),
  copy: async (order: CopyOrder, { update }: CallContext<Progress>) =>
    (await import("../redaction/build-copy.ts")).buildCopy(order, update),
};
export type ImportFunctions = typeof functions;

process.on("message", (call: Call) => answer(functions, call, send));
