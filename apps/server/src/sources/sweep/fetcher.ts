import type { Line, Query, Source } from "../source.ts";
import { endsOf, type Sign, signsAmong, TESTED_LINES } from "./signs.ts";
import type { Suspect } from "./suspects.ts";

const MAX_CHARACTERS = 32 << 20;
const MAX_PODS_OF_SUSPECT = 5;
/** From each end of the lines of a suspect that does fail. */
export const SIGN_LINES = 250;
/** On each side of a failure's first and last sign. */
export const NEARBY_LINES = 100;
/** From the end of the range, to show how things stood then. */
const FINAL_LINES = 10;
const NEARBY_MS = 10 * 60_000;

/** Gathers a sweep's lines, each once, until it is full. */
export class Fetcher {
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
    const tested = await endsOf(this, suspect.query, TESTED_LINES);
    if (signsAmong(tested, suspect.kind).length === 0) return [];
    const lines = tested.length < 2 * TESTED_LINES ? tested : await endsOf(this, suspect.query, SIGN_LINES);
    this.keep(lines);
    return signsAmong(lines, suspect.kind);
  }

  /** What the writer said around its signs, and for each pod that they are about, what it wrote and what was said of it. */
  async fetchAround({ exactly, writer: { node } }: Suspect, signs: Sign[]): Promise<void> {
    const { fromMs, toMs } = this.range;
    await this.near({ fromMs, toMs, exactly }, signs);
    // A log that ends while its node goes on has fallen silent. Without these lines it would seem to be still failing.
    if (node) await this.keepOnce({ fromMs, toMs, node: [node] }, "last", FINAL_LINES);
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
      await this.keepOnce(before, "last", NEARBY_LINES);
      await this.keepOnce(after, "first", NEARBY_LINES);
    }
    await this.keepOnce(query, "last", FINAL_LINES);
  }

  private async keepOnce(query: Query, end: "first" | "last", size: number): Promise<void> {
    const key = JSON.stringify([query, end, size]);
    if (this.isFull || query.fromMs >= query.toMs || this.asked.has(key)) return;
    this.asked.add(key);
    this.keep(await this.sample(query, end, size));
  }

  async sample(query: Query, end: "first" | "last", size: number): Promise<Line[]> {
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
