import type { Wording } from "../../kubernetes/wordings/wording.ts";
import { MINUTE_US } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { Milestone } from "../types.ts";
import type { FoldInput, Subjects } from "./subjects.ts";

/** A journal and an Event report one start seconds apart, and of one boot minutes apart. */
const SAME_WITHIN_US = { restart: MINUTE_US / 2, reboot: 5 * MINUTE_US };

type Start = Pick<Wording, "id" | "milestone">;

export const BOOT_MARKER: Start = { id: "boot-marker", milestone: { kind: "reboot", program: "node" } };

export class Milestones {
  readonly all: Milestone[] = [];
  private readonly latest = new Map<string, { timeUs: number; sources: Set<string> }>();

  constructor(
    private readonly input: FoldInput,
    private readonly subjects: Subjects,
    private readonly streamStartUs: Float64Array,
  ) {}

  add({ id, milestone }: Start, entry: EntryIndex): void {
    const { kind, program } = milestone!;
    const stream = this.input.table.stream[entry]!;
    const { streamPod, streamNode } = this.input;
    const writer = kind === "restart" && streamPod[stream] !== -1 ? streamPod[stream]! : streamNode[stream]!;
    const resource = writer === -1 ? this.subjects.first(entry, "node") : writer;
    if (resource === undefined) return;

    const timeUs = this.input.timeUs[entry]!;
    const key = `${resource} ${kind === "reboot" ? kind : program}`;
    const latest = this.latest.get(key);
    if (latest && timeUs - latest.timeUs < SAME_WITHIN_US[kind] && !latest.sources.has(id)) {
      latest.sources.add(id);
      return;
    }
    this.latest.set(key, { timeUs, sources: new Set([id]) });
    // A log that opens with a start does not show that anything ran before it.
    const isAgain = latest !== undefined || program === "node" || timeUs - this.streamStartUs[stream]! > 5 * MINUTE_US;
    const label =
      kind === "reboot" ? `node ${isAgain ? "rebooted" : "booted"}` : `${program} ${isAgain ? "restarted" : "started"}`;
    this.all.push({ kind, resource, entry, timeUs, label });
  }
}
