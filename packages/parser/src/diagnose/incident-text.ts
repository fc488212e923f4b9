import type { FileId } from "../model/entry.ts";
import type { EntryIndex } from "../scan/table.ts";

/** The uploaded text. Shapes hide values, so what a finding quotes is read from here. Each call may open a text block. */
export interface IncidentText {
  /** The decoded message. */
  messageOf(entry: EntryIndex): string;
  /** Up to `count` lines from `firstLine` on, without their line ends. */
  linesOf(fileId: FileId, firstLine: number, count: number): string[];
}
