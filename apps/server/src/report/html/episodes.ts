import type { TimeRange } from "@klogline/parser/model/api/common";
import { DAY_US, SECOND_US } from "@klogline/parser/model/time";
import { overlaps } from "../../query/time-ranges.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import type { NumberedEvidence } from "../story/findings.ts";

const LONGEST_PAUSE_US = DAY_US;

/** Findings that lie close enough in time to share a picture. */
export interface Episode {
  range: TimeRange;
  pins: NumberedEvidence[];
}

/**
 * Days of logs would squeeze a ten-minute failure into a line, so each picture closes in on its findings. The episode of
 * the first finding comes first.
 */
export function episodesOf(index: IncidentIndex, whole: TimeRange, evidence: NumberedEvidence[]): Episode[] {
  if (evidence.length === 0) return [{ range: whole, pins: [] }];
  const spans = evidence.map(({ timeUs, rank }) => {
    const { fromUs, toUs } = index.findings[rank]!;
    const timesUs = [timeUs, fromUs, toUs].filter((each) => overlaps(whole, each, each));
    return { fromUs: Math.min(...timesUs), toUs: Math.max(...timesUs) };
  });
  const merged: TimeRange[] = [];
  for (const span of spans.sort((a, b) => a.fromUs - b.fromUs)) {
    const last = merged.at(-1);
    if (last && span.fromUs - last.toUs <= LONGEST_PAUSE_US) last.toUs = Math.max(last.toUs, span.toUs);
    else merged.push(span);
  }
  return merged
    .map(({ fromUs, toUs }) => {
      const marginUs = Math.max(30 * SECOND_US, Math.round((toUs - fromUs) / 8));
      return {
        range: { fromUs: Math.max(whole.fromUs, fromUs - marginUs), toUs: Math.min(whole.toUs, toUs + marginUs) },
        pins: evidence.filter(({ timeUs }) => timeUs >= fromUs && timeUs <= toUs),
      };
    })
    .sort((a, b) => a.pins[0]!.number - b.pins[0]!.number);
}
