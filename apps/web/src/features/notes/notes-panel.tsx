import type { Note } from "@klogline/parser/model/api/incidents";
import { useQueryClient } from "@tanstack/react-query";
import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { notesKey, useNotes } from "../../api/notes.ts";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { formatCount } from "../../ui/counts.ts";
import { cutMiddle } from "../../ui/names.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { selectRange, showEntry, showTime } from "../../view-state/steps.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useView } from "../../view-state/use-view.tsx";
import { pinnedBy, startDraft } from "./drafts.ts";
import styles from "./notes.module.css";

/** For the tab's label. */
export function NoteCount(): ReactNode {
  const count = useNotes().data?.length;
  return count ? formatCount(count) : null;
}

export function NotesPanel(): ReactNode {
  return (
    <Answer read={useNotes()} what="the notes">
      {(notes) =>
        notes.length === 0 ? (
          <NoNotes />
        ) : (
          <ul className={styles.list} aria-label="Notes" onPointerLeave={() => timeCursor.set(null)}>
            {notes.map((note) => (
              <NoteRow key={note.id} note={note} />
            ))}
          </ul>
        )
      }
    </Answer>
  );
}

function NoNotes(): ReactNode {
  const { incident, readOnly } = useIncident();
  if (readOnly) return <Empty title={incident.share?.notes ? "No notes" : "This link does not include notes"} />;
  return (
    <Empty title="No notes yet">
      <p>
        Select an entry, or drag a range on the timeline, and press <kbd>p</kbd>. Notes show on the timeline and in the
        post-mortem.
      </p>
    </Empty>
  );
}

function NoteRow({ note }: { note: Note }): ReactNode {
  const open = useIncident();
  const { view, update } = useView();
  const [isDeleting, setIsDeleting] = useState(false);

  function jump(): void {
    timeCursor.set(null);
    update(note.entry === null ? { ...selectRange(note), ...showTime(note.fromUs) } : showEntry(note.entry));
  }

  return (
    <li className={styles.note} onPointerEnter={() => timeCursor.set(note.fromUs)}>
      <Button variant="link" title={note.entry === null ? "Select the range" : "Go to the entry"} onClick={jump}>
        {formatRange(note, view.zone, { date: true })}
      </Button>
      <div className={styles.words}>
        {note.text && <p>{note.text}</p>}
        {note.entry === null ? (
          !note.text && <span>A range, with no note</span>
        ) : (
          <code>{note.message ?? "This line is no longer read as an entry."}</code>
        )}
      </div>
      {!open.readOnly && (
        <div className={styles.tools}>
          <IconButton label="Edit the note" onClick={() => startDraft(open, pinnedBy(note), note)}>
            <Pencil />
          </IconButton>
          <IconButton label="Delete the note" onClick={() => setIsDeleting(true)}>
            <Trash2 />
          </IconButton>
        </div>
      )}
      {isDeleting && <DeleteNote note={note} onClose={() => setIsDeleting(false)} />}
    </li>
  );
}

function DeleteNote({ note, onClose }: { note: Note; onClose: () => void }): ReactNode {
  const { base } = useIncident();
  const client = useQueryClient();
  const removal = useAction({
    mutationFn: () => request(`${base}/notes/${note.id}`, { method: "DELETE" }),
    onSuccess: () => client.invalidateQueries({ queryKey: notesKey(base) }),
  });
  return (
    <ConfirmDialog
      title="Delete this note?"
      verb="Delete"
      action={removal}
      onConfirm={() => removal.mutate()}
      onClose={onClose}
    >
      {note.text ? `“${cutMiddle(note.text, 200)}”` : "It is a pin with no text."}
    </ConfirmDialog>
  );
}
