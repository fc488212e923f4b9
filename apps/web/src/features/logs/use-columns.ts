import { useIncident } from "../../api/incident.ts";
import { useIsPhone } from "../../ui/use-is-phone.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { LogColumn } from "../../view-state/view.ts";

/** The columns before the message. Unless the user chose, the node is shown where files are interleaved. */
export function useColumns(): LogColumn[] {
  const { columns } = useView().view;
  const files = useIncident().incident.summary?.files ?? 0;
  const phone = useIsPhone();
  if (columns) return columns;
  if (phone) return ["time", "level"];
  return files > 1 ? ["time", "level", "node", "component"] : ["time", "level", "component"];
}
