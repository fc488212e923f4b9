// A thread that scans ranges for an import, and then groups its shapes.
import { parentPort } from "node:worker_threads";
import { groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import type { Shape } from "@klogline/parser/scan/table";
import { answerParentThread, type CallContext, type Thread } from "../../calls.ts";
import { lentMemoryOf } from "./range-room.ts";
import { buffersOfResult, type ScanOrder, scanSegment } from "./scan-segment.ts";

const scanner = new Scanner();

/** Also gives back the range's memory, to be used again. */
function scan(order: ScanOrder, { transfer }: CallContext) {
  const scanned = scanSegment(scanner, order);
  const spent = lentMemoryOf(order.ranges);
  transfer.push(...buffersOfResult(scanned));
  if (spent) transfer.push(spent);
  return { scanned, spent };
}

/** The thread's last job. It then ends by itself and frees its memory, since the main thread is too busy to end it. */
function groupShapesAndEnd(shapes: Shape[]) {
  parentPort?.unref();
  return groupShapes(shapes);
}

const functions = { scan, groupShapesAndEnd };
export type ScanThread = Thread<typeof functions>;

answerParentThread(functions);
