// Whether failed calls still go on. Programs fail on each other for a while whenever a cluster starts.

import { REJECTIONS } from "../../kubernetes/calls/faults.ts";
import type { Network } from "../../kubernetes/calls/network.ts";
import { MINUTE_US, SECOND_US, timeBaseOf } from "../../model/time.ts";
import { groupBy } from "../../resolve/group-by.ts";
import type { EntryIndex, StreamIndex } from "../../scan/table.ts";
import { elapsedUs, type IncidentView } from "../incident-view.ts";
import type { Calls } from "./collect.ts";

export interface Timing {
  /** The last failure is close to the capture. That is harm enough where an object shows the fault. */
  isRecent: boolean;
  /** It fails up to the end of its log. */
  persists: boolean;
  /** The caller is not ready, and its run ended soon after the failure. */
  stopsCaller: boolean;
}

const RECENT_US = 15 * MINUTE_US;
/** A program may take this long to shut down after its last error. */
const SHUTDOWN_US = MINUTE_US;
/** A pause counts as the end of a failure if it is longer than this, and than three of its usual pauses. */
const MIN_PAUSE_US = 20 * SECOND_US;
/** Only some of a program's calls write or open a connection, so a server's refusals are further apart. */
const MIN_PAUSE_OF_REJECTIONS_US = 2 * MINUTE_US;
/** In a log without times, the end is this many entries. */
const LAST_ENTRIES = 50;
const COMPARED_ENTRIES = 1000;
const MIN_FAILURES = 3;

export class Clock {
  /** By StreamIndex. */
  private readonly lastEntries: Uint32Array;
  private readonly captureUs: number;
  private readonly answered: Map<number, Calls[]>;

  constructor(
    private readonly incident: IncidentView,
    private readonly network: Network,
    calls: Calls[],
  ) {
    const { table, timeUs, streamPod, streamWorkload } = incident.input;
    this.lastEntries = new Uint32Array(table.streams.length);
    for (let entry = 0; entry < table.count; entry++) this.lastEntries[table.stream[entry]!] = entry;
    // A previous run's log is left out: it ends no later, and often lacks the time zone that the current one has.
    const endsUs = Array.from(this.lastEntries, (entry) => timeUs[entry]!).filter((endUs, stream) => {
      const isOfPod = streamPod[stream] !== -1 || streamWorkload[stream] !== -1;
      return isOfPod && !table.streams[stream]!.origin.previous && timeBaseOf(endUs) === "wall";
    });
    this.captureUs = endsUs.reduce((latest, endUs) => Math.max(latest, endUs), 0);
    this.answered = groupBy(
      calls.filter(({ fault }) => fault === undefined),
      ({ stream }) => stream,
    );
  }

  /** `hasFinding` says whether the writer is known to fail now. */
  timingOf(calls: Calls, hasFinding: boolean): Timing {
    const { table, timeUs, streamPod } = this.incident.input;
    const { stream, writer, fault, isAccessLog } = calls;
    const entries = isAccessLog ? this.sinceLastAnswer(calls) : calls.entries;
    if (isAccessLog && entries.length < MIN_FAILURES) return { isRecent: false, persists: false, stopsCaller: false };
    const [firstUs, lastUs] = [timeUs[entries[0]!]!, timeUs[entries.at(-1)!]!];
    const endsWithin = (limitUs: number): boolean => {
      const end = this.lastEntries[stream]!;
      return timeBaseOf(lastUs) === "untimed"
        ? end - entries.at(-1)! <= LAST_ENTRIES
        : elapsedUs(lastUs, timeUs[end]!) <= limitUs;
    };
    const isUp =
      this.incident.objects.objectOf(streamPod[stream]!)?.health?.ok ??
      (writer.workload && this.network.isUp(writer.workload));
    const stopsCaller = !isAccessLog && (isUp === undefined ? hasFinding : !isUp) && endsWithin(SHUTDOWN_US);
    const isRecent =
      !table.streams[stream]!.origin.previous && elapsedUs(lastUs, this.captureUs || lastUs) <= RECENT_US;
    const pauseUs = Math.max(
      (3 * elapsedUs(firstUs, lastUs)) / entries.length,
      REJECTIONS.includes(fault!) ? MIN_PAUSE_OF_REJECTIONS_US : MIN_PAUSE_US,
    );
    const persists =
      isRecent &&
      entries.length >= MIN_FAILURES &&
      (isAccessLog || this.failsToTheEnd(entries, stream, endsWithin(pauseUs)));
    return { isRecent: isRecent || stopsCaller, persists: persists || stopsCaller, stopsCaller };
  }

  /**
   * A log may go quiet because its traffic has stopped, so few entries count as much as little time. A program that
   * got through goes on to log something else, such as "listening", than it did between its failures.
   */
  private failsToTheEnd(entries: EntryIndex[], stream: StreamIndex, endsSoon: boolean): boolean {
    const { table, patternOfShape } = this.incident.input;
    const [first, last, end] = [entries[0]!, entries.at(-1)!, this.lastEntries[stream]!];
    if (!endsSoon && end - last > Math.min((3 * (last - first)) / entries.length, LAST_ENTRIES)) return false;
    const patternsOf = (from: EntryIndex, to: EntryIndex): number[] =>
      Array.from(table.shape.subarray(from, to), (shape) => patternOfShape[shape]!).filter(
        (_, at) => table.stream[from + at] === stream,
      );
    const during = new Set(patternsOf(Math.max(first, last - COMPARED_ENTRIES), last + 1));
    const after = patternsOf(last + 1, Math.min(end, last + COMPARED_ENTRIES) + 1);
    return 2 * after.filter((pattern) => during.has(pattern)).length >= after.length;
  }

  private sinceLastAnswer({ stream, target, entries }: Calls): EntryIndex[] {
    const { timeUs } = this.incident.input;
    const answers = this.answered
      .get(stream)
      ?.filter((each) => each.target.host === target.host && each.target.route === target.route);
    const lastUs = Math.max(...(answers ?? []).map((each) => timeUs[each.entries.at(-1)!]!));
    return entries.filter((entry) => timeUs[entry]! > lastUs);
  }
}
