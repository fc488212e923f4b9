import type { Severity } from "../../../model/api/findings.ts";
import { formatDuration } from "../../../model/time.ts";
import type { Story, Tolerance } from "../types.ts";

export function clearedWithin(limitUs: number, reason: string): Tolerance {
  return {
    reason,
    when: `it clears within ${formatDuration(limitUs)}`,
    holds: (course) => course.recovered && !course.decisive && course.lastedUs <= limitUs,
  };
}

/** For signs that repeat for as long as the failure lasts, so that silence means it is over. */
export function stoppedWithin(limitUs: number, reason: string): Tolerance {
  return {
    reason,
    when: `it stops within ${formatDuration(limitUs)}`,
    holds: ({ recovered, fellSilent, confirmed, decisive, signsUs }) =>
      (recovered || fellSilent) && !confirmed && !decisive && signsUs <= limitUs,
  };
}

export function fewerThan(attempts: number, reason: string): Tolerance {
  return {
    reason,
    when: `it stops after fewer than ${attempts} attempts`,
    holds: (course) => course.attempts < attempts && !course.decisive && (course.recovered || course.fellSilent),
  };
}

/** `cutOffUs` is how long after the start a log may end, with the signs still coming, and be thought too short. */
export function atStartUp(limitUs: number, reason: string, cutOffUs = limitUs): Tolerance {
  return {
    reason,
    when: `it is over within ${formatDuration(limitUs)} of the program's start`,
    holds: ({ sinceStartUs, fellSilent, recovered, confirmed, decisive }) =>
      !confirmed && !decisive && sinceStartUs <= (fellSilent || recovered ? limitUs : cutOffUs),
  };
}

/** For `severityOf`: a failure that is less severe once it is over. */
export function onceOver(severity: Severity): (story: Story) => Severity | undefined {
  return (story) => (story.ongoing ? undefined : severity);
}
