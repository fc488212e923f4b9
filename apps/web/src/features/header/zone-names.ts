import { isZone } from "../../ui/time-format.ts";

/** Chromium and Safari list these zones under former names, and Firefox under the current ones. All accept both. */
const CURRENT_NAMES = new Map([
  ["Africa/Asmera", "Africa/Asmara"],
  ["America/Godthab", "America/Nuuk"],
  ["Asia/Calcutta", "Asia/Kolkata"],
  ["Asia/Katmandu", "Asia/Kathmandu"],
  ["Asia/Rangoon", "Asia/Yangon"],
  ["Asia/Saigon", "Asia/Ho_Chi_Minh"],
  ["Atlantic/Faeroe", "Atlantic/Faroe"],
  ["America/Coral_Harbour", "America/Atikokan"],
  ["Europe/Kiev", "Europe/Kyiv"],
  ["Pacific/Enderbury", "Pacific/Kanton"],
  ["Pacific/Ponape", "Pacific/Pohnpei"],
  ["Pacific/Truk", "Pacific/Chuuk"],
]);
const FORMER_NAMES = new Map([...CURRENT_NAMES].map(([former, current]) => [current, former]));

export function currentNameOf(zone: string): string {
  return CURRENT_NAMES.get(zone) ?? zone;
}

/** The zones with the text in their current or former name, those of `first` in front. */
export function findZones(text: string, first: string[]): string[] {
  const wanted = text.trim().normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" ", "_");
  const known = new Set([...first, ...Intl.supportedValuesOf("timeZone")].map(currentNameOf));
  const matching = [...known].filter((zone) =>
    [zone, FORMER_NAMES.get(zone)].some((name) => name?.toLowerCase().includes(wanted.toLowerCase())),
  );
  // Browsers accept more than they list, such as offsets.
  return matching.length === 0 && isZone(wanted) ? [wanted] : matching;
}
