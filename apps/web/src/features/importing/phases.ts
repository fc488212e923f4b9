import type { Progress } from "@klogline/parser/model/api/incidents";

export const PHASE_LABELS: Record<Progress["phase"], string> = {
  queued: "Waiting for its turn",
  reading: "Reading the files",
  resolving: "Lining up clocks and resources, and looking for failures",
  storing: "Saving",
};
