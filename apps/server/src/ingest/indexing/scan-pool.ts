import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Grouping, groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import type { Shape } from "@klogline/parser/scan/table";
import { distPath } from "../../dist-path.ts";
import { ProblemError } from "../../problem.ts";
import { packRange } from "./pack-range.ts";
import { RANGE_BYTES, RangeRoom } from "./range-room.ts";
import type { Range } from "./ranges.ts";
import { buffersOf, buffersOfResult, type ScannedRange, type ScanOrder, scanRange } from "./scan-range.ts";

/** With fewer ranges in hand, a worker could run out while this thread is busy. */
const FEWEST_RANGES = 3;
const MOST_RANGES = 10;
/** A thread's first ranges cost it so much more than later ones, while V8 compiles. Waiting less is cheaper. */
const WARM_UP_MS = 400;
/** Of ranges that are given out and not yet handed over. */
const MAX_OPEN_RANGES = 24;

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

  /** This thread first keeps the workers supplied, then hands results over, and only then does some of their work. */
  async scan(range: Range, receive: Receiver): Promise<void> {
    const backlog = (): number => this.leastBusy()?.tasks.length ?? MOST_RANGES;
    // A file that cannot be cut is one range of up to 256 MiB, and a long queue of those would fill the memory.
    const mostRanges = range.bytes.length > 2 * RANGE_BYTES ? FEWEST_RANGES : MOST_RANGES;
    for (;;) {
      await setImmediate();
      if (this.failure) throw this.failure;
      const hasRoom = this.tasks.length < MAX_OPEN_RANGES;
      if (hasRoom && backlog() < FEWEST_RANGES) return this.giveOut({ range }, receive);
      if (this.deliverNext()) continue;
      if (hasRoom && backlog() < mostRanges) return this.giveOut(packRange(range), receive);
      if (hasRoom && (this.helpers.length === 0 || this.waitedMs > WARM_UP_MS)) return this.scanHere(range, receive);
      await this.nextReply();
    }
  }

  async deliverAll(): Promise<void> {
    while (this.tasks.length > 0) {
      if (this.failure) throw this.failure;
      if (!this.deliverNext()) await this.nextReply();
    }
  }

  /** Once all is delivered: a worker, if there is one, groups the shapes while this thread goes on. Then it ends. */
  finish(shapes: Shape[]): Promise<Grouping> {
    for (const { worker } of this.helpers.splice(1)) void worker.terminate();
    this.room.release();
    const worker = this.helpers[0]?.worker;
    if (!worker) return Promise.resolve(groupShapes(shapes));
    const grouping = once(worker.removeAllListeners("message"), "message").then(([reply]) => reply as Grouping);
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

  private giveOut(order: ScanOrder, receive: Receiver): void {
    const helper = this.leastBusy()!;
    const task = { receive };
    this.tasks.push(task);
    helper.tasks.push(task);
    helper.worker.postMessage(order, buffersOf(order.range, order.text?.textBlocks));
  }

  private scanHere(range: Range, receive: Receiver): void {
    this.scanner ??= new Scanner();
    const scanned = scanRange(this.scanner, { range });
    this.room.giveBack(range.bytes.buffer);
    // A slice of a string keeps all of it alive. A copy, such as a worker's result is, lets the range's text go.
    this.tasks.push({ receive, scanned: structuredClone(scanned, { transfer: buffersOfResult(scanned) }) });
  }

  /** False if the next result is not there yet. */
  private deliverNext(): boolean {
    const scanned = this.tasks[0]?.scanned;
    if (scanned) this.tasks.shift()!.receive(scanned);
    return scanned !== undefined;
  }

  private async nextReply(): Promise<void> {
    const sinceMs = performance.now();
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    this.waitedMs += performance.now() - sinceMs;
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
