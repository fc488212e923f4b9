import type { Note, NoteInput } from "@klogline/parser/model/api/incidents";
import { type OpenIncident, useIncident } from "../../api/incident.ts";
import { createSignal, useSignal } from "../../ui/signal.ts";
import { storedValue } from "../../ui/stored.ts";

/** An entry or a range. */
export type Pinned = Pick<NoteInput, "entry" | "range">;

/** A note that is being written. It is kept until it is saved or cancelled, also across a reload or a sign-in. */
export interface Draft {
  input: NoteInput;
  /** The note that it changes, as its writer last saw it. Without one, a new note is made. */
  note?: Pick<Note, "id" | "text">;
}

/** By the incident's `base`. */
type Drafts = Record<string, Draft | undefined>;

const stored = storedValue<Drafts>("sessionStorage", "klogline.drafts");
const drafts = createSignal<Drafts>();
drafts.set(stored.get());
drafts.subscribe(() => stored.set(drafts.get()));

export function useDraft(): Draft | undefined {
  const { base } = useIncident();
  return useSignal(drafts)?.[base];
}

export function setDraft(base: string, draft: Draft | undefined): void {
  drafts.set({ ...drafts.get(), [base]: draft });
}

/** Opens the note dialog. */
export function startDraft({ base, incident }: OpenIncident, pinned: Pinned, note?: Note): void {
  const input = { ...pinned, text: note?.text ?? "", revision: incident.revision };
  setDraft(base, { input, note: note && { id: note.id, text: note.text } });
}

export function pinnedBy({ entry, fromUs, toUs }: Note): Pinned {
  return entry === null ? { range: { fromUs, toUs } } : { entry };
}
