// {"category":"kube-scheduler","time":"2024-03-05T10:11:12.0000000Z","resourceId":"...","properties":{"log":"I0305 ..."}}
// {"TimeGenerated":"2024-03-05T10:11:12.5Z","Computer":"aks-pool-0","PodName":"cart-0","LogMessage":"ready"}
import type { WrittenTime } from "../../timestamps.ts";
import type { RecordKind } from "../structured/record.ts";
import { isMapping, type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { levelOfName, originOf, readExportedLine } from "./exported-line.ts";

/** The portal's CSV follows the browser's language. Only American English writes it so, with the month first. */
const PORTAL_TIME = /^(\d\d?)\/(\d\d?)\/(\d{4}), (\d\d?)(:[\d:.]+)\s([AP])M$/;

function timeOfRow(row: Mapping): WrittenTime | undefined {
  const written = row.TimeGenerated ?? row["TimeGenerated [UTC]"];
  const [, month, day, year, hour, rest, half] = PORTAL_TIME.exec(textOf(written) ?? "") ?? [];
  if (!year) return timeOf(written);
  const hours = (Number(hour) % 12) + (half === "P" ? 12 : 0);
  const [mm, dd, hh] = [month, day, hours].map((part) => String(part).padStart(2, "0"));
  return timeOf(`${year}-${mm}-${dd}T${hh}${rest}Z`);
}

function contentOf(value: unknown): string | Mapping {
  return isMapping(value) ? value : (textOf(value) ?? "");
}

/** The line's column in ContainerLogV2, ContainerLog, AzureDiagnostics and AKSControlPlane. */
function lineOfRow(row: Mapping): unknown {
  return row.LogMessage ?? row.LogEntry ?? row.log_s ?? row.Message;
}

/** A control plane's line, as a diagnostic setting sends it to a storage account or an event hub. */
export const AZURE_RECORD: RecordKind = {
  name: "Azure Monitor",
  matches: ({ category, resourceId, properties }) => Boolean(category && resourceId && mappingOf(properties).log),
  read({ category, time, properties }, block, host) {
    const content = contentOf(mappingOf(properties).log);
    return readExportedLine({ content, time: timeOf(time), origin: originOf({ component: category }) }, block, host);
  },
};

/** A row of a Log Analytics query. */
export const ANALYTICS_ROW: RecordKind = {
  name: "Azure Monitor",
  matches: (row) => Boolean((row.TimeGenerated ?? row["TimeGenerated [UTC]"]) && lineOfRow(row)),
  read(row, block, host) {
    const origin = originOf({
      node: row.Computer,
      namespace: row.PodNamespace,
      // A control plane's pods are Azure's, and not in the cluster.
      pod: row.PodNamespace && row.PodName,
      container: row.ContainerName,
      component: row.Category,
    });
    const level = levelOfName(row.LogLevel ?? row.Level);
    return readExportedLine({ content: contentOf(lineOfRow(row)), time: timeOfRow(row), origin, level }, block, host);
  },
};
