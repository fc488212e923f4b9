import type { FailureKind, FailureRule, Values } from "../kubernetes/failures/types.ts";
import { isSameTimeBase, MINUTE_US, SECOND_US, timeBaseOf } from "../model/time.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import { elapsedUs, type IncidentView, type SubjectKey } from "./incident-view.ts";
import type { Reading } from "./readings.ts";

/** A rule's match on one entry. */
export interface Hit {
  entry: EntryIndex;
  timeUs: number;
  reading: Reading;
  named: ResourceIndex[];
  /** It gives a state at the moment of capture. */
  isCurrent: boolean;
}

/** One way in which a failure is logged. Each attempt may be logged once on each of several. */
interface Channel {
  first: Hit;
  stream: number;
  site: string;
  attempts: number;
}

const MAX_CHANNELS = 24;
/** After a burst of 25, an object's Events are let through once in five minutes. */
const EVENT_BURST = 25;
const THROTTLED_EVENT_US = 5 * MINUTE_US;

/** One subject's bout of one kind of failure. */
export class Episode {
  fromUs: number;
  lastUs: number;
  /** The latest sign, a snapshot's only if there is no other. */
  last: Hit;
  /** The longest time seen between two attempts. */
  intervalUs = 0;
  entries = 0;
  readonly values: Values = {};
  readonly resources = new Set<ResourceIndex>();
  private readonly readings = new Set<Reading>();
  readonly channels: Channel[] = [];
  readonly context: Hit[] = [];
  /** The latest snapshot entry that shows it. */
  confirmation: Hit | undefined;
  ending: Hit | undefined;
  /** The first sign of the failure that its subject went on to. */
  overtakenBy: Hit | undefined;
  /** The first fatal error that its pod logged. */
  lastWords: EntryIndex | undefined;

  constructor(
    readonly kind: FailureKind,
    readonly subject: SubjectKey,
    readonly first: Hit,
  ) {
    this.fromUs = first.timeUs;
    this.lastUs = first.timeUs;
    this.last = first;
  }

  get attempts(): number {
    return this.channels.reduce((most, { attempts }) => Math.max(most, attempts), 1);
  }

  greatest(name: string): number {
    return [...this.readings].reduce((most, { values }) => Math.max(most, Number(values[name] ?? 0)), 0);
  }

  saw(rule: FailureRule): boolean {
    const hits = [...this.channels.map(({ first }) => first), ...this.context, this.ending];
    return hits.some((hit) => hit?.reading.rule === rule);
  }

  /** Whether none of the values that tell failures apart differs. */
  agreesWith(values: Values): boolean {
    if (this.kind.agreeOn === undefined) return true;
    for (const name of this.kind.agreeOn) {
      if (values[name] !== undefined && (this.values[name] ?? values[name]) !== values[name]) return false;
    }
    return true;
  }

  addSign(hit: Hit, incident: IncidentView): void {
    const { table } = incident.input;
    this.entries++;
    if (!this.readings.has(hit.reading)) {
      Object.assign(this.values, hit.reading.values);
      this.readings.add(hit.reading);
    }
    this.ending = undefined;
    const repeat = table.extras.get(hit.entry)?.repeat;
    const channel = this.channelOf(hit, table.stream[hit.entry]!, table.shapes[table.shape[hit.entry]!]!.site);
    if (hit.isCurrent) {
      this.confirmation = hit;
      return;
    }
    if (channel) channel.attempts += repeat?.count ?? 1;
    if (!isSameTimeBase(hit.timeUs, this.lastUs)) return;
    if (repeat && repeat.count > 1) {
      const throttledUs = repeat.count >= EVENT_BURST ? THROTTLED_EVENT_US : 0;
      const meanUs = Math.min(repeat.spanUs / (repeat.count - 1), THROTTLED_EVENT_US);
      this.intervalUs = Math.max(this.intervalUs, throttledUs, meanUs);
      if (timeBaseOf(hit.timeUs) !== "untimed") this.fromUs = Math.min(this.fromUs, hit.timeUs - repeat.spanUs);
    } else this.intervalUs = Math.max(this.intervalUs, hit.timeUs - this.lastUs);
    this.lastUs = hit.timeUs;
    this.last = hit;
  }

  addContext(hit: Hit): void {
    if (this.context.some(({ reading }) => reading.rule === hit.reading.rule)) return;
    this.context.push(hit);
    this.learn(hit.reading.values);
    if (hit.reading.rule.marksStart && elapsedUs(hit.timeUs, this.fromUs) > 0) this.fromUs = hit.timeUs;
  }

  /** Takes in another account of the same failure, one that named no subject. */
  absorb(other: Episode): void {
    const isApart = other.lastUs < this.fromUs - SECOND_US || other.fromUs > this.lastUs + SECOND_US;
    if (this.kind.point && isApart && this.channels[0]) this.channels[0].attempts = this.attempts + other.attempts;
    this.learn(other.values);
    for (const hit of other.context) this.addContext(hit);
    // What it counts may have happened to other subjects too.
    for (const { first, stream, site } of other.channels) this.channelOf(first, stream, site);
  }

  private learn(values: Values): void {
    for (const name in values) this.values[name] ??= values[name];
  }

  private channelOf(hit: Hit, stream: number, site: string): Channel | undefined {
    for (const channel of this.channels) {
      if (channel.first.reading.rule === hit.reading.rule && channel.stream === stream && channel.site === site) {
        return channel;
      }
    }
    if (this.channels.length === MAX_CHANNELS) return undefined;
    this.channels.push({ first: hit, stream, site, attempts: 0 });
    return this.channels.at(-1);
  }
}
