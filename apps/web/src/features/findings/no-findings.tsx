import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./findings.module.css";

export function NoFindings(): ReactNode {
  return (
    <div className={styles.remark}>
      <h3>No known failure matched</h3>
      <p>That does not show that nothing broke: the cause may lie in other logs, or be worded in a new way.</p>
    </div>
  );
}

/** Where nothing is known to be broken now, the errors are what the reader has to go on. */
export function LargestClusters({ limit }: { limit: number }): ReactNode {
  const { filters, update } = useView();
  const read = useRead("clusters", { ...filters, limit, examples: true });
  return (
    <Answer read={read} what="the error clusters">
      {({ clusters, total }) =>
        total === 0 ? (
          <p className={styles.remark}>No entry here reads as a failure.</p>
        ) : (
          <div className={styles.aside}>
            <h3 className={styles.group}>Largest error clusters</h3>
            <ul>
              {clusters.map((cluster) => (
                <li key={cluster.id}>
                  <button type="button" onClick={() => update(showEntry(cluster.firstEntry))}>
                    <span className={styles.clamped}>{cluster.example!.map(({ text }) => text).join("")}</span>
                    <small>{countOf(cluster.entries, "entry", "entries")}</small>
                  </button>
                </li>
              ))}
            </ul>
            {total > clusters.length && (
              <p className={styles.remark}>
                <Button variant="link" onClick={() => update({ tab: "clusters" })}>
                  Show all {countOf(total, "cluster")}
                </Button>
              </p>
            )}
          </div>
        )
      }
    </Answer>
  );
}
