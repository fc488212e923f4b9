import type { TimeRange } from "@klogline/parser/model/api/common";
import { TROUBLE_STATES } from "@klogline/parser/model/resource";
import { DAY_US, SECOND_US, timeBaseOf } from "@klogline/parser/model/time";
import type { ResourceIndex, StateSpan } from "@klogline/parser/resolve/types";
import { findingViewsOf } from "../../query/findings.ts";
import { histogram } from "../../query/histogram.ts";
import { silentFromUs } from "../../query/lanes/silence.ts";
import { visibleStates } from "../../query/lifecycle.ts";
import { overlaps } from "../../query/time-ranges.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { captionOf, distinctEvidence, type NumberedEvidence } from "../story/findings.ts";
import { affectedResources } from "../story/inventory.ts";
import { digits, type Wording } from "../story/wording.ts";
import { episodesOf } from "./episodes.ts";
import { type Markup, markup } from "./markup.ts";

const WIDTH_PX = 1040;
const LABELS_PX = 250;
const PLOT_PX = WIDTH_PX - LABELS_PX - 10;
const RULER_PX = 20;
const HISTOGRAM_PX = 64;
const BAR_PX = 18;
const PIN_PX = 20;
const LANE_GAP_PX = 8;
const CHAR_PX = 6.4;
const BUCKETS = 130;
const MAX_LANES = 12;
const MAX_PINS = 20;
const MAX_TICKS = 7;
const TICK_STEPS_S = [1, 2, 5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];

interface Canvas {
  index: IncidentIndex;
  wording: Wording;
  range: TimeRange;
}

/** One figure for each episode of findings. */
export async function pictureOf(index: IncidentIndex, wording: Wording): Promise<Markup> {
  const whole = index.summary.range;
  if (whole === null || timeBaseOf(whole.fromUs) === "untimed") return markup``;
  const evidence = distinctEvidence(findingViewsOf(index))
    .filter(({ timeUs }) => overlaps(whole, timeUs, timeUs))
    .slice(0, MAX_PINS);
  const figures = episodesOf(index, whole, evidence).map(({ range, pins }) => figure({ index, wording, range }, pins));
  return markup`${await Promise.all(figures)}`;
}

/** The histogram and the lanes of the findings' resources on one time axis, with the evidence numbered on them. */
async function figure(canvas: Canvas, evidence: NumberedEvidence[]): Promise<Markup> {
  const { wording } = canvas;
  const shapes = [await histogramShapes(canvas)];
  let topPx = RULER_PX + HISTOGRAM_PX + LANE_GAP_PX;
  for (const [resource, pins] of lanesWithEvidence(canvas, evidence)) {
    const lane = laneShapes(canvas, resource, pins, topPx);
    shapes.push(lane.shapes);
    topPx += lane.heightPx;
  }
  const key =
    evidence.length > 0
      ? " Bars are states, red for trouble, with a dashed edge where inferred. A dotted line means that the logs have ended. Numbers are evidence."
      : "";
  return markup`<figure><div class="wide">
<svg viewBox="0 0 ${WIDTH_PX} ${topPx}" role="group" aria-label="Timeline">${ruler(canvas, topPx)}${shapes}</svg></div>
<figcaption>${wording.span(canvas.range.fromUs, canvas.range.toUs - 1)}. Errors lie on the baseline, under warnings and the other entries.${key}</figcaption>
</figure>`;
}

function xOf({ range }: Canvas, timeUs: number): number {
  return LABELS_PX + PLOT_PX * Math.min(1, Math.max(0, (timeUs - range.fromUs) / (range.toUs - range.fromUs)));
}

function ruler(canvas: Canvas, heightPx: number): Markup[] {
  const { range, wording } = canvas;
  const leastUs = (range.toUs - range.fromUs) / MAX_TICKS;
  const stepUs =
    TICK_STEPS_S.map((stepS) => stepS * SECOND_US).find((step) => step >= leastUs) ??
    Math.ceil(leastUs / DAY_US) * DAY_US;
  const offsetUs = timeBaseOf(range.fromUs) === "wall" ? wording.zone.offsetUsAt(range.fromUs) : 0;
  const ticks: Markup[] = [];
  for (
    let timeUs = Math.ceil((range.fromUs + offsetUs) / stepUs) * stepUs - offsetUs;
    timeUs < range.toUs;
    timeUs += stepUs
  ) {
    const x = xOf(canvas, timeUs);
    const label = wording.time(timeUs).replace(/^\d{4}-/, "");
    const labelX = Math.min(x, WIDTH_PX - (label.length * CHAR_PX) / 2);
    ticks.push(markup`<line class="grid" x1="${x}" x2="${x}" y1="${RULER_PX - 4}" y2="${heightPx}"/>
<text class="label" x="${labelX}" y="11" text-anchor="middle">${label}</text>`);
  }
  return ticks;
}

async function histogramShapes({ index, range }: Canvas): Promise<Markup> {
  const counts = await histogram(index, { from: String(range.fromUs), to: String(range.toUs), buckets: BUCKETS });
  const series = ["errors", "warnings", "others"] as const;
  const totals = counts.errors.map((_, bucket) => series.reduce((sum, name) => sum + counts[name][bucket]!, 0));
  const peak = Math.max(...totals);
  const widthPx = PLOT_PX / BUCKETS;
  const bars = totals.flatMap((_, bucket) => {
    let y = RULER_PX + HISTOGRAM_PX;
    return series.flatMap((name) => {
      if (counts[name][bucket] === 0) return [];
      // One error among thousands of entries must still show.
      const heightPx = Math.max(2, (counts[name][bucket]! / peak) * (HISTOGRAM_PX - 4));
      y -= heightPx;
      return markup`<rect class="${name}" x="${LABELS_PX + bucket * widthPx}" y="${y}" width="${widthPx - 1}" height="${heightPx}"/>`;
    });
  });
  return markup`<text y="${RULER_PX + HISTOGRAM_PX - 4}">entries <tspan class="label">up to ${digits(peak)} a bar</tspan></text>${bars}\n`;
}

/** Evidence goes on the lane of a resource that it names, or else on the first of its finding. The rest gets `null`. */
function lanesWithEvidence(
  { index, range }: Canvas,
  evidence: NumberedEvidence[],
): [ResourceIndex | null, NumberedEvidence[]][] {
  const inSight = new Set(
    index.findings.flatMap((each) => (overlaps(range, each.fromUs, each.toUs) ? each.resources : [])),
  );
  const resources = affectedResources(index)
    .filter((resource) => inSight.has(resource) && index.resources[resource]!.kind !== "container")
    .slice(0, MAX_LANES);
  const laneOf = ({ rank, resourceIds }: NumberedEvidence): ResourceIndex | null => {
    const own = index.findings[rank]!.resources.filter((resource) => resources.includes(resource));
    return (
      [...own, ...resources].find((resource) => resourceIds.includes(index.resources[resource]!.id)) ?? own[0] ?? null
    );
  };
  const homes = evidence.map(laneOf);
  return [...resources, null]
    .map((lane): [ResourceIndex | null, NumberedEvidence[]] => [lane, evidence.filter((_, at) => homes[at] === lane)])
    .filter(([lane, pins]) => pins.length > 0 || (lane !== null && index.statesOf(lane).length > 0));
}

function laneShapes(
  canvas: Canvas,
  resource: ResourceIndex | null,
  pins: NumberedEvidence[],
  topPx: number,
): { shapes: Markup; heightPx: number } {
  const { index, range } = canvas;
  const silentUs = (resource === null ? undefined : silentFromUs(index, resource)) ?? Number.POSITIVE_INFINITY;
  const endUsOf = (span: StateSpan): number => span.to?.timeUs ?? Math.max(span.from.timeUs, silentUs);
  const spans = (resource === null ? [] : visibleStates(index, resource, range, PLOT_PX / 2)).filter(
    (span) => endUsOf(span) >= range.fromUs,
  );
  // A volume can be attached to one node while it fails on another, so each node has a row.
  const nodes = [...new Set(spans.map(({ node }) => node))];
  const barsTopPx = topPx + (pins.length > 0 && spans.length > 0 ? PIN_PX + 4 : 0);
  const heightPx = barsTopPx - topPx + Math.max(1, nodes.length) * (BAR_PX + 2) + LANE_GAP_PX;
  const { kind, name } = resource === null ? { kind: "", name: "other evidence" } : index.resources[resource]!;
  const shapes = markup`<line class="grid" x2="${WIDTH_PX}" y1="${topPx - LANE_GAP_PX / 2}" y2="${topPx - LANE_GAP_PX / 2}"/>
<text y="${barsTopPx + 13}"><title>${name}</title><tspan class="label">${kind}</tspan> ${fitted(name, LABELS_PX - 62)}</text>
${spans.length > 0 ? silence(canvas, silentUs, barsTopPx) : ""}
${spans.map((span) => stateBar(canvas, span, endUsOf(span), barsTopPx + nodes.indexOf(span.node) * (BAR_PX + 2)))}
${pinShapes(canvas, pins, topPx)}\n`;
  return { shapes, heightPx };
}

/** After the last source that mentions a resource, its state is unknown. */
function silence(canvas: Canvas, fromUs: number, topPx: number): Markup {
  if (fromUs >= canvas.range.toUs) return markup``;
  const y = topPx + BAR_PX / 2;
  return markup`<line class="silent" x1="${xOf(canvas, fromUs)}" x2="${LABELS_PX + PLOT_PX}" y1="${y}" y2="${y}"><title>No logs after ${canvas.wording.time(fromUs)}</title></line>`;
}

function stateBar(canvas: Canvas, span: StateSpan, endUs: number, y: number): Markup {
  const { state, node, from } = span;
  const x = xOf(canvas, from.timeUs);
  const widthPx = Math.max(2, xOf(canvas, endUs) - x - 1);
  const full = node === null ? state : `${state} on ${canvas.index.resources[node]!.name}`;
  const label = [full, state].find((text) => text.length * CHAR_PX + 6 < widthPx) ?? "";
  const calm = state === "deleted" || state === "detached" ? "gone" : "quiet";
  const edge =
    from.inferred && from.timeUs >= canvas.range.fromUs
      ? markup`<line class="inferred" x1="${x}" x2="${x}" y1="${y}" y2="${y + BAR_PX}"/>`
      : "";
  return markup`<g class="${TROUBLE_STATES.has(state) ? "trouble" : calm}"><title>${full} from ${canvas.wording.time(from.timeUs)}</title>
<rect x="${x}" y="${y}" width="${widthPx}" height="${BAR_PX}" rx="2"/><text x="${x + 5}" y="${y + 13}">${label}</text>${edge}</g>`;
}

/** Pins that would cover each other move aside, and a line leads from each to its time. */
function pinShapes(canvas: Canvas, evidence: NumberedEvidence[], topPx: number): Markup[] {
  const pins = evidence.toSorted((a, b) => a.timeUs - b.timeUs);
  const y = topPx + PIN_PX / 2;
  let previousX = 0;
  return pins.map((cited, at) => {
    const timeX = xOf(canvas, cited.timeUs);
    const x = Math.min(Math.max(timeX, previousX + PIN_PX), WIDTH_PX - (pins.length - at - 0.5) * PIN_PX);
    previousX = x;
    return markup`<a class="pin" href="#evidence-${cited.number}"><title>${captionOf(cited)}</title>
<line x1="${x}" y1="${y + 6}" x2="${timeX}" y2="${topPx + PIN_PX + 4}"/><circle cx="${x}" cy="${y}" r="9"/><text x="${x}" y="${y + 3.5}">${cited.number}</text></a>`;
  });
}

/** Cut in the middle: names that are alike differ at one end or the other. */
function fitted(name: string, widthPx: number): string {
  const half = Math.floor(widthPx / CHAR_PX / 2);
  return name.length <= 2 * half + 1 ? name : `${name.slice(0, half)}…${name.slice(-half)}`;
}
