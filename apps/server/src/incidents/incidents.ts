import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import type { Incident, IncidentPatch } from "@klogline/parser/model/api/incidents";
import { distPath } from "../dist-path.ts";
import { folderInputs, titleOf } from "../ingest/inputs.ts";
import { Spool } from "../ingest/spool.ts";
import { ImportQueue } from "../jobs/import-queue.ts";
import type { Limits } from "../limits.ts";
import { ProblemError } from "../problem.ts";
import { Downloads } from "../readers/downloads.ts";
import { ReaderPool } from "../readers/reader-pool.ts";
import type { Task } from "../readers/tasks.ts";
import type { Rules } from "../rules/schema.ts";
import type { Catalogue } from "../store/catalogue/catalogue.ts";
import type { IncidentRecord } from "../store/catalogue/incident-table.ts";
import type { JobRecord, Upload, UploadJob } from "../store/catalogue/job-table.ts";
import { isExpired } from "../store/catalogue/share-table.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { indexIsCurrent } from "../store/incident/open-incident.ts";
import { zoneOf } from "../zone-of.ts";
import { mergeCorrections } from "./merge-corrections.ts";

/** Puts an upload's files into the spool, and gives what came with them. */
export type Receive = (spool: Spool) => Promise<IncidentPatch>;

/** An incident's life: uploaded, imported, read, changed and deleted. */
export class Incidents {
  private readonly queue: ImportQueue;
  private readonly readers: ReaderPool;
  private readonly downloads: Downloads;
  /** Incidents whose file this release cannot read until it has been re-indexed. */
  private readonly outdated = new Set<string>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly folder: DataFolder,
    private readonly limits: Limits,
    /** The team's own, which every import uses. */
    public rules: Rules | undefined,
  ) {
    this.readers = new ReaderPool(limits.maxRegexSeconds);
    this.downloads = new Downloads(limits.maxRegexSeconds);
    this.queue = new ImportQueue({
      catalogue,
      folder,
      limits,
      rules: () => this.rules,
      onStoring: () => this.readers.prepare(),
      sampleTimes: (id) => this.ask(id, { kind: "time-samples" }).catch(() => undefined),
      onImported: (id, revision) => this.swap(id, revision),
    });
  }

  /** Clears what the last run left, and takes up its imports and those that a new release calls for. */
  resume(): void {
    const jobs = this.catalogue.jobs.all();
    const records = this.catalogue.incidents.all();
    this.folder.sweep(this.pathsOf(records, jobs));
    this.folder.keepReserve();
    // Files that failed to join an incident wait for a user: people and links have gone on without them.
    const waiting = records.flatMap(({ id, revision }) => (revision > 0 ? this.catalogue.jobs.failedOf(id) : []));
    for (const job of jobs) if (!waiting.some(({ id }) => id === job.id)) this.queue.add(job);
    for (const { id, revision } of records) {
      if (revision === 0 || isCurrent(this.folder.incidentPath(id, revision))) continue;
      this.outdated.add(id);
      if (!this.queue.progressOf(id)) this.queue.add(this.catalogue.jobs.add(id, {}));
    }
    this.useRules(this.rules);
    if (records.length > 0) this.readers.prepare();
  }

  /** Re-indexes the incidents that were read with other rules. They can be read meanwhile. */
  useRules(rules: Rules | undefined): void {
    const hasChanged = rules?.fingerprint !== this.rules?.fingerprint;
    this.rules = rules;
    for (const { id, summary, ownerShareId } of this.catalogue.incidents.all()) {
      if (ownerShareId !== null || this.queue.isWaiting(id)) continue;
      // An import that is running began with the rules before.
      const isBehind = this.queue.progressOf(id)
        ? hasChanged
        : summary !== null && summary.rules !== rules?.fingerprint;
      if (isBehind) this.queue.add(this.catalogue.jobs.add(id, {}));
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.queue.stop(), this.readers.close(), this.downloads.close()]);
  }

  /** An incident that its owner may see, which a share's hidden copy is not. */
  find(id: string, unknown = unknownIncident): IncidentRecord {
    const record = this.catalogue.incidents.get(id);
    if (!record || record.ownerShareId !== null) throw unknown();
    return record;
  }

  findBaseline(id: string): IncidentRecord {
    const message = "The baseline is no incident on this server. It may have been deleted.";
    return this.find(id, () => new ProblemError(404, "no-such-baseline", message));
  }

  describe(record: IncidentRecord): Incident {
    const { id, title, createdAt, revision } = record;
    const progress = this.queue.progressOf(id);
    const isReadable = this.isReadable(record);
    const shares = this.catalogue.shares.of(id);
    return {
      id,
      title,
      createdAt,
      status: progress ? "importing" : isReadable ? "ready" : "failed",
      progress,
      error: progress ? null : (this.queue.unsavedErrorOf(id) ?? record.error),
      failedUploads: this.failedUploadsOf(id).map((job) => ({ id: job.id, title: titleOf(job.upload.files) })),
      revision,
      summary: isReadable ? record.summary : null,
      corrections: this.correctionsOf(record),
      activeShares: shares.filter((share) => !share.redacted && !isExpired(share)).length,
      share: null,
    };
  }

  /** Resolves, with the new incident's id, once the upload is safely on disk. */
  create(receive: Receive): Promise<string> {
    return this.accept(receive, ({ title, corrections = [] }, upload) => {
      const id = this.catalogue.incidents.add({
        title: title ?? titleOf(upload.files),
        corrections,
        ownerShareId: null,
      });
      return this.catalogue.jobs.add(id, { upload });
    });
  }

  createSample(): Promise<string> {
    return this.create(async (spool) => {
      for (const input of folderInputs("", distPath("sample"), this.limits.maxFiles)) {
        if ("path" in input) spool.add(input.name, null, createReadStream(input.path));
      }
      return { title: "Sample incident" };
    });
  }

  addFiles(id: string, receive: Receive): Promise<string> {
    this.find(id);
    // Looked up again, since it may be deleted while the files arrive.
    return this.accept(receive, (_, upload) => this.catalogue.jobs.add(this.find(id).id, { upload }));
  }

  change(id: string, { title, corrections, previousCorrections, error }: IncidentPatch): Incident {
    const record = this.find(id);
    if (corrections) {
      for (const { zone } of corrections) zoneOf(zone);
      if (record.revision === 0) throw this.notReady(record);
      const current = this.correctionsOf(record);
      const merged = mergeCorrections(previousCorrections ?? current, corrections, current);
      this.queue.add(this.catalogue.jobs.add(id, { corrections: merged }));
    }
    if (error === null && this.isReadable(record)) this.queue.dismissError(id);
    if (title !== undefined) this.catalogue.incidents.rename(id, title);
    return this.describe(this.find(id));
  }

  retryUpload(id: string, jobId: number): void {
    this.queue.add(this.failedUpload(id, jobId));
  }

  async discardUpload(id: string, jobId: number): Promise<void> {
    const { upload } = this.failedUpload(id, jobId);
    this.folder.withReserve(() => this.catalogue.jobs.remove(jobId));
    await this.folder.removeUpload(upload);
    this.change(id, { error: null });
  }

  async remove(id: string): Promise<void> {
    this.find(id);
    await this.removing(() => this.catalogue.incidents.remove(id));
  }

  /** Makes a change that removes incidents from the catalogue, then stops their imports and removes their files. */
  async removing(change: () => void): Promise<void> {
    const before = this.catalogue.incidents.all();
    const jobs = this.catalogue.jobs.all();
    this.folder.withReserve(change);
    const gone = before.filter(({ id }) => !this.catalogue.incidents.get(id));
    const goneIds = new Set(gone.map(({ id }) => id));
    await this.queue.cancel(goneIds);
    const paths = this.pathsOf(
      gone,
      jobs.filter((job) => goneIds.has(job.incidentId)),
    );
    await Promise.all(paths.map((path) => this.removePath(path)));
    if (gone.length > 0) this.catalogue.compact();
    this.folder.keepReserve();
  }

  ask(id: string, task: Task, abandoned?: AbortSignal): Promise<string> {
    return this.readers.run(() => this.readablePath(id), task, abandoned);
  }

  /** For a file that is not in the catalogue. `removePath` lets go of it. */
  askFile(path: string, task: Task): Promise<string> {
    return this.readers.run(() => path, task);
  }

  download(id: string, query: DownloadQuery): Promise<Readable> {
    return this.downloads.start(() => this.readablePath(id), query);
  }

  private accept(receive: Receive, record: (fields: IncidentPatch, upload: Upload) => JobRecord): Promise<string> {
    return this.queue.expectJob(async () => {
      const spool = new Spool(this.folder);
      let job: JobRecord;
      try {
        const fields = await receive(spool);
        for (const { zone } of fields.corrections ?? []) zoneOf(zone);
        const upload = await spool.finish();
        job = this.catalogue.atomically(() => record(fields, upload));
      } catch (error) {
        await spool.discard();
        throw error;
      }
      this.queue.add(job);
      return job.incidentId;
    });
  }

  private correctionsOf({ id, corrections }: IncidentRecord): Incident["corrections"] {
    return this.queue.pendingCorrectionsOf(id) ?? corrections;
  }

  private failedUploadsOf(id: string): UploadJob[] {
    return this.catalogue.jobs.failedOf(id).filter((job) => !this.queue.has(job));
  }

  private failedUpload(id: string, jobId: number): UploadJob {
    const job = this.failedUploadsOf(this.find(id).id).find((each) => each.id === jobId);
    if (job) return job;
    throw new ProblemError(404, "no-such-upload", "That upload was already tried again or discarded.");
  }

  private swap(id: string, revision: number): void {
    this.outdated.delete(id);
    // If warming fails, so will the first real read, which has someone to tell.
    this.warmUp(id).catch(() => {});
    if (revision > 1) this.removePath(this.folder.incidentPath(id, revision - 1)).catch(console.error);
  }

  /** A step at a time, so that a request waits for one step at most. */
  private async warmUp(id: string): Promise<void> {
    let step = 0;
    while (await this.ask(id, { kind: "warm", step })) step++;
  }

  async removePath(path: string): Promise<void> {
    await Promise.all([this.readers.release(path), this.downloads.opened(path)]);
    await rm(path, { recursive: true, force: true });
  }

  private pathsOf(records: IncidentRecord[], jobs: JobRecord[]): string[] {
    return [
      ...records.map(({ id, revision }) => this.folder.incidentPath(id, revision)),
      ...jobs.flatMap(({ upload }) => (upload ? [this.folder.uploadPath(upload.id)] : [])),
    ];
  }

  private isReadable({ id, revision }: IncidentRecord): boolean {
    return revision > 0 && !this.outdated.has(id);
  }

  readablePath(id: string): string {
    const record = this.catalogue.incidents.get(id);
    if (!record) throw unknownIncident();
    if (!this.isReadable(record)) throw this.notReady(record);
    return this.folder.incidentPath(id, record.revision);
  }

  private notReady({ id }: IncidentRecord): ProblemError {
    const message = this.queue.progressOf(id)
      ? "This incident is still being imported."
      : "This incident's import failed, so there is nothing to read.";
    return new ProblemError(409, "not-ready", message);
  }
}

function unknownIncident(): ProblemError {
  return new ProblemError(404, "no-such-incident", "There is no such incident. It may have been deleted.");
}

/** A file that cannot be opened is sent to be re-indexed too, which records for that incident alone what is wrong. */
function isCurrent(path: string): boolean {
  try {
    return indexIsCurrent(path);
  } catch {
    return false;
  }
}
