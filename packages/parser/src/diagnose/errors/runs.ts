import { append, groupBy } from "../../resolve/group-by.ts";
import type { ResourceIndex } from "../../resolve/types.ts";
import type { EntryIndex, StreamIndex } from "../../scan/table.ts";
import type { IncidentView, SubjectKey } from "../incident-view.ts";

/** A crash's reason is among this many last entries, even under a usage text or a long shutdown. */
const KEPT_ENTRIES = 60;
/** How far from systemd's report a unit's own lines are sought. A journal mixes many units. */
const UNIT_REACH = 2000;
/** A ready pod's very last entries do not show that it went on. */
const LAST_ENTRIES = 3;

/** The end of one container's or one unit's log. */
export interface Run {
  /** In the order of their lines. */
  entries: EntryIndex[];
  container: string | undefined;
  previous: boolean;
  /** Nothing says whose log it is. It was pasted beside the failure. */
  isGuess?: true;
}

/** Finds the logs of a failure's subject. */
export class Runs {
  private byOwner: Map<SubjectKey, Run[]> | undefined;
  private background: Set<number> | undefined;

  constructor(private readonly incident: IncidentView) {}

  /** A pod's own logs or else those named after its workload; a workload's with those of its pods. */
  of(subject: ResourceIndex): Run[] {
    const { incident } = this;
    this.byOwner ??= this.findRuns();
    const own = this.byOwner.get(subject) ?? [];
    if (incident.kindOf(subject) === "workload")
      return [...own, ...incident.podsOf(subject).flatMap((pod) => this.byOwner!.get(pod) ?? [])];
    return own.length > 0 ? own : (this.byOwner.get(incident.related(subject, "workload", 0) ?? subject) ?? []);
  }

  /** In a paste, the containers' logs that name no pod and no workload. If the subject has no name either, all of them. */
  beside(subject: SubjectKey): Run[] {
    const { incident } = this;
    const { table, streamNode } = incident.input;
    if (!incident.isExcerpt) return [];
    const entries = [...Array(table.count).keys()].filter((entry) => {
      if (!this.isLogged(entry)) return false;
      return incident.kindOf(incident.ownerOf(entry))
        ? !incident.kindOf(subject)
        : streamNode[table.stream[entry]!] === -1;
    });
    return Array.from(groupBy(entries, (entry) => incident.sectionOf(entry)).values(), (own) => {
      return { entries: own.slice(-KEPT_ENTRIES), container: undefined, previous: false, isGuess: true };
    });
  }

  /** What a program logged up to an entry of the same file and host. Under a unit's status, its lines come after. */
  upTo(entry: EntryIndex, isOwn: (stream: StreamIndex) => boolean): Run {
    const { incident } = this;
    const { table } = incident.input;
    const section = incident.sectionOf(entry);
    const end = Math.min(table.count, entry + 1 + (incident.isSnapshot(entry) ? KEPT_ENTRIES : 0));
    const entries: EntryIndex[] = [];
    for (let at = end - 1; at >= Math.max(0, entry - UNIT_REACH) && entries.length < KEPT_ENTRIES; at--) {
      const isNear = incident.isSnapshot(entry)
        ? incident.lineOf(at).fileId === incident.lineOf(entry).fileId
        : incident.sectionOf(at) === section;
      if (isNear && this.isLogged(at) && isOwn(table.stream[at]!)) entries.push(at);
    }
    return { entries: entries.reverse(), container: undefined, previous: false };
  }

  /** Whether a pod that is ready logged the same, and went on. */
  isBackground(entry: EntryIndex): boolean {
    const { table, patternOfShape } = this.incident.input;
    this.background ??= this.findBackground();
    return this.background.has(patternOfShape[table.shape[entry]!]!);
  }

  private isLogged(entry: EntryIndex): boolean {
    return !this.incident.isEvent(entry) && !this.incident.isSnapshot(entry);
  }

  private findRuns(): Map<SubjectKey, Run[]> {
    const { incident } = this;
    const { table, streamPod, streamWorkload } = incident.input;
    const byOwner = new Map<SubjectKey, Run[]>();
    // Loggers within one container's log may be streams of their own.
    const byLog = new Map<string, Run>();
    const runOfStream = table.streams.map(({ fileId, section, origin: { container, previous = false } }, stream) => {
      const owner = streamPod[stream] === -1 ? streamWorkload[stream]! : streamPod[stream]!;
      const key = `${owner} ${fileId} ${container} ${section}`;
      if (owner === -1 || byLog.has(key)) return byLog.get(key);
      byLog.set(key, { entries: [], container, previous });
      append(byOwner, owner, byLog.get(key)!);
      return byLog.get(key);
    });
    for (let entry = table.count - 1; entry >= 0; entry--) {
      const run = runOfStream[table.stream[entry]!];
      if (run && run.entries.length < KEPT_ENTRIES && this.isLogged(entry)) run.entries.unshift(entry);
    }
    for (const [owner, runs] of byOwner)
      byOwner.set(
        owner,
        runs.filter(({ entries }) => entries.length > 0),
      );
    return byOwner;
  }

  private findBackground(): Set<number> {
    const { incident } = this;
    const { table, streamPod, streamWorkload, patternOfShape } = incident.input;
    const wentOn = table.streams.map(({ origin }, stream) => {
      const owner = streamPod[stream] === -1 ? streamWorkload[stream]! : streamPod[stream]!;
      return owner !== -1 && !origin.previous && incident.objects.objectOf(owner)?.health?.ok === true;
    });
    const later = new Uint32Array(table.streams.length);
    const patterns = new Set<number>();
    for (let entry = table.count - 1; entry >= 0; entry--) {
      const stream = table.stream[entry]!;
      if (wentOn[stream] && later[stream]!++ >= LAST_ENTRIES) patterns.add(patternOfShape[table.shape[entry]!]!);
    }
    return patterns;
  }
}
