import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { ProblemError } from "../problem.ts";
import { ReaderThread } from "./reader-thread.ts";

const MAX_DOWNLOADS = 3;
/** Most downloads are over in a moment, so one more waits for its turn. */
const PATIENCE_MS = 30_000;
const RETRY_MS = 50;
/** A client that has taken nothing for so long loses its download, but only to another that is waiting. */
const STALLED_MS = 5000;

interface Download {
  path: string;
  first: Promise<string>;
  stream?: Readable;
  /** When it handed over the piece that its client has not taken yet. */
  waitingSinceMs?: number;
}

/** A download lasts as long as its client likes, so each has a thread of its own and takes none from the pool. */
export class Downloads {
  private readonly threads = new Map<ReaderThread, Download>();

  constructor(private readonly maxRegexSeconds: number) {}

  /** Resolves with the first piece in hand, so that a bad filter is still an error and not a broken file. */
  async start(pathOf: () => string, query: DownloadQuery): Promise<Readable> {
    for (let waitedMs = 0; this.threads.size >= MAX_DOWNLOADS; waitedMs += RETRY_MS) {
      if (waitedMs >= PATIENCE_MS) {
        throw new ProblemError(429, "too-many-downloads", `${MAX_DOWNLOADS} downloads are running. Try again shortly.`);
      }
      this.dropStalled();
      await setTimeout(RETRY_MS);
    }
    const path = pathOf();
    const thread = new ReaderThread(this.maxRegexSeconds);
    const end = (): Promise<void> => {
      this.threads.delete(thread);
      return thread.end();
    };
    const next = (): Promise<string> => thread.send({ path, task: { kind: "download", query } });
    const download: Download = { path, first: next() };
    this.threads.set(thread, download);
    const first = await download.first.catch(async (error) => {
      await end();
      throw error;
    });
    async function* pieces(): AsyncGenerator<string> {
      for (let piece = first; piece !== ""; piece = await next()) {
        download.waitingSinceMs = Date.now();
        yield piece;
        download.waitingSinceMs = undefined;
      }
    }
    download.stream = Readable.from(pieces(), { objectMode: false }).on("close", end);
    return download.stream;
  }

  private dropStalled(): void {
    const stalled = [...this.threads.values()].find(
      ({ waitingSinceMs = Infinity }) => Date.now() - waitingSinceMs > STALLED_MS,
    );
    stalled?.stream?.destroy(new ProblemError(408, "download-stalled", "The download stalled while others waited."));
  }

  /** Resolves once the file's downloads have it open, after which they no longer need its name. */
  async opened(path: string): Promise<void> {
    await Promise.allSettled([...this.threads.values()].map((each) => each.path === path && each.first));
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads.keys()].map((thread) => thread.end()));
  }
}
