import { rm } from "node:fs/promises";
import type { Correction } from "@klogline/parser/model/api/files";
import type { Progress } from "@klogline/parser/model/api/incidents";
import { problemOf } from "../faults.ts";
import type { ImportOrder } from "../ingest/import-inputs.ts";
import type { ImportLimits } from "../limits.ts";
import type { Rules } from "../rules/schema.ts";
import type { Catalogue } from "../store/catalogue/catalogue.ts";
import type { IncidentRecord } from "../store/catalogue/incident-table.ts";
import type { JobRecord, Upload } from "../store/catalogue/job-table.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { ImportProcess } from "./import-process.ts";

export interface QueueContext {
  catalogue: Catalogue;
  folder: DataFolder;
  limits: ImportLimits;
  rules(): Rules | undefined;
  /** An import is near its end, and leaves a core idle. */
  onStoring(): void;
  /** The times of some entries in the incident's present file, unless there is none that can be read. */
  sampleTimes(incidentId: string): Promise<string | undefined>;
  /** The incident has a new file, and the one of `revision - 1`, if any, is no longer needed. */
  onImported(incidentId: string, revision: number): void;
}

interface Run {
  job: JobRecord;
  process: ImportProcess;
  progress: Progress;
  cancelled: boolean;
}

const QUEUED: Progress = { phase: "queued", share: 0, files: 0, entries: 0, formats: [] };

/**
 * Runs the catalogue's jobs one at a time, so that memory is that of the largest. A job leaves the catalogue in the
 * same transaction that records its result: whenever the server is killed, it has either happened or will be run again.
 */
export class ImportQueue {
  private waiting: JobRecord[] = [];
  private run: Run | undefined;
  private spare: ImportProcess | undefined;
  private running: Promise<void> | undefined;
  private stopped = false;
  /** Errors that a full disk kept out of the catalogue. */
  private readonly unsavedErrors = new Map<string, string>();

  constructor(private readonly context: QueueContext) {}

  /** Starts a process for the job that `receive` will add, so that it loads while the files arrive. */
  async expectJob<T>(receive: () => Promise<T>): Promise<T> {
    if (!this.run && !this.stopped) this.spare ??= new ImportProcess();
    try {
      return await receive();
    } finally {
      // If a job was added and could start, it has taken the process.
      void this.takeSpare()?.kill();
    }
  }

  /** The job must be in the catalogue. */
  add(job: JobRecord): void {
    this.unsavedErrors.delete(job.incidentId);
    this.waiting.push(job);
    this.startNext();
  }

  has({ id }: JobRecord): boolean {
    return this.run?.job.id === id || this.waiting.some((job) => job.id === id);
  }

  progressOf(incidentId: string): Progress | null {
    if (this.run?.job.incidentId === incidentId) return this.run.progress;
    return this.isWaiting(incidentId) ? QUEUED : null;
  }

  isWaiting(incidentId: string): boolean {
    return this.waiting.some((job) => job.incidentId === incidentId);
  }

  /** The corrections that the incident will have once its imports end, if they change. */
  pendingCorrectionsOf(incidentId: string): Correction[] | undefined {
    const jobs = this.run ? [this.run.job, ...this.waiting] : this.waiting;
    return jobs.findLast((job) => job.incidentId === incidentId && job.corrections)?.corrections;
  }

  unsavedErrorOf(incidentId: string): string | undefined {
    return this.unsavedErrors.get(incidentId);
  }

  dismissError(incidentId: string): void {
    this.unsavedErrors.delete(incidentId);
    this.context.catalogue.incidents.setError(incidentId, null);
  }

  /** Resolves once nothing more is written for these incidents. */
  async cancel(incidentIds: Set<string>): Promise<void> {
    this.waiting = this.waiting.filter((job) => !incidentIds.has(job.incidentId));
    if (this.run && incidentIds.has(this.run.job.incidentId)) await this.cancelRun();
  }

  /** The jobs stay in the catalogue, for the next start. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([this.takeSpare()?.kill(), this.cancelRun()]);
  }

  private takeSpare(): ImportProcess | undefined {
    const { spare } = this;
    this.spare = undefined;
    return spare?.alive ? spare : undefined;
  }

  private async cancelRun(): Promise<void> {
    if (!this.run) return;
    this.run.cancelled = true;
    await Promise.all([this.run.process.kill(), this.running]);
  }

  private startNext(): void {
    const job = this.run || this.stopped ? undefined : this.waiting.shift();
    if (!job) return;
    this.run = { job, process: this.takeSpare() ?? new ImportProcess(), progress: QUEUED, cancelled: false };
    this.running = this.perform(this.run)
      .catch(console.error)
      .finally(() => {
        this.run = undefined;
        this.startNext();
      });
  }

  private async perform(run: Run): Promise<void> {
    const incident = this.context.catalogue.incidents.get(run.job.incidentId)!;
    try {
      await this.importInto(incident, run);
    } catch (error) {
      if (!run.cancelled) await this.recordFailure(incident, run.job, error);
      return;
    }
    await this.removeUpload(run.job.upload);
  }

  private async importInto(incident: IncidentRecord, run: Run): Promise<void> {
    const { catalogue, folder } = this.context;
    const revision = incident.revision + 1;
    let workFolder: string | undefined;
    try {
      workFolder = folder.newWorkFolder();
      const order = this.orderOf(incident, run.job, workFolder);
      const { path, summary } = await run.process.run(order, (progress) => {
        run.progress = progress;
        if (progress.phase === "storing") this.context.onStoring();
      });
      void run.process.kill();
      const samples = await this.context.sampleTimes(incident.id);
      await folder.install(path, incident.id, revision);
      if (run.cancelled) throw new Error("The import was cancelled");
      catalogue.atomically(() => {
        catalogue.incidents.setImported(incident.id, revision, summary, order.corrections);
        if (samples) catalogue.timeSamples.set(incident.id, incident.revision, samples);
        catalogue.jobs.remove(run.job.id);
      });
      this.context.onImported(incident.id, revision);
    } catch (error) {
      await run.process.kill();
      await rm(folder.incidentPath(incident.id, revision), { force: true });
      throw error;
    } finally {
      if (workFolder) await rm(workFolder, { recursive: true, force: true });
    }
  }

  private orderOf(incident: IncidentRecord, { upload, corrections }: JobRecord, workFolder: string): ImportOrder {
    const { folder, limits } = this.context;
    const files = upload?.files.map((file, position) => ({
      ...file,
      path: folder.uploadPath(upload.id, file.extent ? 0 : position),
    }));
    return {
      inputs: [...(files ?? []), ...(upload?.skipped ?? [])],
      workFolder,
      previousPath: incident.revision > 0 ? folder.incidentPath(incident.id, incident.revision) : undefined,
      corrections: corrections ?? incident.corrections,
      // The titles and links of a team's rules are not redacted, so a share's copy must not get them.
      rules: incident.ownerShareId === null ? this.context.rules() : undefined,
      createdUs: Date.parse(incident.createdAt) * 1000,
      limits,
    };
  }

  /** Files that were not at fault are kept, to be tried again. */
  private async recordFailure(incident: IncidentRecord, job: JobRecord, error: unknown): Promise<void> {
    const { catalogue, folder } = this.context;
    const problem = problemOf(error);
    const keep = problem.statusCode >= 500 && job.upload !== undefined;
    const retry = incident.revision === 0 ? "is tried again when klogline next starts" : "can be tried again";
    const message = keep ? `${problem.message} The upload is kept, and ${retry}.` : problem.message;
    this.unsavedErrors.set(incident.id, message);
    folder.withReserve(() =>
      catalogue.atomically(() => {
        catalogue.incidents.setError(incident.id, message);
        if (keep) catalogue.jobs.setFailed(job.id);
        else catalogue.jobs.remove(job.id);
      }),
    );
    this.unsavedErrors.delete(incident.id);
    if (!keep) await this.removeUpload(job.upload);
  }

  private async removeUpload(upload: Upload | undefined): Promise<void> {
    if (upload) await this.context.folder.removeUpload(upload);
  }
}
