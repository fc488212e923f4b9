import { rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import type { RedactionOptions, RedactionPreview } from "@klogline/parser/model/api/shares";
import { ImportProcess } from "../jobs/import-process.ts";
import { ProblemError } from "../problem.ts";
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

export interface RedactionRequest {
  incidentId: string;
  options: RedactionOptions;
  /** Fires when nobody waits for the result any more. */
  abandoned: AbortSignal;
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
  async share(request: RedactionRequest, share: NewShare): Promise<ShareRecord> {
    const { catalogue, folder } = this;
    const { copy, notes, discard } = await this.temporary(request, share.view, share.notes);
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
        for (const note of notes) catalogue.notes.add(id, { ...note, revision: 1 }, note.createdAt);
        return record;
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
    const { copy, notes: records, discard } = await this.temporary(request, "", true);
    try {
      const ask = this.incidents.askFile.bind(this.incidents, copy.path);
      const notes = (await locatedIn(ask, records)).sort((a, b) => a.fromUs - b.fromUs);
      const options = { ...look, title: copy.title, notes, incidentUrl: null };
      return { title: copy.title, text: await ask({ kind: "post-mortem", options }) };
    } finally {
      await discard();
    }
  }

  /** The filters are the original's, and select the same entries of the copy. */
  async download(request: RedactionRequest, query: DownloadQuery): Promise<{ title: string; stream: Readable }> {
    const { format, failing, related, atTheTime, asShown, redact: _, keep: __, term: ___, ...lists } = query;
    // A filter that is wrong is reported as it was given, and before the wait.
    await this.incidents.ask(request.incidentId, { kind: "read", name: "entries", query: { ...lists, limit: 1 } });
    const pairs = Object.entries(lists).flatMap(([name, values]) =>
      [values ?? []].flat().map((each): [string, string] => [name, each]),
    );
    const { copy, discard } = await this.temporary(request, new URLSearchParams(pairs).toString(), false);
    try {
      const view = new URLSearchParams(copy.view);
      const translated = Object.fromEntries([...view.keys()].map((name) => [name, view.getAll(name)]));
      const filters = { ...translated, format, failing, related, atTheTime, asShown, from: query.from, to: query.to };
      const stream = await this.incidents.downloadFile(copy.path, filters);
      return { title: copy.title, stream: stream.on("close", () => discard().catch(console.error)) };
    } catch (error) {
      await discard();
      throw error;
    }
  }

  private withheldOf(incidentId: string): string[] {
    return [incidentId, ...this.catalogue.shares.of(incidentId).map(({ token }) => token)];
  }

  private temporary(request: RedactionRequest, view: string, withNotes: boolean): Promise<TemporaryCopy> {
    this.incidents.readablePath(request.incidentId);
    const temporary = this.turn.then(() => this.build(request, view, withNotes));
    this.turn = temporary.catch(() => {});
    return temporary;
  }

  private async build(
    { incidentId, options, abandoned }: RedactionRequest,
    view: string,
    withNotes: boolean,
  ): Promise<TemporaryCopy> {
    // Notes that are not shown are redacted too, since what they tell of credentials holds for the logs as well.
    const notes = await this.savedTimes.notesOf(incidentId);
    const signals = [abandoned, this.closing.signal];
    for (const signal of signals) signal.throwIfAborted();
    const { title, corrections, createdAt } = this.incidents.find(incidentId);
    const originalPath = this.incidents.readablePath(incidentId);
    const workFolder = this.folder.newWorkFolder();
    const child = new ImportProcess();
    const kill = (): Promise<void> => child.kill();
    for (const signal of signals) signal.addEventListener("abort", kill);
    try {
      const copy = await child.copy({
        ...{ originalPath, workFolder, options, corrections, title, view },
        notes: notes.map(({ text }) => text),
        withheld: this.withheldOf(incidentId),
        createdUs: Date.parse(createdAt) * 1000,
      });
      const discard = async (): Promise<void> => {
        await this.incidents.removePath(copy.path);
        await rm(workFolder, { recursive: true, force: true });
      };
      const redacted = notes.map((note, at) => ({ ...note, id: newId(), text: copy.notes[at]! }));
      return { copy, notes: withNotes ? redacted : [], discard };
    } catch (error) {
      await kill();
      await rm(workFolder, { recursive: true, force: true });
      throw signals.find(({ aborted }) => aborted)?.reason ?? error;
    } finally {
      for (const signal of signals) signal.removeEventListener("abort", kill);
      await kill();
    }
  }
}
