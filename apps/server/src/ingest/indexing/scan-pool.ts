import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Grouping, groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import type { Shape } from "@klogline/parser/scan/table";
import { distPath } from "../../dist-path.ts";
import { ProblemError } from "../../problem.ts";
import { packRange } from "./pack-range.ts";
import { RangeRoom } from "./range-room.ts";
import type { Range } from "./ranges.ts";
import { buffersOf, buffersOfResult, type ScannedRange, type ScanOrder, scanRange } from "./scan-range.ts";

/** A worker with so many ranges in hand is behind, and this thread packs its next ones. */
const BUSY_RANGES = 2;
const MOST_RANGES = 5;
/** A thread's first ranges cost it so much more than later ones, while V8 compiles. Waiting less is cheaper. */
const WARM_UP_MS = 400;
const MAX_WAITING_RANGES = 32;

export type ScanReply =
  { scanned: ScannedRange; spent: ArrayBuffer } | { problem: ConstructorParameters<typeof ProblemError> };

export type Receiver = (scanned: ScannedRange) => void;

interface Task {
  receive: Receiver;
  scanned?: ScannedRange;
}

interface Helper {
  worker: Worker;
  tasks: Task[];
}

/** Scans ranges on workers, or here, and hands the results over in the order in which the ranges came. */
export class ScanPool {
  readonly room = new RangeRoom();
  private scanner: Scanner | undefined;
  private waitedMs = 0;
  private readonly helpers: Helper[];
  private readonly tasks: Task[] = [];
  private failure: unknown;
  private wake: (() => void) | undefined;

  constructor(workerCount: number) {
    this.helpers = Array.from({ length: workerCount }, () => this.startHelper());
  }

  async scan(range: Range, receive: Receiver): Promise<void> {
    const backlog = this.leastBusy()?.tasks.length ?? 0;
    const order = backlog >= BUSY_RANGES ? packRange(range) : { range };
    const isFull = (): boolean => (this.leastBusy()?.tasks.length ?? MOST_RANGES) >= MOST_RANGES;
    await setImmediate();
    await this.deliverWhile(() => isFull() && this.helpers.length > 0 && this.waitedMs < WARM_UP_MS);
    const task: Task = { receive };
    this.tasks.push(task);
    if (isFull()) {
      task.scanned = this.scanHere(order);
    } else {
      const helper = this.leastBusy()!;
      helper.tasks.push(task);
      helper.worker.postMessage(order, buffersOf(order.range, "text" in order ? order.text.textBlocks : undefined));
    }
    await this.deliverWhile(() => this.tasks.length > MAX_WAITING_RANGES);
  }

  deliverAll(): Promise<void> {
    return this.deliverWhile(() => this.tasks.length > 0);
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

  private leastBusy(): Helper | undefined {
    return this.helpers.toSorted((a, b) => a.tasks.length - b.tasks.length)[0];
  }

  private scanHere(order: ScanOrder): ScannedRange {
    this.scanner ??= new Scanner();
    const scanned = scanRange(this.scanner, order);
    this.room.giveBack(order.range.bytes.buffer);
    // A slice of a string keeps all of it alive. A copy, such as a worker's result is, lets the range's text go.
    return structuredClone(scanned, { transfer: buffersOfResult(scanned) });
  }

  /** Hands over what is done, and waits for more while it must. */
  private async deliverWhile(mustWait: () => boolean): Promise<void> {
    for (;;) {
      if (this.failure) throw this.failure;
      for (let task = this.tasks[0]; task?.scanned; task = this.tasks[0]) {
        this.tasks.shift();
        task.receive(task.scanned);
      }
      if (!mustWait()) return;
      const sinceMs = performance.now();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      this.waitedMs += performance.now() - sinceMs;
    }
  }

  private startHelper(): Helper {
    const helper: Helper = { worker: new Worker(distPath("scan.worker.js")), tasks: [] };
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
