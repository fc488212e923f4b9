import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { RetryButton } from "../../ui/retry-button.tsx";
import styles from "./timeline.module.css";

/** A failed request, in a row that is too low for the usual panel. */
export function RowFailure({ what, read }: { what: string; read: UseQueryResult }): ReactNode {
  return (
    <p className={styles.failure} role="alert" title={read.error?.message}>
      Could not load {what}. <RetryButton variant="link" />
    </p>
  );
}
