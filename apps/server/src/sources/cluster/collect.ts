import { setMaxListeners } from "node:events";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { formatBytes } from "@klogline/parser/model/bytes";
import { formatDuration, SECOND_US } from "@klogline/parser/model/time";
import pLimit from "p-limit";
import { pack } from "tar-stream";
import { ProblemError } from "../../problem.ts";
import { counted, Receipt } from "../../receipt.ts";
import { type ContainerLog, containerLogsOf, HEALTHY_RANK, MAX_LINES } from "./container-logs.ts";
import { type Kubectl, type KubectlSettings, kubectlOf, type Output } from "./kubectl.ts";
import { LeftOut } from "./left-out.ts";
import { discoverResources, type Resource } from "./resources.ts";

const CALLS_AT_ONCE = 6;
/** Of one list or log. The import's default limit for one document is the same. */
const MAX_FILE_BYTES = 256 << 20;
const ALL_NAMESPACES = undefined;
const PODS: Resource = { name: "pods", isNamespaced: true, isKnown: true };
const EMPTY_LIST = /^\{\s*"apiVersion": "v1",\s*"items": \[\]/;

export interface CollectOrder extends KubectlSettings {
  /** All, if there is none. */
  namespaces: string[];
  sinceS: number;
  maxBytes: number;
  timeoutMs: number;
  signal: AbortSignal;
  onProgress(status: string): void;
}

type AddFile = (name: string, content: Buffer) => Promise<void>;

/** Writes a cluster's objects, Events and logs as a tar.gz, and ends `output`. */
export async function collect(order: CollectOrder, output: Writable): Promise<Receipt> {
  const archive = pack();
  const written = pipeline(archive, createGzip(), output);
  const addFile: AddFile = (name, content) =>
    new Promise((resolve, reject) =>
      archive.entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve())),
    );
  const stopping = new AbortController();
  const timer = setTimeout(() => stopping.abort(), order.timeoutMs);
  const stopped = AbortSignal.any([order.signal, stopping.signal]);
  setMaxListeners(0, stopped);

  async function fill(): Promise<Receipt> {
    const receipt = await new Collector(order, kubectlOf(order, stopped), stopped, addFile).run();
    order.signal.throwIfAborted();
    await addFile("receipt.txt", Buffer.from(String(receipt)));
    archive.finalize();
    return receipt;
  }
  try {
    return (await Promise.all([written, fill()]))[1];
  } finally {
    clearTimeout(timer);
    stopping.abort();
  }
}

class Collector {
  private readonly receipt = new Receipt();
  private readonly leftOut = new LeftOut();
  private readonly limit = pLimit(CALLS_AT_ONCE);
  private readonly kept = { lists: 0, logs: 0, bytes: 0 };
  private isFull = false;

  constructor(
    private readonly order: CollectOrder,
    private readonly kubectl: Kubectl,
    private readonly stopped: AbortSignal,
    private readonly addFile: AddFile,
  ) {}

  /** What explains most comes first, since a limit may end the work at any point. */
  async run(): Promise<Receipt> {
    const { receipt, kept, order } = this;
    order.onProgress("Asking the cluster for its kinds");
    const resources = await discoverResources(this.kubectl, (sentence) => receipt.warnings.push(sentence));
    const { namespaces, logs } = await this.pods();
    const lists = (isKnown: boolean): (() => Promise<unknown>)[] =>
      resources
        .filter((resource) => resource.isKnown === isKnown && resource.name !== PODS.name)
        .sort((a, b) => Number(b.name === "events") - Number(a.name === "events"))
        .flatMap((resource) =>
          (resource.isNamespaced ? namespaces : [ALL_NAMESPACES]).map(
            (namespace) => () => this.list(resource, namespace),
          ),
        );
    const logsOf = (isHealthy: boolean): (() => Promise<unknown>)[] =>
      logs.filter(({ rank }) => (rank === HEALTHY_RANK) === isHealthy).map((log) => () => this.log(log));

    await this.inTurn("Objects and Events", lists(true));
    await this.inTurn("Logs of unhealthy pods", logsOf(false));
    await this.inTurn("Other kinds of object", lists(false));
    await this.inTurn("Logs of healthy pods", logsOf(true));

    const where = namespaces[0] === ALL_NAMESPACES ? "all namespaces" : namespaces.join(", ");
    const what = `${counted(kept.lists, "list")} of objects and ${counted(kept.logs, "log")}`;
    receipt.notes.push(`Collected ${what} from ${where}: ${formatBytes(kept.bytes)}. Secrets were not asked for.`);
    receipt.notes.push(
      `Of each log, at most the last ${counted(MAX_LINES, "line")} are kept, from the last ${formatDuration(order.sinceS * SECOND_US)} unless its run has failed.`,
    );
    this.leftOut.writeTo(receipt);
    if (kept.lists > 0) return receipt;
    throw new ProblemError(403, "nothing-collected", `Nothing could be collected. ${receipt.warnings.join(" ")}`);
  }

  /** An account that may not read the whole cluster gets its context's namespace. */
  private async pods(): Promise<{ namespaces: (string | undefined)[]; logs: ContainerLog[] }> {
    let namespaces = this.order.namespaces.length > 0 ? [...new Set(this.order.namespaces)] : [ALL_NAMESPACES];
    const listAll = (): Promise<Output[]> => this.limit.map(namespaces, (namespace) => this.list(PODS, namespace));
    let outputs = await listAll();
    if (namespaces[0] === ALL_NAMESPACES && outputs[0]!.failure?.cause === "refused") {
      const { stdout } = await this.kubectl(
        ["config", "view", "--minify", "-o", "jsonpath={.contexts[0].context.namespace}"],
        1024,
      );
      namespaces = [String(stdout).trim() || "default"];
      this.receipt.warnings.push(`Only the namespace ${namespaces[0]} was read. Name others with -n.`);
      outputs = await listAll();
    }
    const logs = outputs.flatMap(({ stdout, failure }) => (failure ? [] : containerLogsOf(stdout, this.order.sinceS)));
    for (const [at, namespace] of this.order.namespaces.length > 0 ? namespaces.entries() : []) {
      const { stdout, failure } = outputs[at]!;
      if (!failure && isEmptyList(stdout)) this.receipt.warnings.push(`There is no pod in the namespace ${namespace}.`);
    }
    return { namespaces, logs: logs.sort((a, b) => a.rank - b.rank) };
  }

  private async inTurn(step: string, calls: (() => Promise<unknown>)[]): Promise<void> {
    let done = 0;
    await this.limit.map(calls, async (call) => {
      await call();
      this.order.onProgress(`${step}: ${++done} of ${calls.length}, ${formatBytes(this.kept.bytes)} so far`);
    });
  }

  /** The command stands above its output, which tells an import that the list is whole, even an empty one. */
  private async list({ name, isNamespaced, isKnown }: Resource, namespace: string | undefined): Promise<Output> {
    const scope = namespace ? ["-n", namespace] : isNamespaced ? ["-A"] : [];
    const args: Parameters<Kubectl>[0] = ["get", name, ...scope, "-o", "json"];
    const output = await this.fetch(namespace ? `${name} in ${namespace}` : name, args);
    if (output.failure || (!isKnown && isEmptyList(output.stdout))) return output;
    this.kept.lists++;
    const folder = namespace ? `namespaces/${namespace}` : "cluster";
    await this.addFile(
      `${folder}/${name}.txt`,
      Buffer.concat([Buffer.from(`$ kubectl ${args.join(" ")}\n`), output.stdout]),
    );
    return output;
  }

  private async log({ name, path, args }: ContainerLog): Promise<void> {
    const { stdout, failure } = await this.fetch(`the log of ${name}`, args);
    if (failure || stdout.length === 0) return;
    this.kept.logs++;
    await this.addFile(path, stdout);
  }

  private async fetch(name: string, args: Parameters<Kubectl>[0]): Promise<Output> {
    const output = await this.withinLimits(args);
    if (output.failure) this.leftOut.add(name, output.failure);
    return output;
  }

  private async withinLimits(args: Parameters<Kubectl>[0]): Promise<Output> {
    const { maxBytes } = this.order;
    const none = (cause: "stopped" | "too-large"): Output => ({
      stdout: Buffer.alloc(0),
      failure: { cause, reason: "" },
    });
    if (this.stopped.aborted) return none("stopped");
    if (this.isFull) return none("too-large");
    // No one file may take more than half of the room.
    const output = await this.kubectl(args, Math.min(MAX_FILE_BYTES, Math.ceil(maxBytes / 2)));
    if (output.failure) return output;
    if (this.kept.bytes + output.stdout.length > maxBytes) {
      this.isFull = true;
      return none("too-large");
    }
    this.kept.bytes += output.stdout.length;
    return output;
  }
}

function isEmptyList(json: Buffer): boolean {
  return EMPTY_LIST.test(String(json.subarray(0, 100)));
}
