import { HOUR_US } from "../../model/time.ts";
import { parseZone, type Zone } from "../../model/zone.ts";

const WHOLE_HOURS = Array.from({ length: 26 }, (_, at) => at - 11);
const ODD_HOURS = [-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75];
/** The offsets that are in use. */
export const ZONE_OFFSETS_US = [...WHOLE_HOURS, ...ODD_HOURS].map((hours) => hours * HOUR_US);

/** One zone for each of the common ways to keep daylight saving. */
const DAYLIGHT_SAVING_NAMES = [
  ...["London", "Berlin", "Helsinki"].map((city) => `Europe/${city}`),
  ...["Halifax", "New_York", "Chicago", "Denver", "Los_Angeles", "Santiago"].map((city) => `America/${city}`),
  ...["Asia/Jerusalem", "Australia/Adelaide", "Australia/Sydney", "Pacific/Auckland"],
];
let daylightSaving: Zone[] | undefined;

/** Made when first asked for, as Intl is slow to start. */
export function daylightSavingZones(): Zone[] {
  daylightSaving ??= DAYLIGHT_SAVING_NAMES.flatMap((name) => parseZone(name) ?? []);
  return daylightSaving;
}

/** The offset of a real zone that lies within `toleranceUs` of a difference between two clocks. */
export function zoneOffsetNear(differenceUs: number, toleranceUs: number): number | undefined {
  return ZONE_OFFSETS_US.find((offsetUs) => Math.abs(differenceUs - offsetUs) <= toleranceUs);
}

export interface Vote {
  /** Undefined for evidence that fits no zone. */
  offsetUs: number | undefined;
  weight: number;
}

/** What it takes to move a stream. */
export const DECISIVE_WEIGHT = 3;

/** The votes for the offset that wins, or none where the evidence is thin or divided. */
export function elect<V extends Vote>(votes: V[]): V[] {
  const weights = new Map<number | undefined, number>();
  for (const { offsetUs, weight } of votes) weights.set(offsetUs, (weights.get(offsetUs) ?? 0) + weight);
  const total = votes.reduce((sum, vote) => sum + vote.weight, 0);
  const decisive = [...weights].find(
    ([offsetUs, weight]) => offsetUs !== undefined && weight >= DECISIVE_WEIGHT && weight > total / 2,
  );
  // An offset of an hour can be a coincidence, but an exact match rarely is. So an offset of zero needs no majority.
  const isUtc = (weights.get(0) ?? 0) >= Math.max(DECISIVE_WEIGHT, total / 5) || (weights.has(0) && !decisive);
  const winner = isUtc ? 0 : decisive?.[0];
  return winner === undefined ? [] : votes.filter((vote) => vote.offsetUs === winner);
}
