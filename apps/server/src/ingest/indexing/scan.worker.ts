import { parentPort } from "node:worker_threads";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import { ProblemError } from "../../problem.ts";
import type { Range } from "./ranges.ts";
import type { ScanReply } from "./scan-pool.ts";
import { scanRange } from "./scan-range.ts";

const scanner = new Scanner();

function reply(range: Range): ScanReply {
  try {
    return { scanned: scanRange(scanner, range) };
  } catch (error) {
    if (error instanceof ProblemError) return { problem: [error.statusCode, error.code, error.message] };
    throw error;
  }
}

parentPort?.on("message", (range: Range) => parentPort?.postMessage(reply(range)));
