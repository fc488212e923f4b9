import type { Incident } from "@klogline/parser/model/api/incidents";
import type { ReactNode } from "react";
import { useDeleteIncident } from "../../api/incident-list.ts";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";

export function DeleteDialog({ incident, onClose }: { incident: Incident; onClose: () => void }): ReactNode {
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
