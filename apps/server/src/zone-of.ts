import { parseZone, type Zone } from "@klogline/parser/model/zone";
import { ProblemError } from "./problem.ts";

/** An IANA name or an offset such as +02:00; UTC unless given. */
export function zoneOf(name: string | undefined): Zone {
  const zone = parseZone(name ?? "UTC");
  if (zone !== undefined) return zone;
  const advice = "Give a name such as Europe/Berlin, an offset such as +02:00, or UTC.";
  throw new ProblemError(400, "invalid-zone", `"${name}" is not a time zone. ${advice}`);
}
