import type { Progress } from "@klogline/parser/model/api/incidents";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useIncident } from "../../api/incident.ts";
import { useDeleteIncident } from "../../api/incident-list.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Hint, ProgressBar, Refusal } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./importing.module.css";
import { PHASE_LABELS } from "./phases.ts";

/** An incident that cannot be read yet: it is being imported, or its import failed. */
export function ImportPage(): ReactNode {
  const { incident, readOnly } = useIncident();
  const { id, title, progress, error, revision } = incident;
  const removal = useDeleteIncident(id);
  // An incident that a new release re-indexes has notes and links, which no single click may delete.
  const isDisposable = !readOnly && revision === 0;
  return (
    <div className={styles.card}>
      <h1>{progress ? `Importing ${title}` : `Could not import ${title}`}</h1>
      {progress ? (
        <ImportProgress progress={progress} />
      ) : (
        <Notice tone="error">{error ?? "No cause was recorded."}</Notice>
      )}
      <Refusal error={removal.error} />
      {!readOnly && (
        <div className={styles.actions}>
          <Link href="/">See the incidents</Link>
          {isDisposable && (
            <Button
              variant={progress ? "default" : "primary"}
              disabled={removal.isPending}
              onClick={() => removal.mutate(undefined, { onSuccess: startAgain })}
            >
              {progress ? "Cancel" : "Discard and try other files"}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

function startAgain(): void {
  navigate("/", { replace: true });
}

function ImportProgress({ progress: { phase, share, files, entries, formats } }: { progress: Progress }): ReactNode {
  return (
    <>
      <div>
        <p className={styles.phase}>
          <span role="status">{PHASE_LABELS[phase]}…</span> {Math.floor(share * 100)}%
        </p>
        <ProgressBar label="Import" share={share} />
        <Hint>
          {countOf(entries, "entry", "entries")} in {countOf(files, "file")} so far
        </Hint>
      </div>
      <ul className={styles.formats} aria-label="Formats found">
        {formats.map((format) => (
          <li key={format}>{format}</li>
        ))}
      </ul>
    </>
  );
}
