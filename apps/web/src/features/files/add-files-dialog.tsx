import { useQueryClient } from "@tanstack/react-query";
import { FileUp, FolderOpen } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { incidentKey, useIncident } from "../../api/incident.ts";
import { useUpload } from "../../api/upload.ts";
import type { NamedFile } from "../../api/upload-body.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { ChooseFiles, UploadMeter } from "../../ui/file-input.tsx";
import { Refusal, Stack } from "../../ui/form.tsx";
import { cutMiddle } from "../../ui/names.ts";
import { Notice } from "../../ui/notice.tsx";

interface AddFilesDialogProps {
  /** The files of each drop on the screen; without any, the dialog asks for some. */
  drops: Promise<NamedFile[]>[];
  onClose: () => void;
}

export function AddFilesDialog({ drops, onClose }: AddFilesDialogProps): ReactNode {
  const { base, incident } = useIncident();
  const client = useQueryClient();
  /** How many drops the server has; null until an upload has finished. */
  const [sent, setSent] = useState<number | null>(null);
  const sending = useRef(0);
  const waiting = useMemo(() => drops.slice(sent ?? 0), [drops, sent]);
  const upload = useUpload(`${base}/files`, () => {
    client.invalidateQueries({ queryKey: incidentKey(base) });
    setSent(sending.current);
  });
  // The dialog stays for files that were dropped during the upload.
  useEffect(() => {
    if (sent === drops.length) onClose();
  }, [sent, drops, onClose]);

  function addDrops(): void {
    sending.current = drops.length;
    upload.start(filesOfAll(waiting));
  }

  // Someone else may have made a link since the incident was loaded.
  useEffect(() => void client.invalidateQueries({ queryKey: incidentKey(base) }), [client, base]);

  function cancel(): void {
    upload.cancel();
    onClose();
  }

  return (
    <Dialog
      title="Add files to this incident"
      holdsInput={waiting.length > 0 || upload.progress !== null}
      onClose={cancel}
    >
      <Stack>
        <p>They join its timeline, and the findings are worked out again. A file cannot be taken out afterwards.</p>
        {waiting.length > 0 && <DroppedNames drops={waiting} />}
        {incident.activeShares > 0 && (
          <Notice tone="warning">
            This incident has {countOf(incident.activeShares, "active link")}. Whoever holds one will see the new files.
          </Notice>
        )}
        {upload.progress && (
          <div>
            <UploadMeter progress={upload.progress} />
          </div>
        )}
        <Refusal error={upload.error} />
      </Stack>
      <DialogActions>
        <Button onClick={cancel}>Cancel</Button>
        {waiting.length > 0 ? (
          <Button variant="primary" disabled={upload.progress !== null} onClick={addDrops}>
            Add the dropped files
          </Button>
        ) : (
          <>
            <ChooseFiles folder disabled={upload.progress !== null} onFiles={upload.start}>
              <FolderOpen /> Choose a folder
            </ChooseFiles>
            <ChooseFiles variant="primary" data-autofocus disabled={upload.progress !== null} onFiles={upload.start}>
              <FileUp /> Choose files
            </ChooseFiles>
          </>
        )}
      </DialogActions>
    </Dialog>
  );
}

async function filesOfAll(drops: Promise<NamedFile[]>[]): Promise<NamedFile[]> {
  return (await Promise.all(drops)).flat();
}

function DroppedNames({ drops }: { drops: Promise<NamedFile[]>[] }): ReactNode {
  const [files, setFiles] = useState<NamedFile[]>([]);
  // A folder that cannot be listed is reported when it is sent.
  useEffect(() => void filesOfAll(drops).then(setFiles, () => {}), [drops]);
  const names = [...new Set(files.map(({ path }) => path.split("/")[0]))];
  return <p>Dropped: {cutMiddle(names.join(", "), 300)}</p>;
}
