import type { Level } from "@klogline/parser/model/entry";
import type { ReactNode } from "react";
import styles from "./level-badge.module.css";

/** The level's initial, as klog writes it, so that colour is never the only sign. */
export function LevelBadge({ level }: { level: Level }): ReactNode {
  return (
    <span className={styles.badge} data-level={level} role="img" aria-label={level} title={level}>
      {level.charAt(0).toUpperCase()}
    </span>
  );
}
