import { type ChildProcess, fork } from "node:child_process";
import { constants, getPriority, setPriority } from "node:os";
import type { Progress } from "@klogline/parser/model/api/incidents";
import { Caller, type Reply } from "../calls.ts";
import { distPath } from "../dist-path.ts";
import { outOfMemory } from "../faults.ts";
import type { Imported, ImportOrder } from "../ingest/import-inputs.ts";
import { ProblemError } from "../problem.ts";
import type { Copy, CopyOrder } from "../redaction/build-copy.ts";
import type { ImportFunctions } from "./import.worker.ts";
import { watchMemoryCap } from "./memory-cap.ts";

/** V8's defaults suit a program that runs for hours. docs/performance.md has what each of these gains. */
const V8_FLAGS = [
  // An import's heap only grows at first, so collecting it early finds nothing.
  "--initial-old-space-size=128",
  // An import allocates heavily from its start, so the young generation starts at its full size.
  "--min-semi-space-size=16",
  // The heap would later grow to four times what is in use before the garbage of parsed objects is collected.
  "--heap-growing-percent=30",
  // The optimising compiler shares the cores with the import, and compiles much code that runs for only a second.
  "--max-inlined-bytecode-size-cumulative=200",
];

/** So that people reading other incidents do not wait for an import. */
function lowerPriority(pid: number): void {
  try {
    setPriority(pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some sandboxes forbid it, and an import works at any priority.
  }
}

/** A process for one import: it can be killed, it gives all its memory back, and its crash is not the server's. */
export class ImportProcess {
  private readonly child: ChildProcess = fork(distPath("import.worker.js"), {
    execArgv: V8_FLAGS,
    // It makes no connection, and loading certificates would double the time that Node takes to start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  private readonly caller = new Caller<ImportFunctions>((call) => this.child.send(call));
  private readonly ended = new Promise<string>((resolve) => {
    this.child.on("exit", (status, signal) => resolve(signal ?? `exit status ${status}`));
    this.child.on("error", (error) => resolve(error.message));
  }).then((cause) => {
    const message = `The import's process ended unexpectedly (${cause}). The machine may be short of memory.`;
    this.caller.fail(new ProblemError(500, "import-crashed", message));
  });

  constructor() {
    this.child.on("message", (reply: Reply) => this.caller.receive(reply));
    if (this.child.pid === undefined) return;
    lowerPriority(this.child.pid);
    const endWatch = watchMemoryCap(this.child.pid, () => {
      this.caller.fail(outOfMemory());
      void this.kill();
    });
    void this.ended.then(endWatch);
  }

  get alive(): boolean {
    return this.caller.alive;
  }

  run(order: ImportOrder, onUpdate: (progress: Progress) => void): Promise<Imported> {
    return this.caller.call("run", order, { onUpdate });
  }

  /** Imports a redacted copy of an incident. */
  copy(order: CopyOrder): Promise<Copy> {
    return this.caller.call("copy", order);
  }

  async kill(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }
}
