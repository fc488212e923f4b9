import type { ReactNode } from "react";
import styles from "./evidence-number.module.css";

/** The same in the finding, on the timeline and in the log table. What is inferred has a dashed ring. */
export function EvidenceNumber({ number, inferred = false }: { number: number; inferred?: boolean }): ReactNode {
  return (
    <span className={styles.number} data-inferred={inferred}>
      {number}
    </span>
  );
}
