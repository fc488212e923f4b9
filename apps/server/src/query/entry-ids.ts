import { bisect } from "@klogline/parser/model/bisect";
import type { FileId } from "@klogline/parser/model/entry";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { ProblemError } from "../problem.ts";
import type { IncidentIndex, IndexedFile } from "../store/incident/incident-index.ts";
import { perIndex } from "./per-index.ts";

const filesById = perIndex((index) => new Map(index.files.map((file) => [file.receipt.id, file])));

export function findFile(index: IncidentIndex, id: FileId): IndexedFile | undefined {
  return filesById(index).get(id);
}

export function requireFile(index: IncidentIndex, id: FileId): IndexedFile {
  const file = findFile(index, id);
  if (file === undefined) throw new ProblemError(404, "no-such-file", `This incident has no file with the id ${id}.`);
  return file;
}

/** By id, else by whole name, else by the end of the path. */
export function filesCalled(index: IncidentIndex, idOrName: string): IndexedFile[] {
  const byId = /^\d+$/.test(idOrName) ? findFile(index, Number(idOrName)) : undefined;
  if (byId !== undefined) return [byId];
  const exact = index.files.filter(({ receipt }) => receipt.name === idOrName);
  const ending = `/${idOrName.toLowerCase()}`;
  return exact.length > 0
    ? exact
    : index.files.filter(({ receipt }) => `/${receipt.name.toLowerCase()}`.endsWith(ending));
}

export function fileIdOf(index: IncidentIndex, entry: EntryIndex): FileId {
  return index.streams[index.cells.stream.at(entry)]!.fileId;
}

/** The file's first entry that starts on the line or later; the row after its last if there is none. */
function firstEntryFrom(index: IncidentIndex, { firstEntry, receipt }: IndexedFile, line: number): EntryIndex {
  const lines = index.cells.line;
  return firstEntry + bisect(receipt.entries, (at) => lines.at(firstEntry + at) >= line);
}

/** How many entries start on the same line before this one. */
export function placeOnLine(index: IncidentIndex, entry: EntryIndex): number {
  const { line } = index.cells;
  if (entry === 0 || line.at(entry - 1) !== line.at(entry)) return 0;
  // Checked first because `findFile` loads every file's receipt.
  if (fileIdOf(index, entry - 1) !== fileIdOf(index, entry)) return 0;
  return entry - firstEntryFrom(index, findFile(index, fileIdOf(index, entry))!, line.at(entry));
}

export function idOf(index: IncidentIndex, entry: EntryIndex): string {
  const place = placeOnLine(index, entry);
  const id = `${fileIdOf(index, entry)}:${index.cells.line.at(entry)}`;
  return place === 0 ? id : `${id}:${place}`;
}

/** The entry that holds the line; for a line between entries the next, and after the last entry that one. */
export function entryNear(index: IncidentIndex, file: IndexedFile, line: number, place = 0): EntryIndex | undefined {
  if (file.receipt.entries === 0) return undefined;
  const last = file.firstEntry + file.receipt.entries - 1;
  const next = firstEntryFrom(index, file, line);
  if (next <= last && index.cells.line.at(next) === line) return Math.min(next + place, last);
  const previousHoldsIt = next > file.firstEntry && index.cells.lastLine.at(next - 1) >= line;
  return previousHoldsIt ? next - 1 : Math.min(next, last);
}

/** The entry with this id, or the one that continues on its line. */
export function findEntry(index: IncidentIndex, id: string): EntryIndex | undefined {
  const [fileId = 0, line = 0, place] = id.split(":").map(Number);
  const file = findFile(index, fileId);
  const entry = file && entryNear(index, file, line, place);
  if (entry === undefined || index.cells.line.at(entry) > line || index.cells.lastLine.at(entry) < line)
    return undefined;
  return place === undefined || placeOnLine(index, entry) === place ? entry : undefined;
}

export function requireEntry(index: IncidentIndex, id: string): EntryIndex {
  const entry = findEntry(index, id);
  if (entry === undefined) throw new ProblemError(404, "no-such-entry", `This incident has no entry at ${id}.`);
  return entry;
}
