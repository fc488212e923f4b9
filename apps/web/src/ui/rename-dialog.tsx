import type { Incident } from "@klogline/parser/model/api/incidents";
import { type ReactNode, useState } from "react";
import { usePatchIncident } from "../api/incident-list.ts";
import { Button } from "./button.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";
import { Field, Form, Refusal } from "./form.tsx";

export function RenameDialog({ incident, onClose }: { incident: Incident; onClose: () => void }): ReactNode {
  const [title, setTitle] = useState(incident.title);
  const patch = usePatchIncident(incident.id);
  return (
    <Dialog title="Rename the incident" holdsInput={title !== incident.title} onClose={onClose}>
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
