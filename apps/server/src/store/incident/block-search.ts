import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { distPath } from "../../dist-path.ts";
import type { IncidentFile } from "./incident-file.ts";
import { type LineQuestion, LineTest } from "./line-test.ts";

/** For fewer, a second thread saves less than it costs. */
export const BLOCKS_FOR_TWO = 256;
const BLOCKS_A_TURN = 32;

/** Threads that share one take turns of blocks until none is left. */
export interface BlockSearch {
  path: string;
  question: LineQuestion;
  blocks: number[];
  /** For each of the blocks: where its first line stands in `lines`. */
  starts: number[];
  /** Gets a 1 for each line that matches. */
  lines: Uint8Array<SharedArrayBuffer>;
  /** How many of the blocks are taken. */
  taken: Int32Array<SharedArrayBuffer>;
}

export function takeTurns(file: IncidentFile, { question, blocks, starts, lines, taken }: BlockSearch): void {
  const test = new LineTest(question);
  for (let at = Atomics.add(taken, 0, BLOCKS_A_TURN); at < blocks.length; at = Atomics.add(taken, 0, BLOCKS_A_TURN)) {
    for (const packed of file.packedTexts(blocks.slice(at, at + BLOCKS_A_TURN)))
      test.mark(packed, lines, starts[at++]!);
  }
}

/** One for each thread that searches. It ends with that thread. */
let helper: Worker | undefined;
let isHelping = false;

/** So that the first long search does not wait for it. */
export function startHelper(): Worker | undefined {
  if (!helper && availableParallelism() > 1) {
    helper = new Worker(distPath("search.worker.js"), { execArgv: [] });
    helper.on("error", () => (helper = undefined)).unref();
  }
  return helper;
}

export async function searchBlocks(file: IncidentFile, search: BlockSearch): Promise<void> {
  const worker = search.blocks.length >= BLOCKS_FOR_TWO && !isHelping ? startHelper() : undefined;
  if (!worker) return takeTurns(file, search);
  isHelping = true;
  const helped = once(worker, "message").then(
    () => true,
    () => false,
  );
  void helped.finally(() => (isHelping = false));
  worker.postMessage(search);
  takeTurns(file, search);
  if (await helped) return;
  // It may have taken blocks before it failed.
  Atomics.store(search.taken, 0, 0);
  takeTurns(file, search);
}
