import { diagnose } from "@klogline/parser/diagnose/index";
import type { Progress, Summary } from "@klogline/parser/model/api/incidents";
import { groupShapes } from "@klogline/parser/resolve/group-shapes";
import { resolve } from "@klogline/parser/resolve/resolve";
import { release } from "@klogline/parser/scan/lists";
import { TableBuilder } from "@klogline/parser/scan/segments/table-builder";
import type { EntryTable } from "@klogline/parser/scan/table";
import { Thread } from "../../calls.ts";
import { ProblemError } from "../../problem.ts";
import { type CompiledRules, compileRules, slowRuleMessage } from "../../rules/compile.ts";
import { IncidentFile } from "../../store/incident/incident-file.ts";
import { IncidentWriter } from "../../store/incident/incident-writer.ts";
import { endsMidLine } from "./cut-end.ts";
import { checkLineCount, tooManyEntries } from "./entry-limit.ts";
import type { FileText } from "./file-text.ts";
import { type PlannedFile, planFiles } from "./incident-files.ts";
import { incidentText } from "./incident-text.ts";
import type { ImportJob } from "./job.ts";
import { FileRanges } from "./ranges.ts";
import type { ImportedFile } from "./receipts.ts";
import { diagnosedParts, resolvedParts, scannedParts } from "./resolved-parts.ts";
import type { ScanThread } from "./scan.worker.ts";
import { ScanPool } from "./scan-pool.ts";
import type { ScannedSegment } from "./scan-segment.ts";
import { SmallFiles } from "./small-files.ts";

/** Below this much input for each, a worker takes longer to warm up than it saves. */
const BYTES_PER_THREAD = 1 << 23;
const REPORT_INTERVAL_MS = 100;
const SHARE_AFTER = { reading: 0.75, resolving: 0.92 };

/** Turns files into an incident file. Each part is stored as soon as it is known. */
class Import {
  private readonly files: ImportedFile[] = [];
  private readonly workers: ScanThread[];
  private readonly builder: TableBuilder;
  private readonly rules: CompiledRules | undefined;
  private readonly formats = new Set<string>();
  private readonly totalBytes: number;
  private scannedBytes = 0;
  private reportedMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly job: ImportJob,
    private readonly planned: PlannedFile[],
    private readonly writer: IncidentWriter,
  ) {
    this.totalBytes = planned.reduce((sum, file) => sum + file.bytes, 0);
    this.rules = job.rules && compileRules(job.rules);
    this.builder = new TableBuilder(this.totalBytes, this.rules);
    const threads = Math.min(job.threads, Math.floor(this.totalBytes / BYTES_PER_THREAD));
    this.workers = Array.from({ length: threads - 1 }, (): ScanThread => new Thread("scan"));
  }

  async run(): Promise<Summary> {
    try {
      return await this.analyse(await this.scan());
    } finally {
      for (const { worker } of this.workers) void worker.terminate();
    }
  }

  private async scan(): Promise<EntryTable> {
    if (this.job.maxEntries !== undefined) checkLineCount(this.planned, this.job.maxEntries);
    const pool = new ScanPool(this.workers, this.totalBytes);
    const small = new SmallFiles(this.job);
    for (const { stored, open } of this.planned) {
      const text = open();
      const file: ImportedFile = { stored, scanned: undefined, bytes: 0, endsMidLine: false };
      this.files.push(file);
      stored.skipped = typeof text === "string" ? text : null;
      if (typeof text === "string") continue;
      file.endsMidLine = endsMidLine(stored.name, text);
      const isSmall = small.add(file, text);
      if (!isSmall || small.isFull) await this.scanSmall(pool, small);
      if (!isSmall) await this.scanLarge(pool, file, text);
    }
    await this.scanSmall(pool, small);
    await pool.deliverAll();
    pool.room.release();
    if (this.builder.files.length === 0) throw nothingToRead(this.files);
    return this.builder.finish();
  }

  private async scanSmall(pool: ScanPool, small: SmallFiles): Promise<void> {
    const { files, ranges } = small.take();
    if (files.length > 0) await pool.scan(ranges, (scanned) => this.add(files, scanned));
  }

  private async scanLarge(pool: ScanPool, file: ImportedFile, text: FileText): Promise<void> {
    const ranges = new FileRanges(file.stored.name, text, this.job, pool.room);
    for (const range of ranges) {
      await pool.scan([range], (scanned) => {
        const confirmed = ranges.confirm(range, scanned, (again) => pool.scanHere([again]));
        if (confirmed) this.add([file], confirmed);
      });
      if (ranges.stateIsChanging) await pool.deliverAll();
    }
  }

  private async analyse(table: EntryTable): Promise<Summary> {
    const { job, writer, files } = this;
    this.report("resolving", SHARE_AFTER.reading);
    const [worker, ...others] = this.workers;
    for (const other of others) void other.worker.terminate();
    const grouping = worker?.call("groupShapesAndEnd", table.shapes) ?? Promise.resolve(groupShapes(table.shapes));
    // It is not awaited if resolving fails.
    grouping.catch(() => {});
    await writer.addParts(scannedParts(table));
    const text = incidentText(table, writer.storedText());
    const resolved = resolve({ table, corrections: job.corrections, nowUs: job.createdUs });
    await writer.addParts(resolvedParts(resolved));
    const grouped = { ...resolved, ...(await grouping) };
    const diagnosis = diagnose({ ...grouped, ...text });
    this.report("storing", SHARE_AFTER.resolving);
    const parts = diagnosedParts(files, job.corrections, { ...grouped, ...diagnosis });
    parts.summary.rules = job.rules?.fingerprint;
    for (const rule of this.rules?.stopped() ?? []) {
      parts.summary.messages.push(`${slowRuleMessage(rule)} Later lines were read without this rule.`);
    }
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

  /** `files` has the file of each of the segment's ranges. */
  private add(files: ImportedFile[], { segment, textBlocks, bodyBlocks, blankedSecrets }: ScannedSegment): void {
    const { writer, builder } = this;
    const { maxEntries = Number.POSITIVE_INFINITY } = this.job;
    if (builder.entryCount + segment.count > maxEntries) throw tooManyEntries(maxEntries);
    const places = files.map(({ stored, scanned }) => ({ fileId: stored.id, linesBefore: scanned?.lines ?? 0 }));
    writer.addText(places, textBlocks);
    release(textBlocks.data, textBlocks.filters);
    writer.addBodies(builder.entryCount, bodyBlocks);
    const facts = files.map(({ stored }) => stored);
    builder.add(segment, facts).forEach((scanned, at) => {
      files[at]!.scanned = scanned;
      files[at]!.stored.blankedSecrets += blankedSecrets[at]!;
      for (const format of scanned.formats.keys()) this.formats.add(format);
    });
    for (const { range, bytes } of textBlocks.list) {
      files[range]!.bytes += bytes;
      this.scannedBytes += bytes;
    }
    if (performance.now() - this.reportedMs < REPORT_INTERVAL_MS) return;
    this.report("reading", SHARE_AFTER.reading * Math.min(1, this.scannedBytes / this.totalBytes));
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
