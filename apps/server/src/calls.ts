// Calls to functions that run in another thread or process. Every worker is reached this way.
import { parentPort, Worker } from "node:worker_threads";
import type { Problem } from "@klogline/parser/model/api/common";
import { distPath } from "./dist-path.ts";
import { errorOf, problemOf } from "./faults.ts";

export interface Call {
  id: number;
  name: string;
  argument: unknown;
}

export type Reply = { id: number } & ({ result: unknown } | { problem: Problem } | { update: unknown });

/** What a worker's function is given besides its argument. */
export interface CallContext<Update = never> {
  /** Sends the caller something before the result, such as progress. */
  update(update: Update): void;
  /** Add the memory that is to be moved with the result, and not copied. */
  transfer: ArrayBuffer[];
}

/** A worker's functions. Each takes one argument, and all that goes in or out is plain data. */
type Functions = Record<string, (argument: never, context: CallContext<unknown>) => unknown>;
type UpdateOf<F extends Functions[string]> = Parameters<F>[1] extends CallContext<infer Update> ? Update : never;
type Send<Message> = (message: Message, transfer?: ArrayBuffer[]) => void;

/** The worker's side. An error reaches the caller as a ProblemError. */
export async function answer(functions: Functions, { id, name, argument }: Call, send: Send<Reply>): Promise<void> {
  const context: CallContext<unknown> = { update: (update) => send({ id, update }), transfer: [] };
  try {
    send({ id, result: await functions[name]!(argument as never, context) }, context.transfer);
  } catch (error) {
    send({ id, problem: problemOf(error) });
  }
}

export function answerParentThread(functions: Functions): void {
  parentPort?.on("message", (call) =>
    answer(functions, call, (reply, transfer) => parentPort?.postMessage(reply, transfer)),
  );
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onUpdate?(update: unknown): void;
}

/** The caller's side. */
export class Caller<F extends Functions> {
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private failure: unknown;

  constructor(private readonly send: Send<Call>) {}

  /** How many calls are unanswered. */
  get backlog(): number {
    return this.waiting.size;
  }

  get alive(): boolean {
    return this.failure === undefined;
  }

  call<Name extends keyof F & string>(
    name: Name,
    argument: Parameters<F[Name]>[0],
    { transfer, onUpdate }: { transfer?: ArrayBuffer[]; onUpdate?(update: UpdateOf<F[Name]>): void } = {},
  ): Promise<Awaited<ReturnType<F[Name]>>> {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(this.failure);
      this.send({ id: ++this.lastId, name, argument }, transfer);
      this.waiting.set(this.lastId, { resolve, reject, onUpdate });
    });
  }

  receive(reply: Reply): void {
    const waiting = this.waiting.get(reply.id);
    if ("update" in reply) waiting?.onUpdate?.(reply.update);
    else if ("problem" in reply) waiting?.reject(errorOf(reply.problem));
    else waiting?.resolve(reply.result);
    if (!("update" in reply)) this.waiting.delete(reply.id);
  }

  /** Rejects the calls that are waiting, and all later ones. */
  fail(error: unknown): void {
    this.failure ??= error;
    for (const { reject } of this.waiting.values()) reject(this.failure);
    this.waiting.clear();
  }
}

export class Thread<F extends Functions> extends Caller<F> {
  readonly worker: Worker;

  /** `script` is a *.worker.ts file's name. `ended` is what calls reject with once the thread has crashed or been stopped. */
  constructor(script: string, ended?: Error) {
    const worker = new Worker(distPath(`${script}.worker.js`), { execArgv: [] });
    super((call, transfer) => worker.postMessage(call, transfer));
    this.worker = worker
      .on("message", (reply) => this.receive(reply))
      .on("error", console.error)
      .on("error", (error) => this.fail(ended ?? error))
      .on("exit", () => this.fail(ended ?? new Error(`The ${script} thread has ended`)));
  }
}
