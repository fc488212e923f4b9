import { availableParallelism } from "node:os";
import { Thread } from "../../calls.ts";
import type { IncidentFile } from "./incident-file.ts";
import { type LineQuestion, LineTest } from "./line-test.ts";

/** For fewer, a second thread saves less than it costs. */
export const BLOCKS_FOR_TWO = 256;
const BLOCKS_A_TURN = 32;

/** A search that two threads can share: each takes the next few blocks until none is left. */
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
let helper: Thread<{ search(search: BlockSearch): void }> | undefined;

/** Called ahead of time, so that the first long search does not wait for it. */
export function startHelper(): typeof helper {
  if (!helper?.alive && availableParallelism() > 1) {
    helper = new Thread("search");
    helper.worker.unref();
  }
  return helper;
}

export async function searchBlocks(file: IncidentFile, search: BlockSearch): Promise<void> {
  const thread = search.blocks.length >= BLOCKS_FOR_TWO && !helper?.backlog ? startHelper() : undefined;
  if (!thread) return takeTurns(file, search);
  thread.worker.ref();
  const helped = thread
    .call("search", search)
    .then(
      () => true,
      () => false,
    )
    .finally(() => thread.worker.unref());
  takeTurns(file, search);
  if (await helped) return;
  // It may have taken blocks before it failed.
  Atomics.store(search.taken, 0, 0);
  takeTurns(file, search);
}
