import type { Incident } from "@klogline/parser/model/api/incidents";
import { type ReactNode, useState } from "react";
import { useDeleteIncident, usePatchIncident } from "../../api/incident-list.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field, Form, Refusal } from "../../ui/form.tsx";

interface IncidentDialogProps {
  incident: Incident;
  onClose: () => void;
}

export function RenameDialog({ incident, onClose }: IncidentDialogProps): ReactNode {
  const [title, setTitle] = useState(incident.title);
  const patch = usePatchIncident(incident.id);
  return (
    <Dialog title="Rename the incident" onClose={onClose}>
      <Form onSubmit={() => patch.mutate({ title }, { onSuccess: onClose })}>
        <Field label="Title">
          {(control) => (
            <input
              {...control}
              data-autofocus
              maxLength={200}
              value={title}
              onFocus={(event) => event.target.select()}
              onChange={(event) => setTitle(event.target.value)}
            />
          )}
        </Field>
        <Refusal error={patch.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={title.trim() === "" || patch.isPending}>
            Rename
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function DeleteDialog({ incident, onClose }: IncidentDialogProps): ReactNode {
  const removal = useDeleteIncident(incident.id);
  return (
    <ConfirmDialog
      title={`Delete “${incident.title}”?`}
      verb="Delete"
      action={removal}
      onConfirm={() => removal.mutate()}
      onClose={onClose}
    >
      Its logs and notes are removed from the server, and every link to it stops working. This cannot be undone.
    </ConfirmDialog>
  );
}
