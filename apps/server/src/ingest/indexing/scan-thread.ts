import { Worker } from "node:worker_threads";
import type { Problem } from "@klogline/parser/model/api/common";
import type { Grouping } from "@klogline/parser/resolve/group-shapes";
import type { Shape } from "@klogline/parser/scan/table";
import { distPath } from "../../dist-path.ts";
import { errorOf } from "../../faults.ts";
import type { LateText } from "./late-text.ts";
import type { RangeRoom } from "./range-room.ts";
import { buffersOf, type ScannedRange, type ScanOrder } from "./scan-range.ts";

export type WorkerOrder = ScanOrder | { shapes: Shape[] } | { lateText: LateText };

interface ScanResult {
  scanned: ScannedRange;
  /** The range's memory, to be used again. */
  spent: ArrayBuffer;
}

export type WorkerReply = { result: ScanResult | Grouping | undefined } | { problem: Problem };

/** A worker of an import. It answers its orders one by one. */
export class ScanThread {
  private readonly worker = new Worker(distPath("scan.worker.js"));
  private readonly waiting: { resolve(result: unknown): void; reject(error: unknown): void }[] = [];
  private failure: unknown;

  constructor() {
    this.worker.on("message", (reply: WorkerReply) => {
      const asker = this.waiting.shift();
      if ("problem" in reply) asker?.reject(errorOf(reply.problem));
      else asker?.resolve(reply.result);
    });
    this.worker.on("error", (error) => this.fail(error));
    this.worker.on("exit", () => this.fail(new Error("A worker of the import has ended")));
  }

  get backlog(): number {
    return this.waiting.length;
  }

  /** Gives the range's memory back to the room. */
  async scan(order: ScanOrder, room: RangeRoom): Promise<ScannedRange> {
    const { scanned, spent } = await this.ask<ScanResult>(order, buffersOf(order.range, order.text?.textBlocks));
    room.giveBack(spent);
    return scanned;
  }

  group(shapes: Shape[]): Promise<Grouping> {
    return this.ask({ shapes });
  }

  /** Resolves once the text is on disk. The worker then ends. */
  store(lateText: LateText): Promise<void> {
    return this.ask({ lateText });
  }

  stop(): void {
    void this.worker.terminate();
  }

  private ask<T>(order: WorkerOrder, transfer: ArrayBuffer[] = []): Promise<T> {
    const result = new Promise<T>((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(order, transfer);
    });
    // Nothing awaits it if the import fails first.
    result.catch(() => {});
    return result;
  }

  private fail(error: unknown): void {
    this.failure ??= error;
    for (const { reject } of this.waiting.splice(0)) reject(this.failure);
  }
}
