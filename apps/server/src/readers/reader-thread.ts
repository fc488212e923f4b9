import { Worker } from "node:worker_threads";
import { distPath } from "../dist-path.ts";
import { errorOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";
import { type ReaderMessage, type ReaderReply, regexesOf } from "./tasks.ts";

/** Node fires a longer one at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const REGEX_TOO_SLOW = "regex-too-slow";

export function regexTooSlow(seconds: number): ProblemError {
  const message = `The regular expression was stopped after ${seconds} s, the limit that --max-regex-seconds sets. Nested repeats, as in (a+)+, can take for ever: try a simpler one.`;
  return new ProblemError(422, REGEX_TOO_SLOW, message);
}

/** The request thread's handle on one reader thread, which takes one message at a time. */
export class ReaderThread {
  openPaths: string[] = [];
  alive = true;
  private readonly worker = new Worker(distPath("reader.worker.js"), { execArgv: [] });
  private pending: { resolve(text: string): void; reject(error: Error): void } | undefined;

  constructor(private readonly maxRegexSeconds: number) {
    this.worker.on("message", (reply: ReaderReply) => {
      this.openPaths = reply.openPaths;
      if ("text" in reply) this.pending?.resolve(reply.text);
      else this.pending?.reject(errorOf(reply.problem));
    });
    this.worker.on("error", console.error);
    this.worker.on("exit", () => {
      this.alive = false;
      const message = "The query ended unexpectedly. The machine may be short of memory.";
      this.pending?.reject(new ProblemError(500, "query-crashed", message));
    });
  }

  /** A regular expression cannot be interrupted, so one that runs too long ends the thread. */
  send(message: ReaderMessage): Promise<string> {
    let deadline: NodeJS.Timeout | undefined;
    return new Promise<string>((resolve, reject) => {
      if (!this.alive) throw new ProblemError(503, "query-stopped", "The query was stopped. Try again.");
      this.pending = { resolve, reject };
      this.worker.postMessage(message);
      if (!("task" in message && regexesOf(message.task))) return;
      deadline = setTimeout(
        () => {
          reject(regexTooSlow(this.maxRegexSeconds));
          void this.end();
        },
        Math.min(this.maxRegexSeconds * 1000, LONGEST_TIMER_MS),
      );
    }).finally(() => clearTimeout(deadline));
  }

  async end(): Promise<void> {
    this.alive = false;
    await this.worker.terminate();
  }
}
