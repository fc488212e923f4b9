// A process that runs one import for the server. See import-process.ts.
import type { Progress } from "@klogline/parser/model/api/incidents";
import { problemOf } from "../faults.ts";
import type { CopyOrder } from "../redaction/build-copy.ts";
import { type ImportOrder, importInputs, importThreads, tuneV8 } from "./import-inputs.ts";
import type { ImportMessage } from "./import-process.ts";
import { type ArrivingFile, HeadStart } from "./indexing/head-start.ts";
import { ScanThread } from "./indexing/scan-thread.ts";

const IDLE_MS = 10;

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
// With time to spare, it gets a worker ready too.
const idle = setTimeout(() => importThreads() > 1 && ScanThread.prepare(), IDLE_MS);

process.on("disconnect", die);
if (!process.connected) die();
// A terminal or a service manager signals the whole group. The server decides what becomes of the import.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});

let headStart: HeadStart | undefined;

async function run(order: ImportOrder | CopyOrder): Promise<void> {
  try {
    const report = (progress: Progress): void => send({ progress });
    if ("inputs" in order) send({ imported: await importInputs(order, report, headStart) });
    else send({ imported: await (await import("../redaction/build-copy.ts")).buildCopy(order, report) });
  } catch (error) {
    send({ problem: problemOf(error) });
  }
}

process.on("message", (message: ImportOrder | CopyOrder | { arriving: ArrivingFile }) => {
  headStart?.stop();
  if (!("arriving" in message)) {
    clearTimeout(idle);
    void run(message);
  } else if (importThreads() > 1) {
    headStart = new HeadStart();
    void headStart.follow(message.arriving);
  }
});
