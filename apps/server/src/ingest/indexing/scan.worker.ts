import { parentPort } from "node:worker_threads";
import { groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import type { Shape } from "@klogline/parser/scan/table";
import { ProblemError } from "../../problem.ts";
import type { ScanReply } from "./scan-pool.ts";
import { buffersOfResult, type ScanOrder, scanRange } from "./scan-range.ts";

const scanner = new Scanner();

function reply(order: ScanOrder): void {
  const send = (message: ScanReply, transfer?: ArrayBuffer[]): void => parentPort?.postMessage(message, transfer);
  try {
    const scanned = scanRange(scanner, order);
    send({ scanned, spent: order.range.bytes.buffer }, [order.range.bytes.buffer, ...buffersOfResult(scanned)]);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    send({ problem: [error.statusCode, error.code, error.message] });
  }
}

function finish(shapes: Shape[]): void {
  parentPort?.postMessage(groupShapes(shapes));
  parentPort?.close();
}

parentPort?.on("message", (message: ScanOrder | Shape[]) =>
  Array.isArray(message) ? finish(message) : reply(message),
);
