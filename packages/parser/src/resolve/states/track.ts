import type { StateOrUnknown } from "../../kubernetes/wordings/wording.ts";
import { isSameTimeBase, MINUTE_US } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { ResourceIndex, StateEdge, StateSpan } from "../types.ts";

/** Twice the longest wait between retries: the kubelet's back-off and an Event's rate limit both reach five minutes. */
export const SILENCE_US = 10 * MINUTE_US;

/** An entry that starts a state or shows that it still holds. */
export interface Observation {
  entry: EntryIndex;
  timeUs: number;
  /** Later than `timeUs` for an Event that repeats. */
  untilUs: number;
  /** How long the entry's stream goes on. */
  streamEndUs: number;
  /** The entry would come again if the state held. */
  recurs: boolean;
  isSnapshot: boolean;
  count: number;
}

/** The states of one node or pod, or of one volume on one node. */
export class Track {
  readonly spans: StateSpan[] = [];
  lastSeen: Observation | undefined;
  /** A container that started during a crash loop, and has not been seen to fail. */
  restart: StateEdge | undefined;

  constructor(
    readonly resource: ResourceIndex,
    public node: ResourceIndex | null,
  ) {}

  get current(): StateSpan | undefined {
    const last = this.spans[this.spans.length - 1];
    return last?.to === null ? last : undefined;
  }

  get state(): StateOrUnknown {
    return this.current?.state ?? "unknown";
  }

  confirm(seen: Observation): void {
    this.restart = undefined;
    if (!this.lastSeen?.isSnapshot && !(this.lastSeen && this.lastSeen.untilUs > seen.untilUs)) this.lastSeen = seen;
  }

  change(state: StateOrUnknown, edge: StateEdge, seen?: Observation): void {
    const { current } = this;
    // A span cannot reach from one time base into another.
    if (current) current.to = isSameTimeBase(edge.timeUs, current.from.timeUs) ? edge : this.lastEdge();
    if (state !== "unknown") this.spans.push({ resource: this.resource, state, node: this.node, from: edge, to: null });
    this.lastSeen = seen;
    this.restart = undefined;
  }

  /** Takes back the current state, and reopens the one before it if that is `state`. */
  revertTo(state: StateOrUnknown): boolean {
    const previous = this.spans.at(-2);
    if (previous?.state !== state || previous.to !== this.current?.from) return false;
    this.spans.pop();
    previous.to = null;
    return true;
  }

  /** Ends a state whose message stopped coming long before `nowUs`, although its stream went on. */
  expire(nowUs: number): void {
    const { lastSeen, restart } = this;
    if (!lastSeen?.recurs || !this.current || Math.min(nowUs, lastSeen.streamEndUs) - lastSeen.untilUs <= SILENCE_US)
      return;
    if (restart) this.change("running", restart);
    else this.change("unknown", this.lastEdge());
  }

  private lastEdge(): StateEdge {
    const { from } = this.current!;
    const seen = this.lastSeen && isSameTimeBase(this.lastSeen.untilUs, from.timeUs) ? this.lastSeen : undefined;
    return { timeUs: seen?.untilUs ?? from.timeUs, entry: seen?.entry ?? from.entry, inferred: true };
  }
}
