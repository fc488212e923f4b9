import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { countOf } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./findings.module.css";

export function NoFindings(): ReactNode {
  const { filters, update } = useView();
  const read = useRead("clusters", { ...filters, limit: 8 });
  return (
    <>
      <div className={styles.remark}>
        <h3>No known failure matched</h3>
        <p>That does not show that nothing broke: the cause may lie in other logs, or be worded in a new way.</p>
      </div>
      <Answer read={read} what="the error clusters">
        {({ clusters, total }) => (
          <div className={styles.aside}>
            <p className={styles.remark}>
              {total === 0 ? "No entry here reads as a failure." : `${countOf(total, "error cluster")}, largest first:`}
            </p>
            <ul>
              {clusters.map((cluster) => (
                <li key={cluster.id}>
                  <button type="button" onClick={() => update(showEntry(cluster.firstEntry))}>
                    {cluster.cause} <small>{countOf(cluster.entries, "entry", "entries")}</small>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Answer>
    </>
  );
}
