import type { TimeRange } from "@klogline/parser/model/api/common";
import type { FindingView } from "@klogline/parser/model/api/findings";
import { CAPTURE_ORIGIN_US, MINUTE_US, SECOND_US, timeBaseOf } from "@klogline/parser/model/time";
import { useEffect, useEffectEvent, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { frameOf, padded } from "../../view-state/frames.ts";
import { frameOfSelection, zoomTo } from "../../view-state/steps.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import { confine } from "./time-scale.ts";

/** How long a zoom or pan must rest before the URL, and so the data, follows it. */
const REST_MS = 140;
const CHANGE_IN_FRAME_US = 60 * MINUTE_US;

export interface TimeWindow {
  /** What is drawn now. */
  shown: TimeRange;
  /** What is fetched. It lags behind `shown` during a gesture. */
  settled: TimeRange;
  /** The furthest that one can zoom out. */
  bounds: TimeRange;
  /** One move of a gesture. */
  move(change: (shown: TimeRange) => TimeRange): void;
}

/** The finding with its evidence, and the change behind it unless that lies far back. */
export function frameOfFinding({ fromUs, toUs, evidence, rootCause }: FindingView): TimeRange | null {
  const changeUs = rootCause?.change?.timeUs ?? null;
  const change = changeUs !== null && fromUs - changeUs < CHANGE_IN_FRAME_US ? [changeUs] : [];
  return frameOf([fromUs, toUs, ...evidence.map(({ timeUs }) => timeUs), ...change], 5 * MINUTE_US);
}

/** The range that the filters select, with an open end at the incident's. */
export function selectedRange({ from, to }: View, whole: TimeRange): TimeRange | null {
  if (from === null && to === null) return null;
  const fromUs = from ?? Math.min(whole.fromUs, to! - 1);
  return { fromUs, toUs: to ?? Math.max(whole.toUs, fromUs + 1) };
}

export function wholeWindow(whole: TimeRange): TimeRange {
  const toUs = timeBaseOf(whole.fromUs) === "age" ? CAPTURE_ORIGIN_US : whole.toUs;
  return padded({ fromUs: whole.fromUs, toUs }, 0.02, SECOND_US);
}

/** The zoom in the URL; without one, the chosen finding, the selected range, or the span with most entries. */
export function useTimeWindow(whole: TimeRange): TimeWindow {
  const { view, update } = useView();
  const { finding, leads } = useFinding();
  const [draft, setDraft] = useState<TimeRange | null>(null);

  const all = wholeWindow(whole);
  const selection = selectedRange(view, whole);
  const zoom = view.zoomFrom !== null && view.zoomTo !== null ? { fromUs: view.zoomFrom, toUs: view.zoomTo } : null;
  const framed = (leads && finding ? frameOfFinding(finding) : null) ?? (selection && frameOfSelection(selection));
  const busy = useIncident().incident.summary?.busyRange;
  const wanted = zoom ?? framed ?? (busy && frameOf([busy.fromUs, busy.toUs])) ?? all;
  // Beside dated logs, a finding whose times are ages lies far outside the incident's range.
  const onOtherClock = (range: TimeRange): boolean => timeBaseOf(range.toUs) !== timeBaseOf(whole.fromUs);
  const bounds = onOtherClock(wanted) ? (framed && onOtherClock(framed) ? framed : wanted) : all;
  const settled = confine(wanted, bounds);

  const settle = useEffectEvent((window: TimeRange) => {
    update(zoomTo(window), { gesture: "zoom" });
    setDraft(null);
  });
  useEffect(() => {
    if (!draft) return;
    const timer = setTimeout(() => settle(draft), REST_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return {
    shown: draft ?? settled,
    settled,
    bounds,
    move: (change) => setDraft((before) => confine(change(before ?? settled), bounds)),
  };
}

/** The query for a window's data. The selected range is drawn over it, and so does not cut it. */
export function windowQuery({ fromUs, toUs }: TimeRange): { from: string; to: string } {
  return { from: String(fromUs), to: String(toUs) };
}
