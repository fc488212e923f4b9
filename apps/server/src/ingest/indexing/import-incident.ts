import { diagnose } from "@klogline/parser/diagnose/index";
import type { Progress, Summary } from "@klogline/parser/model/api/incidents";
import { groupShapes } from "@klogline/parser/resolve/group-shapes";
import { resolve } from "@klogline/parser/resolve/resolve";
import { release } from "@klogline/parser/scan/lists";
import { TableBuilder } from "@klogline/parser/scan/segments/table-builder";
import type { EntryTable } from "@klogline/parser/scan/table";
import { ProblemError } from "../../problem.ts";
import { IncidentFile } from "../../store/incident/incident-file.ts";
import { IncidentWriter } from "../../store/incident/incident-writer.ts";
import { endsMidLine } from "./cut-end.ts";
import type { DiskPlace } from "./file-text.ts";
import { type PlannedFile, planFiles } from "./incident-files.ts";
import type { ImportJob } from "./job.ts";
import { type LateRange, mostLateBytes } from "./late-text.ts";
import { type Range, rangesOf } from "./ranges.ts";
import type { ImportedFile } from "./receipts.ts";
import { diagnosedParts, resolvedParts, scannedParts } from "./resolved-parts.ts";
import { type Receiver, ScanPool } from "./scan-pool.ts";
import { ScanThread } from "./scan-thread.ts";

/** Below this much input for each, a worker takes longer to warm up than it saves. */
const BYTES_PER_THREAD = 1 << 23;
/** Past so many, freeing memory before resolving is worth a wait. */
const THRIFTY_ENTRIES = 2_000_000;
const REPORT_INTERVAL_MS = 100;
const SHARE_AFTER = { reading: 0.75, resolving: 0.92 };

/** One import's way from files to an incident file. Each part is stored as soon as it is known. */
class Import {
  private readonly files: ImportedFile[] = [];
  private readonly workers: ScanThread[];
  private readonly builder: TableBuilder;
  private readonly formats = new Set<string>();
  private readonly totalBytes: number;
  private readonly lateRanges: LateRange[] = [];
  private lateBytes = 0;
  private scannedBytes = 0;
  private reportedMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly job: ImportJob,
    private readonly planned: PlannedFile[],
    private readonly writer: IncidentWriter,
  ) {
    this.totalBytes = planned.reduce((sum, file) => sum + file.bytes, 0);
    this.builder = new TableBuilder(this.totalBytes);
    const threads = Math.min(job.threads, Math.floor(this.totalBytes / BYTES_PER_THREAD));
    this.workers = Array.from({ length: threads - 1 }, () => new ScanThread());
  }

  async run(): Promise<Summary> {
    try {
      return await this.analyse(await this.scan());
    } finally {
      for (const worker of this.workers) worker.stop();
    }
  }

  private async scan(): Promise<EntryTable> {
    const pool = new ScanPool(this.workers);
    for (const { stored, open } of this.planned) {
      const text = open();
      const skipped = typeof text === "string" ? text : null;
      const file: ImportedFile = { stored: { ...stored, skipped }, scanned: undefined, bytes: 0 };
      this.files.push(file);
      if (typeof text === "string") continue;
      file.endsMidLine = endsMidLine(stored.name, text);
      for (const range of rangesOf(stored.name, text, this.job.maxLineBytes, pool.room)) {
        if (!this.leavesForLater(range)) range.place = undefined;
        await pool.scan(range, this.into(file, range.place));
      }
    }
    await pool.deliverAll();
    if (this.builder.files.length === 0) throw nothingToRead(this.files);
    return this.builder.finish();
  }

  private leavesForLater({ place, bytes }: Range): boolean {
    const hasTime = this.lateBytes + bytes.length <= mostLateBytes(this.builder.entryCount);
    if (!place || !hasTime || !this.job.ownsSources || this.workers.length === 0) return false;
    this.lateBytes += bytes.length;
    return true;
  }

  private async analyse({ bodyStart, ...table }: EntryTable): Promise<Summary> {
    const { job, writer, files } = this;
    this.report("resolving", SHARE_AFTER.reading);
    const [worker, ...others] = this.workers;
    for (const other of others) other.stop();
    const grouping = worker?.group(table.shapes) ?? groupShapes(table.shapes);
    await writer.addParts({ bodyStart });
    if (table.count > THRIFTY_ENTRIES) {
      // Only a full collection frees the memory of the table's kernel.
      globalThis.gc?.();
      await writer.settle();
      release(bodyStart);
    }
    await writer.addParts(scannedParts(table));
    if (worker) writer.lend(() => worker.store({ outPath: job.outPath, ranges: this.lateRanges }));
    const resolved = resolve({ table, corrections: job.corrections, nowUs: job.createdUs });
    await writer.addParts(resolvedParts(resolved));
    const grouped = { ...resolved, ...(await grouping) };
    const diagnosis = diagnose(grouped);
    this.report("storing", SHARE_AFTER.resolving);
    const parts = diagnosedParts(files, job.corrections, { ...grouped, ...diagnosis });
    await writer.addParts(parts);
    await writer.finish(files.map((file) => file.stored));
    return parts.summary;
  }

  private report(phase: Progress["phase"], share: number): void {
    const { builder, formats } = this;
    this.reportedMs = performance.now();
    this.job.onProgress?.({
      phase,
      share,
      files: builder.files.length,
      entries: builder.entryCount,
      formats: [...formats],
    });
  }

  private into(file: ImportedFile, place: DiskPlace | undefined): Receiver {
    return ({ segment, textBlocks, bodyBlocks, blankedSecrets }) => {
      const { id, name, modifiedUs } = file.stored;
      const bytes = textBlocks.list.reduce((sum, block) => sum + block.bytes, 0);
      file.scanned ??= this.builder.startFile({ id, name, modifiedUs });
      file.stored.blankedSecrets += blankedSecrets;
      file.bytes += bytes;
      const slots = this.writer.addText(id, file.scanned.lines, textBlocks);
      if ("data" in textBlocks) release(textBlocks.data, textBlocks.filters);
      else this.lateRanges.push({ ...place!, ...slots });
      this.writer.addBodies(this.builder.entryCount, bodyBlocks);
      this.builder.add(segment);
      for (const format of segment.receipt.formats.keys()) this.formats.add(format);
      this.scannedBytes += bytes;
      if (performance.now() - this.reportedMs < REPORT_INTERVAL_MS) return;
      this.report("reading", SHARE_AFTER.reading * Math.min(1, this.scannedBytes / this.totalBytes));
    };
  }
}

function nothingToRead(files: ImportedFile[]): ProblemError {
  const reasons = files.slice(0, 3).map(({ stored }) => `${stored.name}: ${stored.skipped}`);
  if (files.length > reasons.length) reasons.push(`And ${files.length - reasons.length} more.`);
  return new ProblemError(
    422,
    "nothing-to-read",
    `There is nothing to read. ${reasons.join(" ") || "No file was found."}`,
  );
}

/** Writes a whole incident file. Adding files, correcting a clock and upgrading the index all come this way. */
export async function importIncident(job: ImportJob): Promise<Summary> {
  const previous = job.previousPath === undefined ? undefined : new IncidentFile(job.previousPath);
  const writer = new IncidentWriter(job.outPath);
  try {
    return await new Import(job, await planFiles(job, previous), writer).run();
  } catch (error) {
    await writer.discard();
    throw error;
  } finally {
    previous?.close();
  }
}
