import type { Note, NoteInput } from "@klogline/parser/model/api/incidents";
import { useQueryClient } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { notesKey } from "../../api/notes.ts";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field, Form, Refusal, Stack } from "../../ui/form.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./notes.module.css";

/** An entry or a range. */
export type Pinned = Omit<NoteInput, "text">;

export function pinnedBy({ entry, fromUs, toUs }: Note): Pinned {
  return entry === null ? { range: { fromUs, toUs } } : { entry };
}

interface NoteDialogProps {
  pinned: Pinned;
  /** The note to change; without one, a new one is made. */
  note?: Note;
  onClose: () => void;
}

export function NoteDialog({ pinned, note, onClose }: NoteDialogProps): ReactNode {
  const { base } = useIncident();
  const { zone } = useView().view;
  const client = useQueryClient();
  const [text, setText] = useState(note?.text ?? "");
  const message = useRead("entry", pinned.entry ? { entry: pinned.entry } : null).data?.message;
  const save = useAction({
    mutationFn: () =>
      note
        ? request(`${base}/notes/${note.id}`, { method: "PATCH", json: { text } })
        : request(`${base}/notes`, { method: "POST", json: { text, ...pinned } }),
    onSuccess: () => client.invalidateQueries({ queryKey: notesKey(base) }),
  });

  function submit(): void {
    if (!save.isPending) save.mutate(undefined, { onSuccess: onClose });
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <Dialog title={note ? "Edit the note" : `Pin this ${pinned.range ? "range" : "entry"}`} onClose={onClose}>
      <Form onSubmit={submit}>
        <Stack>
          <code className={styles.quote}>
            {pinned.range ? formatRange(pinned.range, zone, { date: true }) : message}
          </code>
          <Field label="Note" hint="Optional. Enter saves, and Shift with Enter starts a new line.">
            {(control) => (
              <textarea
                {...control}
                data-autofocus
                rows={4}
                maxLength={10_000}
                value={text}
                onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
                onChange={(event) => setText(event.target.value)}
                onKeyDown={submitOnEnter}
              />
            )}
          </Field>
          <Refusal error={save.error} />
        </Stack>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={save.isPending}>
            {note ? "Save" : "Pin"}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
