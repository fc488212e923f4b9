import { parentPort } from "node:worker_threads";
import { groupShapes } from "@klogline/parser/resolve/group-shapes";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import type { Shape } from "@klogline/parser/scan/table";
import { ProblemError } from "../../problem.ts";
import type { Range } from "./ranges.ts";
import type { ScanReply } from "./scan-pool.ts";
import { buffersOf, scanRange } from "./scan-range.ts";

const scanner = new Scanner();

function reply(range: Range): void {
  const send = (message: ScanReply, transfer?: ArrayBuffer[]): void => parentPort?.postMessage(message, transfer);
  try {
    const scanned = scanRange(scanner, range);
    send({ scanned, spent: range.bytes.buffer }, [range.bytes.buffer, ...buffersOf(scanned)]);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    send({ problem: [error.statusCode, error.code, error.message] });
  }
}

function finish(shapes: Shape[]): void {
  parentPort?.postMessage(groupShapes(shapes));
  parentPort?.close();
}

parentPort?.on("message", (message: Range | Shape[]) => (Array.isArray(message) ? finish(message) : reply(message)));
