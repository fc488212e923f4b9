import type { Progress, Summary } from "@klogline/parser/model/api/incidents";
import { resolve } from "@klogline/parser/resolve/resolve";
import { TableBuilder } from "@klogline/parser/scan/segments/table-builder";
import type { EntryTable } from "@klogline/parser/scan/table";
import { ProblemError } from "../../problem.ts";
import { IncidentFile } from "../../store/incident/incident-file.ts";
import { IncidentWriter } from "../../store/incident/incident-writer.ts";
import { type PlannedFile, planFiles } from "./incident-files.ts";
import type { ImportJob } from "./job.ts";
import { rangesOf } from "./ranges.ts";
import type { ImportedFile } from "./receipts.ts";
import { resolvedParts } from "./resolved-parts.ts";
import { type Receiver, ScanPool } from "./scan-pool.ts";

/** Below this much input for each, a worker takes longer to warm up than it saves. */
const BYTES_PER_THREAD = 1 << 23;
const SHARE_AFTER = { reading: 0.75, resolving: 0.92 };

/** One import's way from files to a table, with the text stored as it goes by. */
class Import {
  readonly files: ImportedFile[] = [];
  private readonly builder = new TableBuilder();
  private readonly formats = new Set<string>();
  private readonly totalBytes: number;
  private scannedBytes = 0;

  constructor(
    private readonly job: ImportJob,
    private readonly planned: PlannedFile[],
    private readonly writer: IncidentWriter,
  ) {
    this.totalBytes = planned.reduce((sum, file) => sum + file.bytes, 0);
  }

  async scan(): Promise<EntryTable> {
    const threads = Math.min(this.job.threads, Math.floor(this.totalBytes / BYTES_PER_THREAD));
    const pool = new ScanPool(Math.max(0, threads - 1));
    try {
      for (const { stored, open } of this.planned) {
        const text = open();
        const skipped = typeof text === "string" ? text : null;
        const file: ImportedFile = { stored: { ...stored, skipped }, scanned: undefined, bytes: 0 };
        this.files.push(file);
        if (typeof text === "string") continue;
        for (const range of rangesOf(stored.name, text, this.job.maxLineBytes, pool.room)) {
          await pool.scan(range, this.into(file));
        }
      }
      await pool.deliver(0);
    } finally {
      pool.stop();
    }
    return this.builder.finish();
  }

  report(phase: Progress["phase"], share: number): void {
    const { builder, formats } = this;
    this.job.onProgress?.({
      phase,
      share,
      files: builder.files.length,
      entries: builder.entryCount,
      formats: [...formats],
    });
  }

  private into(file: ImportedFile): Receiver {
    return ({ segment, textBlocks, bodyBlocks, blankedSecrets }, shapes) => {
      const { id, name, modifiedUs } = file.stored;
      const bytes = textBlocks.list.reduce((sum, block) => sum + block.bytes, 0);
      file.scanned ??= this.builder.startFile({ id, name, modifiedUs });
      file.stored.blankedSecrets += blankedSecrets;
      file.bytes += bytes;
      this.writer.addText(id, file.scanned.lines, textBlocks);
      this.writer.addBodies(this.builder.entryCount, bodyBlocks);
      this.builder.add(segment, shapes);
      for (const format of segment.receipt.formats.keys()) this.formats.add(format);
      this.scannedBytes += bytes;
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
    const run = new Import(job, await planFiles(job, previous), writer);
    const table = await run.scan();
    if (table.files.length === 0) throw nothingToRead(run.files);
    run.report("resolving", SHARE_AFTER.reading);
    const resolution = resolve({ table, corrections: job.corrections, nowUs: job.createdUs });
    run.report("storing", SHARE_AFTER.resolving);
    const parts = resolvedParts(run.files, table, resolution);
    writer.finish(
      run.files.map((file) => file.stored),
      parts,
    );
    return parts.summary;
  } catch (error) {
    writer.discard();
    throw error;
  } finally {
    previous?.close();
  }
}
