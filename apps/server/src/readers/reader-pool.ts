import { statSync } from "node:fs";
import { codeOf } from "../faults.ts";
import { REGEX_TOO_SLOW, ReaderThread, regexTooSlow } from "./reader-thread.ts";
import { type ReaderMessage, regexesOf, type Task } from "./tasks.ts";

const MAX_THREADS = 4;
/** A thread that has a file open is worth waiting for, since opening it again costs time and memory; but not for long. */
const PATIENCE_MS = 1500;
/** A regular expression may never end. */
const REGEX_PATIENCE_MS = 300;
/** Both are for a file of up to this size, and grow with a larger one. */
const PATIENCE_BYTES = 100e6;
const RETRY_MS = 100;
const IDLE_LIFE_MS = 5 * 60_000;
/** A screen asks several routes with the same filters. Once one is stopped, the others fail at once. */
const STOPPED_MEMORY_MS = 60_000;

interface Request {
  /** Asked when the task starts, since an import may replace the file while the task waits. */
  pathOf(): string;
  task: Task;
  abandoned?: AbortSignal;
  resolve(text: string): void;
  reject(error: unknown): void;
}

interface Slot {
  thread: ReaderThread;
  /** What it is doing. */
  work?: { path: string; search: string | undefined; patientUntilMs: number; done: Promise<unknown> };
  idleTimer?: NodeJS.Timeout;
}

/** Shares a few reader threads among all requests. Regular expressions never get the last one. */
export class ReaderPool {
  private slots: Slot[] = [];
  private waiting: Request[] = [];
  private retryTimer: NodeJS.Timeout | undefined;
  private readonly stoppedSearches = new Set<string>();
  private readonly releasedPaths = new Set<string>();

  constructor(private readonly maxRegexSeconds: number) {}

  /** A task that is abandoned before it starts is dropped. */
  run(pathOf: () => string, task: Task, abandoned?: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ pathOf, task, abandoned, resolve, reject });
      this.dispatch();
    });
  }

  /** Starts a thread ahead of its first task. */
  prepare(): void {
    if (!this.slots.some((slot) => slot.thread.alive)) this.rest(this.addSlot());
  }

  /** Resolves once no thread has the file open. No later task may name it. */
  async release(path: string): Promise<void> {
    this.releasedPaths.add(path);
    this.dispatch();
    const holders = (): Slot[] => this.slots.filter((slot) => slot.thread.alive && holds(slot, path));
    while (holders().length > 0) await Promise.race(holders().map((slot) => slot.work?.done));
    this.releasedPaths.delete(path);
  }

  async close(): Promise<void> {
    clearTimeout(this.retryTimer);
    this.waiting = [];
    await Promise.all(this.slots.map((slot) => slot.thread.end()));
  }

  private dispatch(): void {
    this.slots = this.slots.filter((slot) => slot.thread.alive);
    for (const slot of this.slots) {
      const path = slot.work ? undefined : slot.thread.openPaths.find((each) => this.releasedPaths.has(each));
      if (path) this.occupy(slot, path, undefined, { close: path }).catch(console.error);
    }
    this.waiting = this.waiting.filter((request) => {
      try {
        return !this.tryToStart(request);
      } catch (error) {
        request.reject(error);
        return false;
      }
    });
    clearTimeout(this.retryTimer);
    if (this.waiting.length > 0) this.retryTimer = setTimeout(() => this.dispatch(), RETRY_MS);
  }

  private tryToStart({ pathOf, task, abandoned, resolve, reject }: Request): boolean {
    abandoned?.throwIfAborted();
    if (!this.slots.some((slot) => !slot.work) && this.slots.length >= MAX_THREADS) return false;
    const path = pathOf();
    const regexes = regexesOf(task);
    const search = regexes && path + regexes;
    if (search && this.stoppedSearches.has(search)) throw regexTooSlow(this.maxRegexSeconds);
    const slot = search && !this.hasRoomFor(search) ? undefined : this.slotFor(path, task);
    if (slot) this.occupy(slot, path, search, { path, task }).then(resolve, reject);
    return slot !== undefined;
  }

  private hasRoomFor(search: string): boolean {
    const searches = this.slots.flatMap((slot) => slot.work?.search ?? []);
    return searches.length < MAX_THREADS - 1 && !searches.includes(search);
  }

  private slotFor(path: string, task: Task): Slot | undefined {
    const holders = this.slots.filter((slot) => holds(slot, path));
    const freeHolder = holders.find((slot) => !slot.work);
    if (freeHolder) return freeHolder;
    if (holders.some((slot) => task.kind === "warm" || isWorthWaitingFor(slot))) return undefined;
    return this.slots.find((slot) => !slot.work) ?? this.addSlot();
  }

  private addSlot(): Slot {
    const slot = { thread: new ReaderThread(this.maxRegexSeconds) };
    this.slots.push(slot);
    return slot;
  }

  private occupy(slot: Slot, path: string, search: string | undefined, message: ReaderMessage): Promise<string> {
    clearTimeout(slot.idleTimer);
    const reply = slot.thread.send(message);
    const done = reply
      .catch((error) => {
        if (!search || codeOf(error) !== REGEX_TOO_SLOW) return;
        this.stoppedSearches.add(search);
        setTimeout(() => this.stoppedSearches.delete(search), STOPPED_MEMORY_MS).unref();
      })
      .finally(() => {
        this.rest(slot);
        this.dispatch();
      });
    slot.work = { path, search, patientUntilMs: Date.now() + patienceMsFor(path, search, message), done };
    return reply;
  }

  /** An idle thread is ended in time, which is how its memory is given back. */
  private rest(slot: Slot): void {
    slot.work = undefined;
    slot.idleTimer = setTimeout(() => slot.thread.end(), IDLE_LIFE_MS).unref();
  }
}

function holds(slot: Slot, path: string): boolean {
  return slot.work?.path === path || slot.thread.openPaths.includes(path);
}

function patienceMsFor(path: string, search: string | undefined, message: ReaderMessage): number {
  // Another thread would have to load the same.
  if ("task" in message && message.task.kind === "warm") return Number.POSITIVE_INFINITY;
  const bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return (search ? REGEX_PATIENCE_MS : PATIENCE_MS) * Math.max(1, bytes / PATIENCE_BYTES);
}

function isWorthWaitingFor({ work }: Slot): boolean {
  return work !== undefined && Date.now() < work.patientUntilMs;
}
