import type { PodLog, ResourceDetail } from "@klogline/parser/model/api/timeline";
import { History, ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { countOf } from "../ui/counts.ts";
import { NO_FILTERS } from "./filters.ts";
import styles from "./links.module.css";
import { showTime } from "./steps.ts";
import { useView } from "./use-view.tsx";

/** A button for the current and the previous log of each container. It opens the log at its end. */
export function PodLogs({ pod }: { pod: ResourceDetail }): ReactNode {
  const { update } = useView();
  if (pod.logs.length === 0) return <p className={styles.note}>This incident has no log of its containers.</p>;
  const show = ({ fileIds, components, lastUs }: PodLog): void => {
    const only = { resource: [pod.id], file: fileIds.map(String), component: components.filter(Boolean) };
    update({ ...NO_FILTERS, ...only, ...showTime(lastUs) });
  };
  const hasSeveral = pod.logs.some(({ container }) => container !== pod.logs[0]!.container);
  return (
    <div className={styles.buttons}>
      {pod.logs.map((log) => (
        <Button
          key={`${log.container} ${log.previous}`}
          title={countOf(log.entries, "entry", "entries")}
          onClick={() => show(log)}
        >
          {log.previous ? <History /> : <ScrollText />}
          {log.previous ? "Previous log" : "Current log"}
          {hasSeveral && log.container !== null && ` of ${log.container}`}
        </Button>
      ))}
    </div>
  );
}
