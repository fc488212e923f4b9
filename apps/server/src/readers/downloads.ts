import { Readable } from "node:stream";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { ProblemError } from "../problem.ts";
import { ReaderThread } from "./reader-thread.ts";

const MAX_DOWNLOADS = 3;

/** A download lasts as long as its client likes, so each has a thread of its own and takes none from the pool. */
export class Downloads {
  private readonly threads = new Set<ReaderThread>();

  constructor(private readonly maxRegexSeconds: number) {}

  /** Resolves with the first piece in hand, so that a bad filter is still an error and not a broken file. */
  async start(path: string, query: DownloadQuery): Promise<Readable> {
    if (this.threads.size >= MAX_DOWNLOADS) {
      throw new ProblemError(429, "too-many-downloads", `${MAX_DOWNLOADS} downloads are running. Try again shortly.`);
    }
    const thread = new ReaderThread(this.maxRegexSeconds);
    this.threads.add(thread);
    const end = (): Promise<void> => {
      this.threads.delete(thread);
      return thread.end();
    };
    const next = (): Promise<string> => thread.send({ path, task: { kind: "download", query } });
    const first = await next().catch(async (error) => {
      await end();
      throw error;
    });
    async function* pieces(): AsyncGenerator<string> {
      for (let piece = first; piece !== ""; piece = await next()) yield piece;
    }
    return Readable.from(pieces(), { objectMode: false }).on("close", end);
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads].map((thread) => thread.end()));
  }
}
