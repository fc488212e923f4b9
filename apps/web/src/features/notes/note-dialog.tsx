import { useQueryClient } from "@tanstack/react-query";
import type { KeyboardEvent, ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { notesKey, useNotes } from "../../api/notes.ts";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field, Form, Refusal, Stack } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import { type Draft, setDraft, useDraft } from "./drafts.ts";
import styles from "./notes.module.css";

/** Open while the incident has a draft. It is rendered once, where no change of selection or of the notes removes it. */
export function NoteDialog(): ReactNode {
  const draft = useDraft();
  useNotes({ polls: true });
  return draft && <DraftDialog draft={draft} />;
}

function DraftDialog({ draft }: { draft: Draft }): ReactNode {
  const { input, note } = draft;
  const { text, entry, range } = input;
  const { base } = useIncident();
  const { zone } = useView().view;
  const client = useQueryClient();
  const message = useRead("entry", entry ? { entry } : null).data?.message;
  const notes = useNotes().data;
  const saved = notes ? notes.find(({ id }) => id === note?.id) : note;
  const close = (): void => setDraft(base, undefined);
  const save = useAction({
    mutationFn: (previousText: string | undefined) =>
      saved
        ? request(`${base}/notes/${saved.id}`, { method: "PATCH", json: { text, previousText } })
        : request(`${base}/notes`, { method: "POST", json: input }),
    onSettled: () => client.invalidateQueries({ queryKey: notesKey(base) }),
  });
  const wasDeleted = note !== undefined && saved === undefined;
  const wasChanged = saved !== undefined && saved.text !== note?.text && saved.text !== text;

  function submit(previousText = note?.text): void {
    save.mutate(previousText, { onSuccess: close });
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <Dialog
      title={note ? "Edit the note" : `Pin this ${range ? "range" : "entry"}`}
      holdsInput={text !== (note?.text ?? "")}
      onClose={close}
    >
      <Form onSubmit={submit}>
        <Stack>
          <code className={styles.quote}>{range ? formatRange(range, zone, { date: true }) : message}</code>
          <Field label="Note" hint="Optional. Enter saves, and Shift with Enter starts a new line.">
            {(control) => (
              <textarea
                {...control}
                data-autofocus
                rows={4}
                maxLength={10_000}
                value={text}
                onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
                onChange={(event) => setDraft(base, { note, input: { ...input, text: event.target.value } })}
                onKeyDown={submitOnEnter}
              />
            )}
          </Field>
          {wasChanged && (
            <Notice tone="warning">
              Someone else changed this note to “{saved.text}”. Add what you need of that to your text, then replace it.
            </Notice>
          )}
          {wasDeleted && <Notice tone="warning">Someone else deleted this note. Saving makes a new one.</Notice>}
          {save.error?.code !== "edit-conflict" && save.error?.code !== "no-such-note" && (
            <Refusal error={save.error} />
          )}
        </Stack>
        <DialogActions>
          <Button onClick={close}>Cancel</Button>
          {wasChanged && (
            <Button variant="danger" onClick={() => submit(saved.text)}>
              Replace their text
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={save.isPending || wasChanged}>
            {note ? "Save" : "Pin"}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
