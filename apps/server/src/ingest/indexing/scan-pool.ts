import { setImmediate } from "node:timers/promises";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import { packRanges } from "./pack-range.ts";
import { lentMemoryOf, RANGE_BYTES, RangeRoom } from "./range-room.ts";
import type { Range } from "./ranges.ts";
import type { ScanThread } from "./scan.worker.ts";
import { buffersOf, buffersOfResult, type ScannedSegment, type ScanOrder, scanSegment } from "./scan-segment.ts";

/** With fewer ranges in hand, a worker could run out while this thread is busy. */
const FEWEST_RANGES = 3;
const MOST_RANGES = 6;
/** Limits the ranges that have been started and whose results have not been delivered. */
const MAX_OPEN_RANGES = 24;

/** A range larger than this share of the input is scanned on this thread. A worker would only cost memory. */
const MAX_WORKER_SHARE = 0.75;

export type Receiver = (scanned: ScannedSegment) => void;

interface Task {
  receive: Receiver;
  scanned?: ScannedSegment;
}

/** Scans ranges on workers, or here, and hands the results over in the order in which the ranges came. */
export class ScanPool {
  readonly room = new RangeRoom();
  private scanner: Scanner | undefined;
  private readonly tasks: Task[] = [];
  private failure: unknown;
  private wake: (() => void) | undefined;

  constructor(
    private readonly workers: ScanThread[],
    private readonly inputBytes: number,
  ) {}

  /** In order of priority, this thread keeps the workers busy, delivers results, packs ranges for them, and scans itself. */
  async scan(ranges: Range[], receive: Receiver): Promise<void> {
    if (ranges[0]!.bytes.length > this.inputBytes * MAX_WORKER_SHARE) {
      this.tasks.push({ receive, scanned: this.scanHere(ranges) });
      return;
    }
    const backlog = (): number => this.leastBusy()?.backlog ?? MOST_RANGES;
    // A file that cannot be cut is one range of up to 256 MiB, and a long queue of those would fill the memory.
    const mostRanges = ranges[0]!.bytes.length > 2 * RANGE_BYTES ? FEWEST_RANGES : MOST_RANGES;
    for (;;) {
      await setImmediate();
      if (this.failure) throw this.failure;
      const hasRoom = this.tasks.length < MAX_OPEN_RANGES;
      if (hasRoom && backlog() < FEWEST_RANGES) return this.giveOut({ ranges }, receive);
      if (this.deliverNext()) continue;
      if (hasRoom && backlog() < mostRanges) return this.giveOut(packRanges(ranges), receive);
      if (hasRoom) {
        this.tasks.push({ receive, scanned: this.scanHere(ranges) });
        return;
      }
      await this.nextReply();
    }
  }

  async deliverAll(): Promise<void> {
    while (this.tasks.length > 0) {
      if (this.failure) throw this.failure;
      if (!this.deliverNext()) await this.nextReply();
    }
  }

  private leastBusy(): ScanThread | undefined {
    return this.workers.toSorted((a, b) => a.backlog - b.backlog)[0];
  }

  private giveOut(order: ScanOrder, receive: Receiver): void {
    const task: Task = { receive };
    this.tasks.push(task);
    void this.leastBusy()!
      .call("scan", order, { transfer: buffersOf(...order.ranges, order.text?.textBlocks) })
      .then(({ scanned, spent }) => {
        this.room.giveBack(spent);
        task.scanned = scanned;
      })
      .catch((error) => {
        this.failure ??= error;
      })
      .finally(() => this.wake?.());
  }

  scanHere(ranges: Range[]): ScannedSegment {
    this.scanner ??= new Scanner();
    const scanned = scanSegment(this.scanner, { ranges });
    this.room.giveBack(lentMemoryOf(ranges));
    // A slice of a string keeps all of it alive. Copying the result lets the range's text be freed.
    return structuredClone(scanned, { transfer: buffersOfResult(scanned) });
  }

  /** False if the next result is not there yet. */
  private deliverNext(): boolean {
    const scanned = this.tasks[0]?.scanned;
    if (scanned) this.tasks.shift()!.receive(scanned);
    return scanned !== undefined;
  }

  private nextReply(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }
}
