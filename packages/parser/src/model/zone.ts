import { DAY_US, HOUR_US, MINUTE_US, SECOND_US } from "./time.ts";

export interface Zone {
  /** "UTC", an offset such as "+02:00", or an IANA name. */
  name: string;
  /** How far the zone's clocks are ahead of UTC at an instant. */
  offsetUsAt(timeUs: number): number;
}

const OFFSET = /^(?:UTC|GMT)?([+-])(\d{1,2})(?::?([0-5]\d))?(?::([0-5]\d))?$/i;
const LARGEST_OFFSET_US = 14 * HOUR_US;

function offsetName(offsetUs: number): string {
  const minutes = Math.round(Math.abs(offsetUs) / MINUTE_US);
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${offsetUs < 0 ? "-" : "+"}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

function parseOffsetUs(text: string): number | undefined {
  const [, sign, hours, minutes = 0, seconds = 0] = OFFSET.exec(text) ?? [];
  if (sign === undefined) return undefined;
  const sizeUs = Number(hours) * HOUR_US + Number(minutes) * MINUTE_US + Number(seconds) * SECOND_US;
  return sign === "-" ? 0 - sizeUs : sizeUs;
}

export function fixedZone(offsetUs: number): Zone {
  return { name: offsetUs === 0 ? "UTC" : offsetName(offsetUs), offsetUsAt: () => offsetUs };
}

function ianaZone(name: string, format: Intl.DateTimeFormat): Zone {
  const lookUp = (timeUs: number): number => parseOffsetUs(format.format(timeUs / 1000).split(" ")[1]!) ?? 0;
  // Intl takes microseconds a call, and a zone changes its offset on few days.
  const offsetUsByDay = new Map<number, number>();
  const atStartOf = (day: number): number => {
    if (!offsetUsByDay.has(day)) offsetUsByDay.set(day, lookUp(day * DAY_US));
    return offsetUsByDay.get(day)!;
  };
  return {
    name,
    offsetUsAt(timeUs: number): number {
      const day = Math.floor(timeUs / DAY_US);
      return atStartOf(day) === atStartOf(day + 1) ? atStartOf(day) : lookUp(timeUs);
    },
  };
}

/**
 * Reads "UTC", an offset ("+02:00", "-0530", "UTC+2") or an IANA name, in any case. Undefined for anything else, and for
 * abbreviations: Intl reads "BST" as Bangladesh, and "IST" could be India, Ireland or Israel.
 */
export function parseZone(text: string): Zone | undefined {
  const name = text.trim();
  if (/^(?:UTC|GMT|Z)$/i.test(name)) return fixedZone(0);
  const offsetUs = parseOffsetUs(name);
  if (offsetUs !== undefined) return Math.abs(offsetUs) <= LARGEST_OFFSET_US ? fixedZone(offsetUs) : undefined;
  if (!name.includes("/")) return undefined;
  try {
    return ianaZone(name, new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" }));
  } catch {
    return undefined;
  }
}

/** A wall-clock time as "2025-03-09 14:05:07", with `decimals` (up to 6) digits of its fraction. */
export function formatInZone(timeUs: number, zone: Zone, decimals = 0): string {
  const localUs = timeUs + zone.offsetUsAt(timeUs);
  const seconds = Math.floor(localUs / SECOND_US);
  const whole = new Date(seconds * 1000).toISOString().slice(0, 19).replace("T", " ");
  const fraction = String(Math.floor(localUs - seconds * SECOND_US)).padStart(6, "0");
  return decimals === 0 ? whole : `${whole}.${fraction.slice(0, decimals)}`;
}
