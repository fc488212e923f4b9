import type { FailureKind } from "../kubernetes/failures/failure-kind.ts";
import type { Values, Wording } from "../kubernetes/wordings/wording.ts";
import { isSameTimeBase, MINUTE_US, SECOND_US, timeBaseOf } from "../model/time.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import { elapsedUs, type IncidentView, type SubjectKey } from "./incident-view.ts";
import type { KindSignal } from "./signals.ts";

/** A wording's match on one entry. */
export interface Match {
  entry: EntryIndex;
  timeUs: number;
  signal: KindSignal;
  named: ResourceIndex[];
  /** It gives a state at the moment of capture. */
  isCurrent: boolean;
}

/** A stream, call site and wording that logs a failure. One attempt may be logged by several. */
interface SignSource {
  first: Match;
  stream: number;
  site: string;
  attempts: number;
}

const MAX_SOURCES = 24;
/** After a burst of 25, an object's Events are let through once in five minutes. */
const EVENT_BURST = 25;
const THROTTLED_EVENT_US = 5 * MINUTE_US;

/** An unbroken run of signs of one kind of failure, on one subject. */
export class Episode {
  fromUs: number;
  lastUs: number;
  /** The latest sign, a snapshot's only if there is no other. */
  last: Match;
  /** The longest time seen between two attempts. */
  intervalUs = 0;
  /** The longest time for which signs came at least once every retry interval. */
  longestStretchUs = 0;
  private stretchUs = 0;
  entries = 0;
  readonly values: Values = {};
  readonly resources = new Set<ResourceIndex>();
  private readonly signals = new Set<KindSignal>();
  readonly sources: SignSource[] = [];
  readonly context: Match[] = [];
  /** The latest snapshot entry that shows it. */
  confirmation: Match | undefined;
  ending: Match | undefined;
  /** The first sign of a later failure that took its place. */
  supersededBy: Match | undefined;

  constructor(
    readonly kind: FailureKind,
    readonly subject: SubjectKey,
    readonly first: Match,
  ) {
    this.fromUs = first.timeUs;
    this.lastUs = first.timeUs;
    this.last = first;
  }

  get attempts(): number {
    return this.sources.reduce((most, { attempts }) => Math.max(most, attempts), 1);
  }

  /** Its first sign that the kind had when it was released, or else its first. */
  get firstReleased(): Match {
    return this.sources.find(({ first }) => !first.signal.wording.addedLater)?.first ?? this.first;
  }

  greatest(name: string): number {
    return [...this.signals].reduce((most, { values }) => Math.max(most, Number(values[name] ?? 0)), 0);
  }

  saw(wording: Wording): boolean {
    const matches = [...this.sources.map(({ first }) => first), ...this.context, this.ending];
    return matches.some((match) => match?.signal.wording === wording);
  }

  /** Whether none of the values that tell failures apart differs. */
  agreesWith(values: Values): boolean {
    if (this.kind.identifiedBy === undefined) return true;
    for (const name of this.kind.identifiedBy) {
      if (values[name] !== undefined && (this.values[name] ?? values[name]) !== values[name]) return false;
    }
    return true;
  }

  addSign(match: Match, incident: IncidentView): void {
    const { table } = incident.input;
    this.entries++;
    if (!this.signals.has(match.signal)) {
      Object.assign(this.values, match.signal.values);
      this.signals.add(match.signal);
    }
    this.ending = undefined;
    const repeat = table.extras.get(match.entry)?.repeat;
    const source = this.sourceOf(match, table.stream[match.entry]!, table.shapes[table.shape[match.entry]!]!.site);
    if (match.isCurrent) {
      this.confirmation = match;
      return;
    }
    if (source) source.attempts += repeat?.count ?? 1;
    if (!isSameTimeBase(match.timeUs, this.lastUs)) return;
    if (repeat && repeat.count > 1) {
      const throttledUs = repeat.count >= EVENT_BURST ? THROTTLED_EVENT_US : 0;
      const meanUs = Math.min(repeat.spanUs / (repeat.count - 1), THROTTLED_EVENT_US);
      this.intervalUs = Math.max(this.intervalUs, throttledUs, meanUs);
      if (timeBaseOf(match.timeUs) !== "untimed") this.fromUs = Math.min(this.fromUs, match.timeUs - repeat.spanUs);
    } else this.intervalUs = Math.max(this.intervalUs, match.timeUs - this.lastUs);
    const gapUs = match.timeUs - this.lastUs;
    this.stretchUs = gapUs <= this.kind.retryUs ? this.stretchUs + gapUs : 0;
    this.longestStretchUs = Math.max(this.longestStretchUs, this.stretchUs);
    this.lastUs = match.timeUs;
    this.last = match;
  }

  addContext(match: Match): void {
    if (this.context.some(({ signal }) => signal.wording === match.signal.wording)) return;
    this.context.push(match);
    this.learn(match.signal.values);
    if (match.signal.wording.marksStart && elapsedUs(match.timeUs, this.fromUs) > 0) this.fromUs = match.timeUs;
  }

  /** Merges an episode of the same failure that named no subject. */
  absorb(other: Episode): void {
    const isApart = other.lastUs < this.fromUs - SECOND_US || other.fromUs > this.lastUs + SECOND_US;
    if (this.kind.timing === "moment" && isApart && this.sources[0])
      this.sources[0].attempts = this.attempts + other.attempts;
    this.learn(other.values);
    for (const match of other.context) this.addContext(match);
    // Its attempts are not added, since they may belong to other subjects.
    for (const { first, stream, site } of other.sources) this.sourceOf(first, stream, site);
  }

  private learn(values: Values): void {
    for (const name in values) this.values[name] ??= values[name];
  }

  private sourceOf(match: Match, stream: number, site: string): SignSource | undefined {
    for (const source of this.sources) {
      if (source.first.signal.wording === match.signal.wording && source.stream === stream && source.site === site) {
        return source;
      }
    }
    if (this.sources.length === MAX_SOURCES) return undefined;
    this.sources.push({ first: match, stream, site, attempts: 0 });
    return this.sources.at(-1);
  }
}
