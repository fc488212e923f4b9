import { type ChildProcess, fork } from "node:child_process";
import type { Problem } from "@klogline/parser/model/api/common";
import type { Progress } from "@klogline/parser/model/api/incidents";
import { distPath } from "../dist-path.ts";
import { errorOf } from "../faults.ts";
import type { Imported, ImportOrder } from "../ingest/import-inputs.ts";
import { lowerProcessPriority } from "../ingest/priority.ts";
import { ProblemError } from "../problem.ts";
import type { Copy, CopyOrder } from "../redaction/build-copy.ts";

export type ImportMessage = { progress: Progress } | { imported: Imported } | { problem: Problem };

/** In MB. Left to itself, V8 collects twenty times while the heap grows to this size. */
const HEAP_FLAGS = ["--initial-old-space-size=128", "--min-semi-space-size=8", "--max-semi-space-size=8"];

/** One compiler thread for each spare core. The four that are standard would crowd the import itself off two cores. */
const POOL_FLAG = "--v8-pool-size=0";

/** Left to itself, glibc keeps the large arrays that are freed, for allocations that never come. */
const MALLOC_SETTINGS = { MALLOC_MMAP_THRESHOLD_: String(1 << 20), MALLOC_TRIM_THRESHOLD_: String(16 << 20) };

/** A process for one import: it can be killed, it gives all its memory back, and its crash is not the server's. */
export class ImportProcess {
  private static spare: ImportProcess | undefined;
  /** Resolves, with what ended it, once the process is gone. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;

  /** Starts the next import's process ahead of its order. It ends with this one, and does not keep it alive. */
  static prepare(): void {
    if (ImportProcess.spare) return;
    const spare = new ImportProcess();
    ImportProcess.spare = spare;
    spare.child.unref();
    spare.child.channel?.unref();
    void spare.ended.then(() => {
      if (ImportProcess.spare === spare) ImportProcess.spare = undefined;
    });
  }

  static take(): ImportProcess {
    const taken = ImportProcess.spare ?? new ImportProcess();
    ImportProcess.spare = undefined;
    taken.child.ref();
    return taken;
  }

  private constructor() {
    this.child = fork(distPath("import.worker.js"), {
      execArgv: [...HEAP_FLAGS, POOL_FLAG, "--expose-gc"],
      // It makes no connection, and loading certificates would double the time that Node takes to start.
      env: { ...MALLOC_SETTINGS, ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.ended = new Promise((resolve) => {
      this.child.on("exit", (status, signal) => resolve(signal ?? `exit status ${status}`));
      this.child.on("error", (error) => resolve(error.message));
    });
    if (this.child.pid !== undefined) lowerProcessPriority(this.child.pid);
  }

  /** Imports a redacted copy of an incident. */
  copy(order: CopyOrder): Promise<Copy> {
    return this.run(order, () => {}) as Promise<Copy>;
  }

  run(order: ImportOrder | CopyOrder, onProgress: (progress: Progress) => void): Promise<Imported> {
    return new Promise((resolve, reject) => {
      this.child.on("message", (message: ImportMessage) => {
        if ("progress" in message) onProgress(message.progress);
        else if ("imported" in message) resolve(message.imported);
        else reject(errorOf(message.problem));
      });
      void this.ended.then((cause) => {
        const message = `The import's process ended unexpectedly (${cause}). The machine may be short of memory.`;
        reject(new ProblemError(500, "import-crashed", message));
      });
      this.child.send(order);
    });
  }

  async kill(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }
}
