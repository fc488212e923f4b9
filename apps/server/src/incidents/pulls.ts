import { PassThrough } from "node:stream";
import type {
  Pull,
  PullRecord,
  PullRequest,
  Slice,
  SourceInfo,
  SourceOverview,
} from "@klogline/parser/model/api/sources";
import { problemOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";
import type { SourceSettings } from "../sources/settings.ts";
import type { PullTable } from "../store/catalogue/pull-table.ts";
import { newId } from "../store/ids.ts";
import type { Incidents, Receive } from "./incidents.ts";

const MAX_RUNNING = 4;
/** How long the outcome can be asked for, as by a page that was in the background. */
const KEEP_ENDED_MS = 60 * 60_000;

interface Run {
  pull: Pull;
  cancelling: AbortController;
  ended: Promise<void>;
}

/** Fetches from the operator's sources into incidents. A request can only choose among those sources, by name. */
export class Pulls {
  private readonly runs = new Map<string, Run>();

  constructor(
    private readonly sources: Map<string, SourceSettings>,
    private readonly table: PullTable,
    private readonly incidents: Incidents,
  ) {}

  list(): SourceInfo[] {
    return Array.from(this.sources, ([name, { kind, maxLines }]) => ({ name, kind, maxLines }));
  }

  async overview(name: string, slice: Slice, abandoned: AbortSignal): Promise<SourceOverview> {
    const settings = this.settingsOf(name);
    // Loaded late, so that a server without sources does not wait for their code.
    return (await import("../sources/overview.ts")).overviewOf(settings, slice, abandoned);
  }

  of(incidentId: string): PullRecord[] {
    return this.table.of(this.incidents.find(incidentId).id);
  }

  start(request: PullRequest): Pull {
    this.settingsOf(request.source);
    if (request.incident !== undefined) this.incidents.find(request.incident);
    if ([...this.runs.values()].filter(({ pull }) => pull.status === "fetching").length >= MAX_RUNNING) {
      throw new ProblemError(429, "too-many-pulls", `${MAX_RUNNING} pulls are running. Try again when one has ended.`);
    }
    const progress = { step: "Counting", share: 0, lines: 0 };
    const pull: Pull = { id: newId(), status: "fetching", progress, incident: null, error: null };
    const cancelling = new AbortController();
    const ended = this.fetch(request, pull, cancelling)
      .then(
        (incident) => Object.assign(pull, { status: "done", incident }),
        (error) =>
          Object.assign(pull, { status: "failed", error: problemOf(cancelling.signal.reason ?? error).message }),
      )
      .then(() => void setTimeout(() => this.runs.delete(pull.id), KEEP_ENDED_MS).unref());
    this.runs.set(pull.id, { pull, cancelling, ended });
    return pull;
  }

  find(id: string): Pull {
    return this.runOf(id).pull;
  }

  /** Resolves once the engine and the disk hold nothing more for it. */
  async cancel(id: string): Promise<void> {
    const { cancelling, ended } = this.runOf(id);
    cancelling.abort(new ProblemError(499, "cancelled", "The pull was cancelled."));
    await ended;
  }

  async close(): Promise<void> {
    await Promise.all([...this.runs.keys()].map((id) => this.cancel(id)));
  }

  private async fetch(request: PullRequest, state: Pull, { signal }: AbortController): Promise<string> {
    const { source, slice, sweep, incident } = request;
    const [{ pull }, { describeSlice }] = await Promise.all([
      import("../sources/pull.ts"),
      import("../sources/slice.ts"),
    ]);
    const receive: Receive = async (spool) => {
      const text = new PassThrough();
      const number = incident === undefined ? 1 : this.table.of(incident).length + 1;
      spool.add(`${source}-${sweep ? "sweep" : "pull"}-${number}.log`, null, text);
      // A full disk ends the pull as well.
      spool.failure.catch((error) => text.destroy(error));
      const onProgress = (progress: Pull["progress"]): void => void Object.assign(state, { progress });
      const { lines, receipt } = await pull(
        { settings: this.settingsOf(source), slice, sweep, signal, onProgress },
        text,
      );
      if (lines === 0) throw new ProblemError(404, "no-lines", receipt.warnings.join(" "));
      return { title: `${sweep ? "Sweep of " : ""}${source}, ${describeSlice(slice)}`.slice(0, 200) };
    };
    const id = await (incident === undefined
      ? this.incidents.create(receive)
      : this.incidents.addFiles(incident, receive));
    this.table.add(id, request);
    return id;
  }

  private runOf(id: string): Run {
    const run = this.runs.get(id);
    if (run) return run;
    throw new ProblemError(404, "no-such-pull", "There is no such pull. A restart of the server ends every pull.");
  }

  private settingsOf(name: string): SourceSettings {
    const settings = this.sources.get(name);
    if (settings) return settings;
    throw new ProblemError(404, "no-such-source", "This server has no source of that name.");
  }
}
