import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { usePatchIncident } from "../../api/incident-list.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { ProgressBar } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { storedValue } from "../../ui/stored.ts";
import { useView } from "../../view-state/use-view.tsx";
import { FailedUploadNotice } from "./failed-upload-notice.tsx";
import styles from "./importing.module.css";
import { PHASE_LABELS } from "./phases.ts";

/** Past this, the messages about files would take the findings' room. */
const MESSAGE_CHARS = 360;
const LONG_PATH = /(?<!\S)\S{40,}\/([^\s/]+)/g;

/** A re-index under way, why the last one failed, and what the import has to say about the files. */
export function ImportNotices(): ReactNode {
  const { incident, pollError } = useIncident();
  const { id, progress, error, failedUploads } = incident;
  const patch = usePatchIncident(id);
  return (
    <>
      {pollError && <Notice tone="warning">This page may be out of date. {pollError.message} Trying again…</Notice>}
      {progress && !pollError && (
        <Notice>
          <div className={styles.reindex}>
            <span>Re-indexing. The earlier result is shown until that is done.</span>
            <ProgressBar label={PHASE_LABELS[progress.phase]} share={progress.share} />
          </div>
        </Notice>
      )}
      {error && (
        <Notice tone="error" onDismiss={() => patch.mutate({ error: null })}>
          The last change failed, so the incident is shown as it was before. {error}
        </Notice>
      )}
      {failedUploads.map((upload) => (
        <FailedUploadNotice key={upload.id} upload={upload} />
      ))}
      <FileMessages />
    </>
  );
}

/** Once dismissed in a browser, they stay away there until they change. */
function FileMessages(): ReactNode {
  const { id, summary } = useIncident().incident;
  const messages = summary?.messages.join(" ");
  const stored = storedValue<string>("localStorage", `klogline.dismissed.${id}`);
  const [dismissed, setDismissed] = useState(stored.get);
  const [all, setAll] = useState(false);
  if (!messages || messages === dismissed) return null;
  const dismiss = (): void => {
    stored.set(messages);
    setDismissed(messages);
  };
  return (
    <Notice tone="warning" onDismiss={dismiss}>
      {all || messages.length <= MESSAGE_CHARS ? (
        messages
      ) : (
        <>
          {summary!.messages[0]!.replace(LONG_PATH, "…/$1")}{" "}
          <Button variant="link" className={styles.more} onClick={() => setAll(true)}>
            {summary!.messages.length > 1 ? `Show ${summary!.messages.length - 1} more` : "Show in full"}
          </Button>
        </>
      )}{" "}
      <WaysToTheText />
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
