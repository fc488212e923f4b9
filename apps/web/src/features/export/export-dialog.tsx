import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { useNotes } from "../../api/notes.ts";
import { type Parameters, queryString } from "../../api/request.ts";
import { useCancellation } from "../../api/use-cancellation.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Refusal, Stack, StackFooter } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { isComplete, RedactionChoices, type RedactionProps, redactionOptions } from "../../ui/redaction-choices.tsx";
import { hasFilters } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./export.module.css";
import { saveFile } from "./save-file.ts";

const POST_MORTEM_FORMATS = { html: "HTML", markdown: "Markdown" };
const ENTRY_FORMATS = { text: "Text", jsonl: "JSON Lines", csv: "CSV" };

interface ExportDialogProps extends RedactionProps {
  onClose: () => void;
}

export function ExportDialog({ redaction, onRedaction, onClose }: ExportDialogProps): ReactNode {
  const { base, readOnly } = useIncident();
  const { view, filters } = useView();
  const notes = useNotes().data?.length ?? 0;
  const total = useRead("entries", { ...filters, limit: 0 }).data?.total;

  const running = useCancellation();
  const saving = useMutation({ mutationFn: (url: string) => saveFile(url, running.start()) });

  function cancel(): void {
    saving.reset();
    running.cancel();
  }

  function buttons(route: string, formats: Record<string, string>, parameters: Parameters): ReactNode {
    const options = redactionOptions(redaction);
    const redacting = options && { redact: true, keep: options.keep, term: options.terms };
    return Object.entries(formats).map(([format, label]) => (
      <Button
        key={format}
        disabled={!isComplete(redaction)}
        onClick={({ detail: clicks }) => {
          if (clicks < 2) saving.mutate(`${base}/${route}${queryString({ ...parameters, ...redacting, format })}`);
        }}
      >
        <Download /> {label}
      </Button>
    ));
  }

  const entries = total === undefined ? "entries" : countOf(total, "entry", "entries");
  return (
    <Dialog title="Export" size="medium" onClose={onClose}>
      <Stack>
        {!readOnly && <RedactionChoices redaction={redaction} onRedaction={onRedaction} />}
        <div className={styles.kinds}>
          <section>
            <h3>Post-mortem</h3>
            <p>
              The verdict, evidence and resources{notes > 0 && `, with ${countOf(notes, "note")}`}, whatever the filter.
              The HTML file has the timeline's picture, and opens with no server.
            </p>
            <div>{buttons("export", POST_MORTEM_FORMATS, { zone: view.zone })}</div>
          </section>
          <section>
            <h3>Entries</h3>
            <p>{hasFilters(view) ? `The ${entries} under the present filters` : `All ${entries}`}, in order of time.</p>
            <div>{buttons("download", ENTRY_FORMATS, { ...filters, zone: view.zone })}</div>
          </section>
        </div>
        <StackFooter>
          {saving.isPending && (
            <Notice>
              Preparing the file…{" "}
              <Button variant="link" onClick={cancel}>
                Cancel
              </Button>
            </Notice>
          )}
          {saving.data && <Notice>Downloaded {saving.data}</Notice>}
          <Refusal error={saving.error} />
        </StackFooter>
      </Stack>
    </Dialog>
  );
}
