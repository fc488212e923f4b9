import type { Before } from "../../kubernetes/states/state-rule.ts";
import { isSameTimeBase, MINUTE_US } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { ResourceIndex, StateEdge, StateSpan } from "../types.ts";

/** Twice the longest wait between retries: the kubelet's back-off and an Event's rate limit both reach five minutes. */
export const SILENCE_US = 10 * MINUTE_US;

/** An entry that starts a state or shows that it still holds. */
export interface Sign {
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
  lastSign: Sign | undefined;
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

  get state(): Before {
    return this.current?.state ?? "unknown";
  }

  confirm(sign: Sign): void {
    this.restart = undefined;
    if (!this.lastSign?.isSnapshot && !(this.lastSign && this.lastSign.untilUs > sign.untilUs)) this.lastSign = sign;
  }

  change(state: Before, edge: StateEdge, sign?: Sign): void {
    const { current } = this;
    // A span cannot reach from one time base into another.
    if (current) current.to = isSameTimeBase(edge.timeUs, current.from.timeUs) ? edge : this.lastEdge();
    if (state !== "unknown") this.spans.push({ resource: this.resource, state, node: this.node, from: edge, to: null });
    this.lastSign = sign;
    this.restart = undefined;
  }

  /** Takes back the current state, and reopens the one before it if that is `state`. */
  revertTo(state: Before): boolean {
    const previous = this.spans.at(-2);
    if (previous?.state !== state || previous.to !== this.current?.from) return false;
    this.spans.pop();
    previous.to = null;
    return true;
  }

  /** Ends a state whose message stopped coming long before `nowUs`, although its stream went on. */
  lapse(nowUs: number): void {
    const { lastSign, restart } = this;
    if (!lastSign?.recurs || !this.current || Math.min(nowUs, lastSign.streamEndUs) - lastSign.untilUs <= SILENCE_US)
      return;
    if (restart) this.change("running", restart);
    else this.change("unknown", this.lastEdge());
  }

  private lastEdge(): StateEdge {
    const { from } = this.current!;
    const sign = this.lastSign && isSameTimeBase(this.lastSign.untilUs, from.timeUs) ? this.lastSign : undefined;
    return { timeUs: sign?.untilUs ?? from.timeUs, entry: sign?.entry ?? from.entry, inferred: true };
  }
}
