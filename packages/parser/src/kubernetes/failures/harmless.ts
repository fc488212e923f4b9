import type { Severity } from "../../model/api/findings.ts";
import { formatDuration } from "../../model/time.ts";
import type { Facts, Harmless } from "./failure-kind.ts";

export function clearedWithin(limitUs: number, reason: string): Harmless {
  return {
    reason,
    when: `it clears within ${formatDuration(limitUs)}`,
    holds: (history) => history.recovered && !history.harmProven && history.lastedUs <= limitUs,
  };
}

/** For signs that repeat for as long as the failure lasts, so that silence means it is over. */
export function stoppedWithin(limitUs: number, reason: string): Harmless {
  return {
    reason,
    when: `it stops within ${formatDuration(limitUs)}`,
    holds: ({ recovered, fellSilent, confirmed, harmProven, signsUs }) =>
      (recovered || fellSilent) && !confirmed && !harmProven && signsUs <= limitUs,
  };
}

export function fewerThan(attempts: number, reason: string): Harmless {
  return {
    reason,
    when: `it stops after fewer than ${attempts} attempts`,
    holds: (history) => history.attempts < attempts && !history.harmProven && (history.recovered || history.fellSilent),
  };
}

/** A log that ends within `cutOffUs` of the start, with the signs still coming, is too short to show a failure. */
export function atStartUp(limitUs: number, reason: string, cutOffUs = limitUs): Harmless {
  return {
    reason,
    when: `it is over within ${formatDuration(limitUs)} of the program's start`,
    holds: ({ sinceStartUs, fellSilent, recovered, confirmed, harmProven }) =>
      !confirmed && !harmProven && sinceStartUs <= (fellSilent || recovered ? limitUs : cutOffUs),
  };
}

/** For `severityOf`: a failure that is less severe once it is over. */
export function onceOver(severity: Severity): (facts: Facts) => Severity | undefined {
  return (facts) => (facts.ongoing ? undefined : severity);
}
