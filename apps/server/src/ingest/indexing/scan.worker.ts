// See scan-thread.ts.
import { parentPort } from "node:worker_threads";
import { groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import { problemOf } from "../../faults.ts";
import { storeLateText } from "./late-text.ts";
import { buffersOfResult, scanRange } from "./scan-range.ts";
import type { WorkerOrder, WorkerReply } from "./scan-thread.ts";

const scanner = new Scanner();

function send(reply: WorkerReply, transfer?: ArrayBuffer[]): void {
  parentPort?.postMessage(reply, transfer);
}

async function obey(order: WorkerOrder): Promise<void> {
  if ("range" in order) {
    const scanned = scanRange(scanner, order);
    const spent = order.range.bytes.buffer;
    send({ result: { scanned, spent } }, [spent, ...buffersOfResult(scanned)]);
  } else if ("shapes" in order) {
    send({ result: groupShapes(order.shapes) });
  } else {
    await storeLateText(order.lateText);
    send({ result: undefined });
    parentPort?.close();
  }
}

parentPort?.on("message", (order: WorkerOrder) => obey(order).catch((error) => send({ problem: problemOf(error) })));
