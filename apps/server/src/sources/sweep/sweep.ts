import type { PullProgress } from "@klogline/parser/model/api/sources";
import pLimit from "p-limit";
import { counted, type Receipt } from "../../receipt.ts";
import { pulledText } from "../pulled-text.ts";
import { REQUESTS_AT_ONCE } from "../requests.ts";
import type { Writer } from "../roles.ts";
import { byTime, type Line, type Query, type Source } from "../source.ts";
import { isSignOf } from "./failure-searches.ts";
import { messagesIn, type PodName, podOf } from "./read-line.ts";
import { type Suspect, suspectsIn } from "./suspects.ts";

/** These bound the memory and the requests, whatever the range. */
const MAX_LINES = 50_000;
const MAX_CHARACTERS = 32 << 20;
const MAX_SUSPECTS = 400;
const MAX_PODS_OF_SUSPECT = 5;
/** From each end of a suspect's lines: first to see whether it fails at all, and then to keep. */
const TESTED_LINES = 25;
const SIGN_LINES = 250;
/** On each side of a failure's first and last sign. */
const NEARBY_LINES = 100;
const NEARBY_MS = 10 * 60_000;
const LISTED_FAILURES = 40;

export interface SweepOrder {
  /** How many lines the query has. */
  total: number;
  kind: string | undefined;
  maxLines: number;
  receipt: Receipt;
  onProgress(progress: PullProgress): void;
}

interface Sign {
  line: Line;
  pod: PodName | undefined;
}

/** Finds the failures in a range that is too large to fetch, and gives their lines and those around them, in order. */
export async function sweep(source: Source, query: Query, order: SweepOrder): Promise<Line[]> {
  const { onProgress } = order;
  onProgress({ step: "Searching for known failures", share: 0, lines: 0 });
  const suspects = await suspectsIn(source, query, order.kind);
  const fetcher = new Fetcher(source, query, Math.min(order.maxLines, MAX_LINES));
  const failures = new Map<Suspect, Sign[]>();
  const limit = pLimit(REQUESTS_AT_ONCE);

  /** Runs a step on each item, until the result is full, and gives how many were left. */
  async function inTurn<T>(
    step: string,
    fromShare: number,
    items: T[],
    work: (item: T) => Promise<void>,
  ): Promise<number> {
    let done = 0;
    await limit.map(items, async (item) => {
      if (fetcher.isFull) return;
      await work(item);
      onProgress({ step, share: fromShare + (0.45 * ++done) / items.length, lines: fetcher.received });
    });
    return items.length - done;
  }

  const chosen = suspects.slice(0, MAX_SUSPECTS);
  const untested = await inTurn("Reading the first and last lines of each failure", 0.1, chosen, async (suspect) => {
    const signs = await fetcher.signsOf(suspect);
    if (signs.length > 0) failures.set(suspect, signs);
  });
  const failing = chosen.filter((suspect) => failures.has(suspect));
  const bare = await inTurn("Fetching the lines around them", 0.55, failing, (suspect) =>
    fetcher.fetchAround(suspect, failures.get(suspect)!),
  );

  writeReceipt(order, fetcher, { failures, failing, untested: untested + suspects.length - chosen.length, bare });
  return [...fetcher.kept.values()].sort(byTime);
}

class Fetcher {
  readonly kept = new Map<string, Line>();
  /** With those that were dropped, or came twice. */
  received = 0;
  private characters = 0;
  private readonly asked = new Set<string>();

  constructor(
    private readonly source: Source,
    private readonly range: Query,
    private readonly maxLines: number,
  ) {}

  get isFull(): boolean {
    return this.kept.size >= this.maxLines || this.characters >= MAX_CHARACTERS;
  }

  /** Keeps the suspect's first and last lines if any of them is a sign of its failure, and gives the signs. */
  async signsOf(suspect: Suspect): Promise<Sign[]> {
    const signsAmong = (lines: Line[]): Sign[] =>
      lines.flatMap((line) => {
        const message = messagesIn(pulledText([line])).find((each) => isSignOf(suspect.kind, each));
        return message === undefined ? [] : [{ line, pod: podOf(message) }];
      });
    const tested = await this.ends(suspect.query, TESTED_LINES);
    if (signsAmong(tested).length === 0) return [];
    const lines = tested.length < 2 * TESTED_LINES ? tested : await this.ends(suspect.query, SIGN_LINES);
    this.keep(lines);
    return signsAmong(lines);
  }

  /** What the writer said around its signs, and for each pod that they are about, what it wrote and what was said of it. */
  async fetchAround({ exactly }: Suspect, signs: Sign[]): Promise<void> {
    const { fromMs, toMs } = this.range;
    await this.near({ fromMs, toMs, exactly }, signs);
    const pods = new Map(signs.flatMap(({ pod }) => (pod ? [[`${pod.namespace}/${pod.pod}`, pod] as const] : [])));
    const { names } = this.source.fields;
    for (const { namespace, pod } of [...pods.values()].slice(0, MAX_PODS_OF_SUSPECT)) {
      const own = signs.filter((sign) => sign.pod?.pod === pod && sign.pod.namespace === namespace);
      await this.near({ ...this.range, words: [[pod]] }, own);
      const inNamespace = namespace !== undefined && names.namespace.length > 0 && { namespace: [namespace] };
      if (names.pod.length > 0) await this.near({ fromMs, toMs, pod: [pod], ...inNamespace }, own);
    }
  }

  private async near(query: Query, signs: Sign[]): Promise<void> {
    for (const { line } of [signs[0]!, signs.at(-1)!]) {
      const atMs = Date.parse(line.time);
      const before = { ...query, fromMs: Math.max(query.fromMs, atMs - NEARBY_MS), toMs: atMs };
      const after = { ...query, fromMs: atMs, toMs: Math.min(query.toMs, atMs + NEARBY_MS) };
      await this.keepOnce(before, "last");
      await this.keepOnce(after, "first");
    }
  }

  private async keepOnce(query: Query, end: "first" | "last"): Promise<void> {
    const key = JSON.stringify([query, end]);
    if (this.isFull || query.fromMs >= query.toMs || this.asked.has(key)) return;
    this.asked.add(key);
    this.keep(await this.sample(query, end, NEARBY_LINES));
  }

  private async ends(query: Query, size: number): Promise<Line[]> {
    const first = await this.sample(query, "first", size);
    const last = first.length < size ? [] : await this.sample(query, "last", size);
    return [...new Map([...first, ...last].map((line) => [line.id, line])).values()];
  }

  private async sample(query: Query, end: "first" | "last", size: number): Promise<Line[]> {
    const lines = await this.source.sample(query, end, size);
    this.received += lines.length;
    return lines;
  }

  private keep(lines: Line[]): void {
    for (const line of lines) {
      if (this.isFull || this.kept.has(line.id)) continue;
      this.kept.set(line.id, line);
      this.characters += line.text.length;
    }
  }
}

function nameOf({ node, namespace, pod, unit }: Writer): string {
  if (pod) return `pod ${namespace ? `${namespace}/` : ""}${pod}`;
  return `${unit ?? "a program"}${node ? ` on ${node}` : ""}`;
}

interface Outcome {
  failures: Map<Suspect, Sign[]>;
  failing: Suspect[];
  /** How many suspects were not looked at. */
  untested: number;
  /** How many failures have none of the lines around them. */
  bare: number;
}

function writeReceipt(
  { receipt, total }: SweepOrder,
  fetcher: Fetcher,
  { failures, failing, untested, bare }: Outcome,
): void {
  const { notes, warnings } = receipt;
  const kept = fetcher.kept.size.toLocaleString("en-US");
  warnings.push(
    failing.length === 0
      ? `This sweep of ${counted(total, "line")} found no known failure.`
      : `This is a sweep: it holds ${kept} of ${counted(total, "line")}, from around known failures. Its counts are of that sample, and its gaps are not silences.`,
    "Errors that klogline has no wording for were not sought.",
  );
  if (untested > 0) warnings.push(`${counted(untested, "further log")} with the words of a failure went unread.`);
  if (bare > 0 || fetcher.isFull)
    warnings.push("It reached its limit of size, so some failures lack the lines around them.");
  if (failing.some(({ sampled }) => sampled))
    warnings.push("Too many logs had the words of one failure to list them all.");
  if (warnings.length > 2) warnings.push("Narrow the sweep to see the rest.");

  notes.push(
    `Fetched ${counted(fetcher.received, "line")} and kept ${kept}: the first and last ${SIGN_LINES} with a failure's words in each failing log, and ${NEARBY_LINES} on each side of its first and last sign.`,
  );
  for (const suspect of failing.slice(0, LISTED_FAILURES)) {
    const { kind, writer, lines, sampled } = suspect;
    const signs = failures.get(suspect)!;
    const count = `${counted(lines, "line")} with its words${sampled ? " in a sample" : " in the whole range"}`;
    notes.push(
      `${kind.name}, in the log of ${nameOf(writer)}: ${count}, from ${signs[0]!.line.time.slice(0, 19)}Z to ${signs.at(-1)!.line.time.slice(0, 19)}Z.`,
    );
  }
  if (failing.length > LISTED_FAILURES)
    notes.push(`${counted(failing.length - LISTED_FAILURES, "more failing log")} went unlisted.`);
}
