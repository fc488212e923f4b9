import type { ObjectLink } from "@klogline/parser/model/api/objects";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./objects.module.css";

/** Trouble has a shape as well as a colour. */
export function Health({ health }: Pick<ObjectLink, "health">): ReactNode {
  if (!health) return null;
  return (
    <span className={health.ok ? styles.muted : styles.trouble} title={health.text}>
      {!health.ok && <TriangleAlert aria-label="Unhealthy:" role="img" />} {health.text}
    </span>
  );
}
