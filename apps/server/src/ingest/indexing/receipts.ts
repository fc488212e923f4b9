import type { FileReceipt, Guess, StreamReceipt } from "@klogline/parser/model/api/files";
import { LevelCode } from "@klogline/parser/model/entry";
import { isoTime, isSameTimeBase, SECOND_US, UNTIMED_US } from "@klogline/parser/model/time";
import type { KeptColumns } from "@klogline/parser/resolve/columns";
import type { Resolution } from "@klogline/parser/resolve/types";
import type { ScannedFile } from "@klogline/parser/scan/table";
import type { IndexedFile } from "../../store/incident/incident-index.ts";
import type { StoredFile } from "../../store/incident/layout.ts";
import { CUT_END } from "./cut-end.ts";

const MAX_STREAMS = 200;
const MAX_GUESSES = 50;

export interface ImportedFile {
  stored: StoredFile;
  scanned: ScannedFile | undefined;
  bytes: number;
  endsMidLine: boolean;
}

export interface StreamsOfFile {
  file: StoredFile;
  streams: StreamReceipt[];
}

/** How many entries there are, and from when to when. Wall-clock times, where there are any, hide relative ones. */
class Extent {
  entries = 0;
  firstUs = Number.POSITIVE_INFINITY;
  lastUs = Number.NEGATIVE_INFINITY;

  add(timeUs: number, entries: number): void {
    this.entries += entries;
    if (timeUs >= this.firstUs && timeUs <= this.lastUs) return;
    if (isSameTimeBase(timeUs, this.firstUs)) {
      this.firstUs = Math.min(this.firstUs, timeUs);
      this.lastUs = Math.max(this.lastUs, timeUs);
    } else if (timeUs < this.firstUs) {
      this.firstUs = this.lastUs = timeUs;
    }
  }
}

function measureStreams({ wholeSecond, stream }: KeptColumns, timeUs: Float64Array, extents: Extent[]): void {
  for (let entry = 0, { length } = stream; entry < length; entry++) {
    const sortUs = timeUs[entry]!;
    extents[stream[entry]!]!.add(wholeSecond[entry] === 1 ? Math.floor(sortUs / SECOND_US) * SECOND_US : sortUs, 1);
  }
}

function streamReceipts(table: KeptColumns, resolution: Resolution): StreamReceipt[] {
  const extents = table.streams.map(() => new Extent());
  measureStreams(table, resolution.timeUs, extents);
  return table.streams.map(({ key, section, component }, stream) => ({
    key,
    section,
    component,
    node: resolution.resources[resolution.streamNode[stream]!]?.name ?? null,
    ...extents[stream]!,
    guesses: resolution.clocks[stream]!.guesses,
  }));
}

function distinctGuesses(streams: StreamReceipt[]): Guess[] {
  const guesses = new Map<string, Guess>();
  for (const guess of streams.flatMap((stream) => stream.guesses)) {
    const key = `${guess.about} ${guess.basis} ${guess.value}`;
    if (guesses.size < MAX_GUESSES && !guesses.has(key)) guesses.set(key, guess);
  }
  return [...guesses.values()];
}

/** By ShapeIndex: 1 for a level of error or worse. */
export function errorShapesOf({ shapes }: KeptColumns): Uint8Array {
  return Uint8Array.from(shapes, ({ level }) => Number(level >= LevelCode.error));
}

export function countErrors(shape: Uint32Array, errorShapes: Uint8Array): number {
  let errors = 0;
  for (let entry = 0, { length } = shape; entry < length; entry++) errors += errorShapes[shape[entry]!]!;
  return errors;
}

function noticesOf({ stored, scanned, endsMidLine }: ImportedFile): FileReceipt["notices"] {
  const texts: string[] = [];
  if (scanned?.entries === 0)
    texts.push("No log entry was recognised. The text is kept, and can be read and searched.");
  if (stored.blankedSecrets > 0) {
    const values = stored.blankedSecrets === 1 ? "value of a Secret was" : "values of Secrets were";
    texts.push(`${stored.blankedSecrets} ${values} blanked before the text was stored.`);
  }
  const cutEnd = scanned && endsMidLine ? [{ line: scanned.lines, text: CUT_END }] : [];
  return [...texts.map((text) => ({ line: null, text })), ...(scanned?.notices ?? []), ...cutEnd];
}

function spanOf(streams: StreamReceipt[]): Pick<FileReceipt, "first" | "last" | "firstUs" | "lastUs"> {
  const extent = new Extent();
  for (const { firstUs, lastUs } of streams) {
    extent.add(firstUs, 0);
    extent.add(lastUs, 0);
  }
  const [firstUs, lastUs] = extent.firstUs < UNTIMED_US ? [extent.firstUs, extent.lastUs] : [null, null];
  return { first: isoTime(firstUs), last: isoTime(lastUs), firstUs, lastUs };
}

/** In the order of `files`, each with its streams from the largest down. */
export function streamsOfFiles(files: ImportedFile[], table: KeptColumns, resolution: Resolution): StreamsOfFile[] {
  const streamsByFile = new Map<number, StreamReceipt[]>(files.map(({ stored }) => [stored.id, []]));
  streamReceipts(table, resolution).forEach((receipt, stream) => {
    streamsByFile.get(table.streams[stream]!.fileId)!.push(receipt);
  });
  return files.map(({ stored: file }) => ({
    file,
    streams: streamsByFile.get(file.id)!.sort((a, b) => b.entries - a.entries),
  }));
}

/** What was made of each file. */
export function receiptsOf(
  files: ImportedFile[],
  fileStreams: StreamsOfFile[],
  table: KeptColumns,
  resolution: Resolution,
): IndexedFile[] {
  const errorShapes = errorShapesOf(table);
  let nextEntry = 0;
  return files.map((file, at) => {
    const { stored, scanned } = file;
    const { streams } = fileStreams[at]!;
    const formats = Array.from(scanned?.formats ?? [], ([name, entries]) => ({ name, entries }));
    const copies = resolution.copies.get(stored.id) ?? [];
    const receipt: FileReceipt = {
      id: stored.id,
      name: stored.name,
      bytes: file.bytes,
      skipped: stored.skipped,
      formats: formats.sort((a, b) => b.entries - a.entries),
      lines: scanned?.lines ?? 0,
      entries: scanned?.entries ?? 0,
      continuationLines: scanned?.continuationLines ?? 0,
      otherLines: scanned?.otherLines ?? 0,
      errors: countErrors(table.shape.subarray(nextEntry, nextEntry + (scanned?.entries ?? 0)), errorShapes),
      ...spanOf(streams),
      copies: Array.from(copies, ([id, entries]) => ({ file: files[id - 1]!.stored.name, entries })),
      notices: noticesOf(file),
      guesses: distinctGuesses(streams),
      streams: streams.slice(0, MAX_STREAMS),
      streamCount: streams.length,
    };
    nextEntry += receipt.entries;
    return { receipt, firstEntry: nextEntry - receipt.entries };
  });
}
