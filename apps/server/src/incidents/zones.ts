import { parseZone } from "@klogline/parser/model/zone";
import { ProblemError } from "../problem.ts";

export function checkZone(zone: string | undefined): void {
  if (zone === undefined || parseZone(zone)) return;
  const message = `"${zone}" is no time zone. Give a name such as Europe/Oslo, or an offset such as +02:00.`;
  throw new ProblemError(400, "invalid-zone", message);
}
