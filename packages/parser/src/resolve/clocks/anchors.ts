import { CAPTURE_ORIGIN_US, SECOND_US, TimeForm, UPTIME_ORIGIN_US } from "../../model/time.ts";
import type { EntryIndex, ScannedFile } from "../../scan/table.ts";
import type { ClockColumns } from "../columns.ts";
import type { Hint, Hints } from "./hints.ts";
import { neighboursAmong } from "./neighbours.ts";
import { type ClockSet, clockOf, has, labelOf, placeOf, type Reasoned, type SharedClock } from "./shared-clock.ts";
import { findTwins, type Twin } from "./twins.ts";

function isWall(form: number): boolean {
  return form === TimeForm.instant || form === TimeForm.local || form === TimeForm.yearless;
}

function setByUser({ correction }: SharedClock, moment: string): Reasoned<number> | undefined {
  if (correction.anchor === undefined) return undefined;
  const evidence = `The moment of ${moment} was set by a user.`;
  return { value: Date.parse(correction.anchor) * 1000, basis: "user", evidence, at: null };
}

function bootUsOf(hint: Hint, timeUs: Float64Array): number | undefined {
  if (hint.timeForm === TimeForm.uptime && hint.otherForm === TimeForm.instant) return hint.otherUs - hint.writtenUs;
  return hint.otherForm === TimeForm.uptime && isWall(hint.timeForm) ? timeUs[hint.entry]! - hint.otherUs : undefined;
}

/** Uses the last line with both stamps: the kernel keeps only its current boot, and its clock drifts. */
function bootFromHints(set: ClockSet, hints: Hints, timeUs: Float64Array): Map<SharedClock, Reasoned<number>> {
  const boots = new Map<SharedClock, Reasoned<number>>();
  for (const [clock, ownHints] of hints) {
    const hint = ownHints.findLast((candidate) => bootUsOf(candidate, timeUs) !== undefined);
    if (hint === undefined) continue;
    const evidence = `Line ${hint.line} of ${labelOf(clock)} gives both an uptime and the time of day.`;
    boots.set(clock, { value: bootUsOf(hint, timeUs)!, basis: "content", evidence, at: placeOf(set, hint.entry) });
  }
  return boots;
}

/** The journal holds the kernel's lines too, with the time of day. */
function bootFromTwins(set: ClockSet, twins: Twin[], timeUs: Float64Array): Reasoned<number> | undefined {
  const boots = twins.map((twin) => ({ ...twin, bootUs: timeUs[twin.other]! - set.writtenUs[twin.entry]! }));
  const middle = boots.sort((a, b) => a.bootUs - b.bootUs)[boots.length >> 1];
  const agreeing = boots.filter(({ bootUs }) => Math.abs(bootUs - middle!.bootUs) <= 2 * SECOND_US).length;
  if (middle === undefined || agreeing < 3 || agreeing <= boots.length / 2) return undefined;
  const evidence = `${agreeing} lines also stand in ${labelOf(clockOf(set, middle.other))}, with the time of day.`;
  return { value: middle.bootUs, basis: "sibling", evidence, at: placeOf(set, middle.entry) };
}

function anchorUptimes(set: ClockSet, hints: Hints, timeUs: Float64Array): void {
  const clocks = set.clocks.filter((clock) => has(clock, TimeForm.uptime));
  if (clocks.length === 0) return;
  const boots = bootFromHints(set, hints, timeUs);
  const neighboursOf = neighboursAmong([...boots.keys()]);
  const isDated = (entry: EntryIndex): boolean => isWall(set.table.timeForm[entry]!);
  const twins = findTwins(set, clocks, isDated);
  for (const clock of clocks) {
    const timed = (twins.get(clock) ?? []).filter(({ entry }) => set.table.timeForm[entry] === TimeForm.uptime);
    const { sameFile, sameNode } = neighboursOf(clock);
    const sibling = [...sameNode, ...(clock.nodes.size === 0 ? sameFile : [])].find((other) => other.nodes.size <= 1);
    clock.bootUs = setByUser(clock, "boot") ?? boots.get(clock) ?? bootFromTwins(set, timed, timeUs);
    if (sibling !== undefined) clock.bootUs ??= { ...boots.get(sibling)!, basis: "sibling" };
  }
}

function latestWallEntry(table: ClockColumns, file: ScannedFile, timeUs: Float64Array): EntryIndex | undefined {
  let latest: EntryIndex | undefined;
  for (let entry = file.firstEntry; entry < file.firstEntry + file.entries; entry++) {
    if (isWall(table.timeForm[entry]!) && (latest === undefined || timeUs[entry]! > timeUs[latest]!)) latest = entry;
  }
  return latest;
}

function anchorAges(set: ClockSet, timeUs: Float64Array): void {
  const clocks = set.clocks.filter((clock) => has(clock, TimeForm.age));
  const files = new Set(clocks.map((clock) => clock.file));
  const latestEntries = new Map([...files].map((file) => [file, latestWallEntry(set.table, file, timeUs)]));
  for (const clock of clocks) {
    clock.captureUs = setByUser(clock, "capture");
    const entry = latestEntries.get(clock.file);
    if (entry === undefined) continue;
    const evidence = `Ages are counted back from the latest time in the file, at line ${set.table.line[entry]}. The capture may have been later.`;
    clock.captureUs ??= { value: timeUs[entry]!, basis: "sibling", evidence, at: placeOf(set, entry) };
  }
}

/**
 * Uptimes start again at each boot, and nothing says how long the machine was down, so each boot is placed where the one
 * before it ends. The anchor is that of the boot whose line gave it, or else of the last.
 */
function placeUptimes(set: ClockSet, clock: SharedClock, timeUs: Float64Array): void {
  const { timeForm, writtenUs, extras, line } = set.table;
  const entries = clock.entries.filter((entry) => timeForm[entry] === TimeForm.uptime);
  const anchor = clock.bootUs;
  const anchorLine = anchor?.at?.fileId === clock.file.id ? anchor.at.line : Infinity;
  let bootStartUs = 0;
  let anchoredStartUs = 0;
  let latestUs = 0;
  for (const entry of entries) {
    if (!clock.newestFirst && extras.get(entry)?.afterBoot) bootStartUs = latestUs;
    if (line[entry]! <= anchorLine) anchoredStartUs = bootStartUs;
    timeUs[entry] = bootStartUs + writtenUs[entry]!;
    latestUs = Math.max(latestUs, timeUs[entry]!);
  }
  const originUs = anchor ? anchor.value - anchoredStartUs : UPTIME_ORIGIN_US;
  for (const entry of entries) timeUs[entry]! += originUs;
}

/** Writes the times of ages and uptimes: on the wall clock where something anchors them, else on their own time bases. */
export function placeRelativeTimes(set: ClockSet, hints: Hints, timeUs: Float64Array): void {
  anchorUptimes(set, hints, timeUs);
  anchorAges(set, timeUs);
  const { timeForm, writtenUs } = set.table;
  for (const clock of set.clocks) {
    if (has(clock, TimeForm.uptime)) placeUptimes(set, clock, timeUs);
    if (!has(clock, TimeForm.age)) continue;
    const captureUs = clock.captureUs?.value ?? CAPTURE_ORIGIN_US;
    for (const entry of clock.entries) {
      if (timeForm[entry] === TimeForm.age) timeUs[entry] = captureUs - writtenUs[entry]!;
    }
  }
}
