import type { DocumentResult } from "../documents/types.ts";
import type { EntrySink, RawEntry } from "../types.ts";
import type { Layers } from "./header.ts";

/** How many lines of other writers may lie between two lines of one entry. */
export const REACH = 50;

/** A pending entry, or a whole entry that waits behind one. */
interface Held {
  entry: RawEntry;
  layers: Layers;
  closed: boolean;
}

/** Holds entries until no line can continue them, hands them on in the order of their first lines, and counts them. */
export class EntryQueue {
  entryLines = 0;
  continuationLines = 0;
  private readonly pendingEntries: Held[] = [];
  private readonly layersSeen: Layers[] = [];
  private readonly documentFormats = new Map<string, number>();

  constructor(private readonly sink: EntrySink) {}

  push(pending: Held): void {
    const { pendingEntries } = this;
    // In a log with one writer, each entry closes the one before it, and takes its place.
    if (pendingEntries.length === 1 && pendingEntries[0]!.closed) {
      this.emit(pendingEntries[0]!);
      pendingEntries[0] = pending;
      return;
    }
    const oldestOpenLine = pending.entry.line - REACH;
    while (
      pendingEntries.length > 0 &&
      (pendingEntries[0]!.closed || pendingEntries[0]!.entry.lastLine < oldestOpenLine)
    ) {
      this.emit(pendingEntries.shift()!);
    }
    pendingEntries.push(pending);
  }

  flush(): void {
    if (this.pendingEntries.length === 0) return;
    for (const pending of this.pendingEntries) this.emit(pending);
    this.pendingEntries.length = 0;
  }

  /** Hands on what it can, and says whether that was all. */
  drain(): boolean {
    const { pendingEntries } = this;
    while (pendingEntries.length > 0 && pendingEntries[0]!.closed) this.emit(pendingEntries.shift()!);
    return pendingEntries.length === 0;
  }

  /** Counts an entry's first line. */
  count(layers: Layers): void {
    if (layers.entries++ === 0) this.layersSeen.push(layers);
    this.entryLines++;
  }

  private emit(pending: Held): void {
    const { entry, layers } = pending;
    pending.closed = true;
    this.count(layers);
    this.continuationLines += entry.extra?.lines ? entry.extra.lines.length - 1 : entry.lastLine - entry.line;
    this.sink(entry);
  }

  /** Hands on the entries of the document that stands on lines `first` to `last`. */
  pushDocument({ format, entries }: DocumentResult, first: number, last: number): void {
    this.flush();
    if (entries.length === 0) return;
    const starts = new Set(entries.map((entry) => entry.line)).size;
    this.entryLines += starts;
    this.continuationLines += countCovered(entries, first, last) - starts;
    this.documentFormats.set(format, (this.documentFormats.get(format) ?? 0) + entries.length);
    for (const entry of entries) this.sink(entry);
  }

  formats(): Map<string, number> {
    const formats = new Map(this.documentFormats);
    for (const { name, entries } of this.layersSeen) formats.set(name, (formats.get(name) ?? 0) + entries);
    return formats;
  }
}

/** A document's entries may share lines, as a pod's status and its containers' do. */
function countCovered(entries: RawEntry[], first: number, last: number): number {
  const covered = new Uint8Array(last - first + 1);
  for (const { line, lastLine, extra } of entries) {
    if (extra?.lines) for (const each of extra.lines) covered[each - first] = 1;
    else covered.fill(1, line - first, lastLine - first + 1);
  }
  return covered.reduce((sum, mark) => sum + mark, 0);
}
