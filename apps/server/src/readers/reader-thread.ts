import { Thread } from "../calls.ts";
import { ProblemError } from "../problem.ts";
import type { ReaderFunctions } from "./reader.worker.ts";
import { type ReaderMessage, regexesOf } from "./tasks.ts";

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
  private readonly thread = new Thread<ReaderFunctions>(
    "reader",
    new ProblemError(500, "query-crashed", "The query ended unexpectedly. The machine may be short of memory."),
  );

  constructor(private readonly maxRegexSeconds: number) {}

  get alive(): boolean {
    return this.thread.alive;
  }

  /** A regular expression cannot be interrupted, so one that runs too long ends the thread. */
  send(message: ReaderMessage): Promise<string> {
    const limitMs = Math.min(this.maxRegexSeconds * 1000, LONGEST_TIMER_MS);
    const hasRegex = "task" in message && regexesOf(message.task);
    const deadline = hasRegex ? setTimeout(() => this.end(regexTooSlow(this.maxRegexSeconds)), limitMs) : undefined;
    const onUpdate = (paths: string[]): void => {
      this.openPaths = paths;
    };
    return this.thread.call("handle", message, { onUpdate }).finally(() => clearTimeout(deadline));
  }

  async end(reason = new ProblemError(503, "query-stopped", "The query was stopped. Try again.")): Promise<void> {
    this.thread.fail(reason);
    await this.thread.worker.terminate();
  }
}
