import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import type { Filters } from "@klogline/parser/model/api/filters";
import type { RedactionOptions, RedactionPreview } from "@klogline/parser/model/api/shares";
import { listsOf } from "@klogline/parser/model/filter-names";
import { codeOf } from "../faults.ts";
import { ImportProcess } from "../jobs/import-process.ts";
import { ProblemError } from "../problem.ts";
import { REGEX_TOO_SLOW } from "../readers/reader-thread.ts";
import type { PostMortemOptions } from "../readers/tasks.ts";
import type { Copy } from "../redaction/build-copy.ts";
import type { Catalogue } from "../store/catalogue/catalogue.ts";
import type { NoteRecord } from "../store/catalogue/note-table.ts";
import type { NewShare, ShareRecord } from "../store/catalogue/share-table.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { newId } from "../store/ids.ts";
import type { Incidents } from "./incidents.ts";
import { locatedIn } from "./notes.ts";
import type { SavedTimes } from "./saved-times.ts";
import { watch } from "./watch.ts";

export interface RedactionRequest {
  incidentId: string;
  options: RedactionOptions;
  /** Fires when nobody waits for the result any more. */
  abandoned: AbortSignal;
}

/** What is made along with a copy. */
interface Extras {
  share?: NewShare;
  download?: DownloadQuery;
}

/** A copy in a work folder, which the next start sweeps away if nothing else does. */
interface TemporaryCopy {
  copy: Copy;
  notes: NoteRecord[];
  discard(): Promise<void>;
}

/** Makes redacted copies, one at a time and each in a process of its own. */
export class Redactions {
  private turn: Promise<unknown> = Promise.resolve();
  private readonly closing = new AbortController();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly folder: DataFolder,
    private readonly incidents: Incidents,
    private readonly savedTimes: SavedTimes,
  ) {}

  async close(): Promise<void> {
    this.closing.abort(new ProblemError(503, "server-stopping", "The server is stopping. Nothing was shared."));
    await this.turn;
  }

  async preview({ incidentId, options, abandoned }: RedactionRequest): Promise<RedactionPreview> {
    const texts = [
      this.incidents.find(incidentId).title,
      ...this.catalogue.notes.of(incidentId).map(({ text }) => text),
    ];
    const extras = { texts, withheld: this.withheldOf(incidentId) };
    return JSON.parse(await this.incidents.ask(incidentId, { kind: "redaction-preview", options, extras }, abandoned));
  }

  /** The share and its copy enter the catalogue together, once the copy's file is whole and in place. */
  async share(request: RedactionRequest, share: NewShare): Promise<ShareRecord & Pick<Copy, "lostSearches">> {
    const { catalogue, folder } = this;
    await this.refuseSlowRegexes(request, share.view);
    const { copy, notes, discard } = await this.temporary(request, { share });
    const id = newId();
    try {
      await folder.install(copy.path, id, 1);
      return catalogue.atomically(() => {
        // Looked up again, since it may have been deleted meanwhile.
        const { createdAt } = this.incidents.find(request.incidentId);
        const record = catalogue.shares.add({ ...share, view: copy.view, revision: 1, redacted: true });
        const { title, corrections, summary } = copy;
        catalogue.incidents.add({ title, corrections, ownerShareId: record.id }, id, createdAt);
        catalogue.incidents.setImported(id, 1, summary, corrections);
        for (const note of share.notes ? notes : []) catalogue.notes.add(id, { ...note, revision: 1 }, note.createdAt);
        return { ...record, lostSearches: copy.lostSearches };
      });
    } catch (error) {
      await rm(folder.incidentPath(id, 1), { force: true });
      throw error;
    } finally {
      await discard();
    }
  }

  async postMortem(
    request: RedactionRequest,
    look: Pick<PostMortemOptions, "format" | "zone">,
  ): Promise<{ title: string; text: string }> {
    const { copy, notes: records, discard } = await this.temporary(request, {});
    try {
      const ask = this.incidents.askFile.bind(this.incidents, copy.path);
      const notes = (await locatedIn(ask, records)).sort((a, b) => a.fromUs - b.fromUs);
      const options = { ...look, title: copy.title, notes, incidentUrl: null };
      return { title: copy.title, text: await ask({ kind: "post-mortem", options }) };
    } finally {
      await discard();
    }
  }

  async download(request: RedactionRequest, query: DownloadQuery): Promise<{ title: string; stream: Readable }> {
    // A filter that is wrong or too slow is reported before the wait.
    await this.tryFilters(request, query);
    const { copy, discard } = await this.temporary(request, { download: query });
    const stream = createReadStream(copy.downloadPath!).on("close", () => discard().catch(console.error));
    return { title: copy.title, stream };
  }

  private tryFilters({ incidentId, abandoned }: RedactionRequest, filters: Filters): Promise<string> {
    return this.incidents.ask(
      incidentId,
      { kind: "read", name: "entries", query: { ...filters, limit: 1 } },
      abandoned,
    );
  }

  /** A copy's process runs a view's regular expressions with no time limit, so a reader tries them first. */
  private async refuseSlowRegexes(request: RedactionRequest, view: string): Promise<void> {
    const parameters = new URLSearchParams(view);
    for (const regex of listsOf("regex").flatMap((name) => parameters.getAll(name))) {
      await this.tryFilters(request, { regex, asShown: true }).catch((error) => {
        if (codeOf(error) === REGEX_TOO_SLOW) throw error;
      });
    }
  }

  private withheldOf(incidentId: string): string[] {
    return [incidentId, ...this.catalogue.shares.of(incidentId).map(({ token }) => token)];
  }

  private temporary(request: RedactionRequest, extras: Extras): Promise<TemporaryCopy> {
    this.incidents.readablePath(request.incidentId);
    const temporary = this.turn.then(() => this.buildFromLatest(request, extras));
    this.turn = temporary.catch(() => {});
    return temporary;
  }

  /** Starts again if a re-index replaces the incident's file, and fails with 404 if the incident is deleted. */
  private async buildFromLatest(request: RedactionRequest, extras: Extras): Promise<TemporaryCopy> {
    const latestPath = (): string => this.incidents.readablePath(request.incidentId);
    const originalPath = latestPath();
    const checkLatest = (): void => {
      if (latestPath() !== originalPath) throw new Error("The incident was re-indexed.");
    };
    const outdated = new AbortController();
    const unwatch = watch(checkLatest, (error) => outdated.abort(error));
    const stopped = AbortSignal.any([request.abandoned, this.closing.signal, outdated.signal]);
    try {
      return await this.build(request, extras, stopped).finally(unwatch);
    } catch (error) {
      if (latestPath() === originalPath) throw error;
      return this.buildFromLatest(request, extras);
    }
  }

  private async build(
    { incidentId, options }: RedactionRequest,
    { share, download }: Extras,
    stopped: AbortSignal,
  ): Promise<TemporaryCopy> {
    const { title, corrections, createdAt } = this.incidents.find(incidentId);
    const originalPath = this.incidents.readablePath(incidentId);
    // Notes that are not shown are redacted too, since a credential that they name may be in the logs as well.
    const notes = await this.savedTimes.notesOf(incidentId);
    const view = share ? await this.savedTimes.view(incidentId, share.view, share.revision) : "";
    stopped.throwIfAborted();
    const workFolder = this.folder.newWorkFolder();
    const child = new ImportProcess();
    const kill = (): Promise<void> => child.kill();
    stopped.addEventListener("abort", kill);
    try {
      const copy = await child.copy({
        ...{ originalPath, workFolder, options, corrections, title, view, download },
        notes: notes.map(({ text }) => text),
        rules: this.incidents.rules,
        withheld: this.withheldOf(incidentId),
        createdUs: Date.parse(createdAt) * 1000,
      });
      const discard = async (): Promise<void> => {
        await this.incidents.removePath(copy.path);
        await rm(workFolder, { recursive: true, force: true });
      };
      return { copy, notes: notes.map((note, at) => ({ ...note, id: newId(), text: copy.notes[at]! })), discard };
    } catch (error) {
      await kill();
      await rm(workFolder, { recursive: true, force: true });
      throw stopped.reason ?? error;
    } finally {
      stopped.removeEventListener("abort", kill);
      await kill();
    }
  }
}
