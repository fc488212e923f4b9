import type { LoggedLine, PodLogs } from "../kubernetes/checks/check.ts";
import type { Named } from "../kubernetes/failures/failure-kind.ts";
import { append } from "../resolve/group-by.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { IncidentView } from "./incident-view.ts";

/** Each match opens a block of text. */
const MAX_MATCHES_PER_LOG = 20;
/** A program may log a few more lines as it shuts down. */
const LAST_ENTRIES = 10;

/** Lets checks search what a pod's containers logged. */
export class PodLogSearch implements PodLogs {
  private byStream: Map<number, EntryIndex[]> | undefined;

  constructor(private readonly incident: IncidentView) {}

  search(pod: Named | undefined, cue: RegExp): LoggedLine[] {
    const { table, messageOf } = this.incident.input;
    const hasCue = new Map<number, boolean>();
    return this.streamsOf(pod).flatMap((stream) => {
      const entries = this.entriesOf(stream);
      const found: LoggedLine[] = [];
      for (let at = entries.length - 1; at >= 0 && found.length < MAX_MATCHES_PER_LOG; at--) {
        const entry = entries[at]!;
        const shape = table.shape[entry]!;
        if (!hasCue.has(shape)) hasCue.set(shape, cue.test(table.shapes[shape]!.text));
        if (!hasCue.get(shape)) continue;
        const { container } = table.streams[stream]!.origin;
        const isNearEnd = entries.length - at <= LAST_ENTRIES;
        found.push({ ...this.incident.lineOf(entry), message: messageOf(entry), container, isNearEnd });
      }
      return found;
    });
  }

  /** A log that names only its workload may be any of its pods'. */
  private streamsOf(pod: Named | undefined): number[] {
    const { resources, streamPod, streamWorkload, table } = this.incident.input;
    const resource = resources.findIndex(
      ({ kind, name, namespace }) => kind === "pod" && name === pod?.name && namespace === pod.namespace,
    );
    if (resource < 0) return [];
    const workload = this.incident.related(resource, "workload", 0);
    return [...table.streams.keys()].filter((stream) =>
      streamPod[stream] === -1 ? streamWorkload[stream] === workload : streamPod[stream] === resource,
    );
  }

  private entriesOf(stream: number): EntryIndex[] {
    if (this.byStream === undefined) {
      const { table, streamPod, streamWorkload } = this.incident.input;
      this.byStream = new Map();
      for (let entry = 0; entry < table.count; entry++) {
        const own = table.stream[entry]!;
        if (streamPod[own] === -1 && streamWorkload[own] === -1) continue;
        if (!this.incident.isEvent(entry) && !this.incident.isSnapshot(entry)) append(this.byStream, own, entry);
      }
    }
    return this.byStream.get(stream) ?? [];
  }
}
