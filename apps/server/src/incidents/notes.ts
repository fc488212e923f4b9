import type { Note, NoteInput, NotePatch } from "@klogline/parser/model/api/incidents";
import { ProblemError } from "../problem.ts";
import type { Pin, Task } from "../readers/tasks.ts";
import type { NoteRecord, NoteTable } from "../store/catalogue/note-table.ts";
import type { Incidents } from "./incidents.ts";
import type { SavedTimes } from "./saved-times.ts";

type Ask = (task: Task) => Promise<string>;

/** A pinned entry is stored by file and line. Its time and message are looked up, so they follow a re-index. */
export class Notes {
  constructor(
    private readonly table: NoteTable,
    private readonly incidents: Incidents,
    private readonly savedTimes: SavedTimes,
  ) {}

  /** In order of time. */
  async list(incidentId: string): Promise<Note[]> {
    const notes = await this.located(incidentId, this.table.of(incidentId));
    return notes.sort((a, b) => a.fromUs - b.fromUs);
  }

  async add(incidentId: string, input: NoteInput): Promise<Note> {
    const { text, entry, range, revision = this.incidents.find(incidentId).revision } = input;
    if (range && entry === undefined) {
      if (range.toUs < range.fromUs) throw new ProblemError(400, "invalid-note", "The range ends before it starts.");
      const record = this.table.add(incidentId, { text, entry: null, revision, ...range });
      return (await this.located(incidentId, [record]))[0]!;
    }
    if (range || entry === undefined) throw new ProblemError(400, "invalid-note", "Give either an entry or a range.");
    const pin = (await pinsOf(this.askerOf(incidentId), [entry])).get(entry);
    if (!pin) throw new ProblemError(404, "no-such-entry", `There is no entry ${entry} to pin.`);
    const record = this.table.add(incidentId, { text, entry, revision, fromUs: pin.timeUs, toUs: pin.timeUs });
    return { ...record, message: pin.message };
  }

  async edit(incidentId: string, noteId: string, { text, previousText }: NotePatch): Promise<Note> {
    const saved = this.table.of(incidentId).find(({ id }) => id === noteId)?.text;
    if (saved !== undefined && previousText !== undefined && saved !== previousText && saved !== text) {
      throw new ProblemError(
        409,
        "edit-conflict",
        "Someone else has changed this note meanwhile. Yours was not saved.",
      );
    }
    const record = this.table.edit(incidentId, noteId, text);
    if (!record) throw unknownNote();
    return (await this.located(incidentId, [record]))[0]!;
  }

  remove(incidentId: string, noteId: string): void {
    if (!this.table.remove(incidentId, noteId)) throw unknownNote();
  }

  private async located(incidentId: string, records: NoteRecord[]): Promise<Note[]> {
    return locatedIn(this.askerOf(incidentId), await this.savedTimes.notesOf(incidentId, records));
  }

  private askerOf(incidentId: string): Ask {
    return (task) => this.incidents.ask(incidentId, task);
  }
}

export async function locatedIn(ask: Ask, records: NoteRecord[]): Promise<Note[]> {
  const pins = await pinsOf(
    ask,
    records.flatMap(({ entry }) => entry ?? []),
  );
  return records.map(({ revision: _, ...record }) => {
    const pin = pins.get(record.entry ?? "");
    return pin
      ? { ...record, message: pin.message, fromUs: pin.timeUs, toUs: pin.timeUs }
      : { ...record, message: null };
  });
}

async function pinsOf(ask: Ask, entries: string[]): Promise<Map<string, Pin | null>> {
  if (entries.length === 0) return new Map();
  const pins: (Pin | null)[] = JSON.parse(await ask({ kind: "pins", entries }));
  return new Map(entries.map((entry, at) => [entry, pins[at] ?? null]));
}

function unknownNote(): ProblemError {
  return new ProblemError(404, "no-such-note", "There is no such note. It may have been deleted.");
}
