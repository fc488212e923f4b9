import { useIncident } from "../api/incident.ts";
import { spansDays } from "../ui/time-format.ts";
import { useView } from "./use-view.tsx";

/** Whether times need their date, because the incident spans several days. */
export function useShowsDays(): boolean {
  const range = useIncident().incident.summary?.range;
  const { zone } = useView().view;
  return Boolean(range && spansDays(range, zone));
}
