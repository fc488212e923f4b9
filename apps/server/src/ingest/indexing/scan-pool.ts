import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Grouping, groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import type { ScannerShapes } from "@klogline/parser/scan/segments/table-builder";
import type { Shape } from "@klogline/parser/scan/table";
import { distPath } from "../../dist-path.ts";
import { ProblemError } from "../../problem.ts";
import { RangeRoom } from "./range-room.ts";
import type { Range } from "./ranges.ts";
import { buffersOf, type ScannedRange, scanRange } from "./scan-range.ts";

/** With more than one range in hand, a worker is not idle while this thread scans. */
const RANGES_PER_WORKER = 3;
const MAX_WAITING_RANGES = 32;

export type ScanReply =
  { scanned: ScannedRange; spent: ArrayBuffer } | { problem: ConstructorParameters<typeof ProblemError> };

export type Receiver = (scanned: ScannedRange, shapes: ScannerShapes) => void;

interface Task {
  receive: Receiver;
  shapes: ScannerShapes;
  scanned?: ScannedRange;
}

interface Helper {
  worker: Worker;
  shapes: ScannerShapes;
  tasks: Task[];
}

/** Scans ranges on this thread and on workers, and hands the results over in the order in which the ranges came. */
export class ScanPool {
  readonly room = new RangeRoom();
  private readonly scanner = new Scanner();
  private readonly shapes: ScannerShapes = [];
  private readonly helpers: Helper[];
  private readonly tasks: Task[] = [];
  private failure: unknown;
  private wake: (() => void) | undefined;

  constructor(workerCount: number) {
    this.helpers = Array.from({ length: workerCount }, () => this.startHelper());
  }

  async scan(range: Range, receive: Receiver): Promise<void> {
    const helper = this.helpers.find(({ tasks }) => tasks.length < RANGES_PER_WORKER);
    if (helper) {
      const task = { receive, shapes: helper.shapes };
      helper.tasks.push(task);
      this.tasks.push(task);
      helper.worker.postMessage(range, [range.bytes.buffer]);
    } else {
      const scanned = scanRange(this.scanner, range);
      this.room.giveBack(range.bytes.buffer);
      // A slice of a string keeps all of it alive. A copy, such as a worker's result is, lets the range's text go.
      this.tasks.push({
        receive,
        shapes: this.shapes,
        scanned: structuredClone(scanned, { transfer: buffersOf(scanned) }),
      });
      await setImmediate();
    }
    await this.deliver(MAX_WAITING_RANGES);
  }

  /** Hands over what is done, and waits until at most so many ranges are not. */
  async deliver(waitingAtMost: number): Promise<void> {
    for (;;) {
      if (this.failure) throw this.failure;
      for (let task = this.tasks[0]; task?.scanned; task = this.tasks[0]) {
        this.tasks.shift();
        task.receive(task.scanned, task.shapes);
      }
      if (this.tasks.length <= waitingAtMost) return;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  /** Once all is delivered: a worker, if there is one, groups the shapes while this thread goes on. Then it ends. */
  finish(shapes: Shape[]): Promise<Grouping> {
    const worker = this.helpers.pop()?.worker;
    this.stop();
    this.room.release();
    if (!worker) return Promise.resolve(groupShapes(shapes));
    const grouping = once(worker.removeAllListeners(), "message").then(([reply]) => reply as Grouping);
    worker.postMessage(shapes);
    // Nothing awaits it if the import fails first.
    grouping.catch(() => {});
    return grouping;
  }

  stop(): void {
    for (const { worker } of this.helpers) void worker.terminate();
  }

  private startHelper(): Helper {
    const helper: Helper = { worker: new Worker(distPath("scan.worker.js")), shapes: [], tasks: [] };
    helper.worker.on("message", (reply: ScanReply) => {
      if ("problem" in reply) {
        this.failure ??= new ProblemError(...reply.problem);
      } else {
        helper.tasks.shift()!.scanned = reply.scanned;
        this.room.giveBack(reply.spent);
      }
      this.wake?.();
    });
    helper.worker.on("error", (error) => {
      this.failure ??= error;
      this.wake?.();
    });
    return helper;
  }
}
