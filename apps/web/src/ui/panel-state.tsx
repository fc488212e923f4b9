import { LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { classNames } from "./class-names.ts";
import styles from "./panel-state.module.css";
import { RetryButton } from "./retry-button.tsx";

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <div className={classNames(styles.state, styles.loading)} role="status">
      <LoaderCircle /> Loading {what}…
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.state} role="status">
      <p className={styles.title}>{title}</p>
      {children}
    </div>
  );
}

export function Failed({ what, error, onRetry }: { what: string; error: Error; onRetry?: () => void }): ReactNode {
  return (
    <div className={styles.state}>
      <div className={styles.failed} role="alert">
        <p className={styles.title}>
          <TriangleAlert /> Could not load {what}
        </p>
        <p>{error.message}</p>
        <RetryButton onRetry={onRetry} />
      </div>
    </div>
  );
}

/** Old data stays in place, dimmed, until the new answer comes. It adds no box to the layout. */
export function Dimmed({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.dimmed} aria-busy={when}>
      {children}
    </div>
  );
}

interface AnswerProps<Data> {
  read: { data: Data | undefined; error: Error | null; isPlaceholderData: boolean };
  /** As in "Could not load the findings". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query as loading, failed, stale or answered. */
export function Answer<Data>({ read, what, children }: AnswerProps<Data>): ReactNode {
  if (read.error) return <Failed what={what} error={read.error} />;
  if (read.data === undefined) return <Loading what={what} />;
  return <Dimmed when={read.isPlaceholderData}>{children(read.data)}</Dimmed>;
}
