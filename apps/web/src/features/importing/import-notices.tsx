import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { ProgressBar } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./importing.module.css";
import { PHASE_LABELS } from "./phases.ts";

/** A re-index under way, why the last one failed, and what the import has to say about the files. */
export function ImportNotices(): ReactNode {
  const { progress, error, summary } = useIncident().incident;
  const messages = summary?.messages.join(" ");
  return (
    <>
      {progress && (
        <Notice>
          <div className={styles.reindex}>
            <span>Re-indexing. The earlier result is shown until that is done.</span>
            <ProgressBar label={PHASE_LABELS[progress.phase]} share={progress.share} />
          </div>
        </Notice>
      )}
      {error && (
        <Dismissible key={error} tone="error">
          The last change failed, so the incident is shown as it was before. {error}
        </Dismissible>
      )}
      {messages && (
        <Dismissible key={messages} tone="warning">
          {messages} <WaysToTheText />
        </Dismissible>
      )}
    </>
  );
}

function Dismissible({ tone, children }: { tone: "warning" | "error"; children: ReactNode }): ReactNode {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Notice tone={tone} onDismiss={() => setDismissed(true)}>
      {children}
    </Notice>
  );
}

function WaysToTheText(): ReactNode {
  const { update } = useView();
  const hasNoEntry = useIncident().incident.summary?.entries === 0;
  const first = useRead("other-lines", hasNoEntry ? { limit: 1 } : null).data?.lines[0];
  return (
    <span className={styles.ways}>
      {first && (
        <>
          <Button variant="link" onClick={() => update({ textFile: first.fileId, textLine: first.line })}>
            Read the text
          </Button>
          <Button variant="link" onClick={() => update({ filesTab: "other-lines" })}>
            Search its lines
          </Button>
        </>
      )}
      <Button variant="link" onClick={() => update({ filesTab: "receipt" })}>
        See the files
      </Button>
    </span>
  );
}
