import { isDiskFull, messageOf } from "../../faults.ts";
import { ProblemError } from "../../problem.ts";
import type { Content } from "../indexing/file-text.ts";
import type { Source } from "../indexing/job.ts";
import type { Scratch } from "./scratch.ts";

/** Hands over the bytes that it decodes, and rejects where the input is damaged. */
export type Decompress = (content: Content, write: (chunk: Uint8Array) => void) => Promise<void>;

/** Hands over each member under its own name, and rejects where the archive is damaged. */
export type Extract = (content: Content, scratch: Scratch, add: (member: Source) => void) => Promise<void>;

/** The input may be sound, but the decoder lacks a feature. The message completes "It is packed with". */
export class UnsupportedError extends Error {}

/** A limit or a full disk ends the whole import, and is no fault of one file. */
export function endsImport(error: unknown): boolean {
  return error instanceof ProblemError || isDiskFull(error);
}

/** Runs a decoder, and says what was wrong with its input, if anything. */
export async function damageIn(decoding: Promise<void>): Promise<string | undefined> {
  try {
    await decoding;
    return undefined;
  } catch (error) {
    if (endsImport(error) || error instanceof UnsupportedError) throw error;
    return messageOf(error);
  }
}

/** Takes a stream's bytes as they come: one that is read on demand drops what it has buffered when it fails. */
export function flowInto<S extends Flowing>(stream: S, write: (chunk: Uint8Array) => void): S {
  stream.on("data", (chunk) => {
    try {
      write(chunk as Uint8Array);
    } catch (error) {
      stream.destroy(error as Error);
    }
  });
  return stream;
}

interface Flowing {
  on(event: "data", listener: (chunk: unknown) => void): unknown;
  destroy(error: Error): unknown;
}

/** Stands in the receipt for the part of a file that was lost. */
export function remainderOf(name: string, container: string, damage: string): Source {
  const skipped = `This ${container} file is cut short or damaged (${damage}). Anything before the damage was read.`;
  return { name: `${name} (remainder)`, modifiedUs: null, skipped };
}

export function unsupported(name: string, packing: string): Source {
  const skipped = `It is packed with ${packing}, which klogline does not support. Unpack it first.`;
  return { name, modifiedUs: null, skipped };
}
