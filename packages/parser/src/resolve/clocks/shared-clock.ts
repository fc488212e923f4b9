import type { Correction, Guess } from "../../model/api/files.ts";
import { DAY_US, TimeForm } from "../../model/time.ts";
import type { Zone } from "../../model/zone.ts";
import type { EntryIndex, ScannedFile } from "../../scan/table.ts";
import type { ClockColumns } from "../columns.ts";
import type { ResolveInput } from "../types.ts";
import { emptySpan, inYear, isEmpty, isLeapDay, LAP_US, type Span, widen } from "./calendar.ts";
import { correctionFor } from "./corrections.ts";

/** A value with the reason for believing it. */
export interface Reasoned<T> extends Pick<Guess, "basis" | "evidence" | "at"> {
  value: T;
}

/** The streams of one file whose times one program wrote, and that users have corrected alike. */
export interface SharedClock {
  file: ScannedFile;
  section: string;
  correction: Correction;
  nodes: Set<string>;
  components: Set<string>;
  /** A container keeps UTC, as a rule, whatever its node keeps. */
  inContainer: boolean;
  entries: Uint32Array;
  /** By TimeForm: the span of the times written in that form, unwrapped. */
  spans: Span[];
  newestFirst: boolean;
  /** The lap in which an entry falls on 29 February. */
  leapLap?: number;
  /** Of the first entry. */
  year?: Reasoned<number>;
  zone?: Reasoned<Zone>;
  bootUs?: Reasoned<number>;
  captureUs?: Reasoned<number>;
}

/** What the steps that set the clocks work on. */
export interface ClockSet {
  table: ClockColumns;
  clocks: SharedClock[];
  /** By StreamIndex. */
  clockOfStream: SharedClock[];
  /** By EntryIndex: the table's own column, with yearless times unwrapped in place (calendar.ts). */
  writtenUs: Float64Array;
}

const DIRECTION_SAMPLES = 1000;
const ALMOST_A_LAP_US = LAP_US - 31 * DAY_US;

export function clockOf({ table, clockOfStream }: ClockSet, entry: EntryIndex): SharedClock {
  return clockOfStream[table.stream[entry]!]!;
}

export function has(clock: SharedClock, form: TimeForm): boolean {
  return !isEmpty(clock.spans[form]!);
}

export function needsZone(clock: SharedClock): boolean {
  return clock.zone === undefined && (has(clock, TimeForm.yearless) || has(clock, TimeForm.local));
}

/** The span of the times written without a zone, as far as their year is known. */
export function localSpan(clock: SharedClock): Span {
  const span = { ...clock.spans[TimeForm.local]! };
  const { fromUs, toUs } = clock.spans[TimeForm.yearless]!;
  if (clock.year !== undefined) widen(span, inYear(fromUs, clock.year.value), inYear(toUs, clock.year.value));
  return span;
}

/** The span of the times that are known in UTC so far. */
export function knownSpan(clock: SharedClock): Span {
  const span = { ...clock.spans[TimeForm.instant]! };
  const { fromUs, toUs } = localSpan(clock);
  const zone = clock.zone?.value;
  if (zone !== undefined && fromUs <= toUs) widen(span, fromUs - zone.offsetUsAt(fromUs), toUs - zone.offsetUsAt(toUs));
  return span;
}

/** What a clock's face showed, for a time that was written without a zone, if its year is known. */
export function faceTimeUs({ year }: SharedClock, form: number, writtenUs: number): number | undefined {
  if (form === TimeForm.local) return writtenUs;
  return form === TimeForm.yearless && year !== undefined ? inYear(writtenUs, year.value) : undefined;
}

export function localTimeUs(set: ClockSet, entry: EntryIndex): number | undefined {
  return faceTimeUs(clockOf(set, entry), set.table.timeForm[entry]!, set.writtenUs[entry]!);
}

/** The entry's time in UTC, if that is known so far. */
export function knownTimeUs(set: ClockSet, entry: EntryIndex): number | undefined {
  if (set.table.timeForm[entry] === TimeForm.instant) return set.writtenUs[entry];
  const zone = clockOf(set, entry).zone?.value;
  if (zone === undefined) return undefined;
  const localUs = localTimeUs(set, entry);
  return localUs === undefined ? undefined : localUs - zone.offsetUsAt(localUs);
}

export function shareComponent(a: SharedClock, b: SharedClock): boolean {
  return [...a.components].some((component) => component !== "" && b.components.has(component));
}

export function labelOf(clock: SharedClock): string {
  return clock.section === "" ? clock.file.name : `"${clock.section}" in ${clock.file.name}`;
}

export function placeOf(set: ClockSet, entry: EntryIndex): Guess["at"] {
  return { fileId: clockOf(set, entry).file.id, line: set.table.line[entry]! };
}

/** A host's name without its domain, so that both spellings meet. */
export function shortHost(name: string): string {
  return /^[\d.]+$/.test(name) ? name : name.toLowerCase().split(".")[0]!;
}

function groupStreams({ table, corrections }: ResolveInput<ClockColumns>): SharedClock[] {
  const files = new Map(table.files.map((file) => [file.id, file]));
  const clocks = new Map<string, SharedClock>();
  return table.streams.map((stream) => {
    const file = files.get(stream.fileId)!;
    const { node = stream.origin.node, ...correction } = correctionFor(corrections, file, stream);
    const key = JSON.stringify([file.id, stream.clockKey, correction]);
    const clock = clocks.get(key) ?? {
      file,
      section: stream.section,
      correction,
      nodes: new Set(),
      components: new Set(),
      inContainer: false,
      entries: new Uint32Array(0),
      spans: Object.values(TimeForm).map(emptySpan),
      newestFirst: false,
    };
    clocks.set(key, clock);
    if (node !== undefined) clock.nodes.add(shortHost(node));
    clock.components.add(stream.component);
    clock.inContainer ||= (stream.origin.pod ?? stream.origin.container ?? stream.origin.containerId) !== undefined;
    return clock;
  });
}

/** Calls `visit` for each stretch of entries that have one clock. */
function eachStretch(
  stream: Uint32Array,
  clockOfStream: Uint32Array,
  visit: (clock: number, start: number, end: number) => void,
): void {
  for (let start = 0, end = 0, { length } = stream; start < length; start = end) {
    const clock = clockOfStream[stream[start]!]!;
    while (end < length && clockOfStream[stream[end]!] === clock) end++;
    visit(clock, start, end);
  }
}

function dealEntries({ table, clocks, clockOfStream }: ClockSet): void {
  const positions = new Map(clocks.map((clock, position) => [clock, position]));
  const positionOfStream = Uint32Array.from(clockOfStream, (clock) => positions.get(clock)!);
  const next = new Uint32Array(clocks.length);
  eachStretch(table.stream, positionOfStream, (clock, start, end) => {
    next[clock]! += end - start;
  });
  const dealt = new Uint32Array(table.count);
  let dealtEnd = 0;
  clocks.forEach((clock, position) => {
    clock.entries = dealt.subarray(dealtEnd, dealtEnd + next[position]!);
    next[position] = dealtEnd;
    dealtEnd += clock.entries.length;
  });
  eachStretch(table.stream, positionOfStream, (clock, start, end) => {
    for (let entry = start, at = next[clock]!; entry < end; entry++) dealt[at++] = entry;
    next[clock]! += end - start;
  });
}

function runsBackwards({ writtenUs, timeForm }: ClockColumns, entries: Uint32Array): boolean {
  let balance = 0;
  const stride = Math.ceil(entries.length / DIRECTION_SAMPLES);
  for (let at = stride; at < entries.length; at += stride) {
    const entry = entries[at]!;
    const before = entries[at - stride]!;
    const stepUs = writtenUs[entry]! - writtenUs[before]!;
    if (timeForm[entry] !== timeForm[before] || Math.abs(stepUs) > LAP_US / 2) continue;
    balance += timeForm[entry] === TimeForm.age ? -Math.sign(stepUs) : Math.sign(stepUs);
  }
  return balance < 0;
}

/** Counts the New Years between a clock's yearless times, and measures its spans. */
function unwrap({ table: { timeForm }, writtenUs }: ClockSet, clock: SharedClock): void {
  const { entries, spans } = clock;
  const direction = clock.newestFirst ? -1 : 1;
  let lap = 0;
  let previousUs = Number.NaN;
  for (let at = 0, { length } = entries; at < length; at++) {
    const entry = entries[at]!;
    const form = timeForm[entry]!;
    if (form === TimeForm.yearless) {
      const yearlessUs = writtenUs[entry]!;
      const stepUs = (yearlessUs - previousUs) * direction;
      if (stepUs < -LAP_US / 2) lap += direction;
      // A long step forwards is a silence, unless it leads back over New Year: a straggler, or the next host's journal.
      else if (stepUs > (lap * direction > 0 ? LAP_US / 2 : ALMOST_A_LAP_US)) lap -= direction;
      previousUs = yearlessUs;
      writtenUs[entry] = yearlessUs + lap * LAP_US;
      if (isLeapDay(yearlessUs)) clock.leapLap = lap;
    }
    widen(spans[form]!, writtenUs[entry]!);
  }
}

export function gatherClocks(input: ResolveInput<ClockColumns>): ClockSet {
  const { table } = input;
  const clockOfStream = groupStreams(input);
  const set = { table, clockOfStream, clocks: [...new Set(clockOfStream)], writtenUs: table.writtenUs };
  dealEntries(set);
  for (const clock of set.clocks) {
    clock.newestFirst = runsBackwards(table, clock.entries);
    unwrap(set, clock);
  }
  return set;
}
