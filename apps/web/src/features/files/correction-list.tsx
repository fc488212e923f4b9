import type { Correction } from "@klogline/parser/model/api/files";
import type { ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { usePatchIncident } from "../../api/incident-list.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { Refusal } from "../../ui/form.tsx";
import { Empty } from "../../ui/panel-state.tsx";
import { CorrectButton, streamName } from "./correction-dialog.tsx";
import { describeSettings } from "./corrections.ts";
import styles from "./files.module.css";

export function CorrectionList(): ReactNode {
  const { incident, readOnly } = useIncident();
  const { corrections } = incident;
  const patch = usePatchIncident(incident.id);
  const correctAll = <CorrectButton correcting={{}}>Correct all files</CorrectButton>;
  if (corrections.length === 0) {
    return (
      <Empty title="No corrections">
        <p>A correction sets the year, zone, offset, anchor or node of a stream, a file or all files.</p>
        {correctAll}
      </Empty>
    );
  }
  return (
    <div className={styles.receipt}>
      <Refusal error={patch.error} />
      <ul className={styles.card} aria-label="Corrections">
        {corrections.map((correction) => (
          <li key={JSON.stringify(correction)} className={styles.guess}>
            <div>
              <strong>{describeSettings(correction)}</strong>
              <p>
                <ScopeName correction={correction} />
              </p>
            </div>
            {!readOnly && (
              <Button
                disabled={patch.isPending}
                onClick={() =>
                  patch.mutate({
                    corrections: corrections.filter((other) => other !== correction),
                    previousCorrections: corrections,
                  })
                }
              >
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div className={styles.title}>
        <p>Where two set the same thing, the later wins.</p>
        {correctAll}
      </div>
    </div>
  );
}

function ScopeName({ correction: { file, fileId, stream } }: { correction: Correction }): ReactNode {
  const files = useRead("files", stream === undefined ? null : { search: file, limit: 10 }).data?.files;
  const receipt = files
    ?.filter(({ id }) => id === (fileId ?? id))
    .flatMap(({ streams }) => streams)
    .find(({ key }) => key === stream);
  const named = fileId === undefined ? file && `every file called ${file}` : (file ?? `file ${fileId}`);
  const where = named ?? "all files";
  if (stream === undefined) return `For ${where}`;
  return `For ${receipt ? `the stream ${streamName(receipt)}` : "one stream"} in ${where}`;
}
