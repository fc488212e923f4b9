import type { ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { Notice } from "../../ui/notice.tsx";
import { describeSettings } from "./corrections.ts";

/** Says of each setting that changes nothing why that is. */
export function UnusedCorrections(): ReactNode {
  const { summary, progress } = useIncident().incident;
  if (progress) return null;
  return summary?.unusedCorrections?.map(({ correction, reason }) => (
    <Notice key={JSON.stringify(correction)} tone="warning">
      The correction “{describeSettings(correction)}” for {correction.file ?? "all files"} changes nothing. {reason}
    </Notice>
  ));
}
