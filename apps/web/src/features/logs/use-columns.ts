import { useRead } from "../../api/use-read.ts";
import { useScreenSize } from "../../ui/use-screen-size.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { LogColumn } from "../../view-state/view.ts";

/**
 * The columns before the message. Unless the user chose, the node is shown where sources are interleaved,
 * and a narrow table is left to the message.
 */
export function useColumns(): LogColumn[] {
  const { columns, entry, inspect, object } = useView().view;
  const sources = useRead("coverage", {}).data?.sources.length ?? 0;
  const size = useScreenSize();
  if (columns) return columns;
  if (size === "phone" || object !== null || (size === "narrow" && (entry ?? inspect) !== null))
    return ["time", "level"];
  return sources > 1 ? ["time", "level", "node", "component"] : ["time", "level", "component"];
}
