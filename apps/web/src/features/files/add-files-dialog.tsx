import { useQueryClient } from "@tanstack/react-query";
import { FileUp, FolderOpen } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { incidentKey, useIncident } from "../../api/incident.ts";
import { useUpload } from "../../api/upload.ts";
import type { NamedFile } from "../../api/upload-body.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { ChooseFiles, UploadMeter } from "../../ui/file-input.tsx";
import { Refusal, Stack } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";

interface AddFilesDialogProps {
  /** Files that were dropped on the screen; without them, the dialog asks for some. */
  dropped?: Promise<NamedFile[]>;
  onClose: () => void;
}

export function AddFilesDialog({ dropped, onClose }: AddFilesDialogProps): ReactNode {
  const { base, incident } = useIncident();
  const client = useQueryClient();
  const upload = useUpload(`${base}/files`, () => {
    client.invalidateQueries({ queryKey: incidentKey(base) });
    onClose();
  });
  // Someone else may have made a link since the incident was loaded.
  useEffect(() => void client.invalidateQueries({ queryKey: incidentKey(base) }), [client, base]);

  function cancel(): void {
    upload.cancel();
    onClose();
  }

  return (
    <Dialog title="Add files to this incident" onClose={cancel}>
      <Stack>
        <p>They join its timeline, and the findings are worked out again. A file cannot be taken out afterwards.</p>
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
        {dropped ? (
          <Button variant="primary" disabled={upload.progress !== null} onClick={() => upload.start(dropped)}>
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
