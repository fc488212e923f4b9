import type { Correction } from "@klogline/parser/model/api/files";
import type { Progress } from "@klogline/parser/model/api/incidents";
import type { Rules } from "../../rules/schema.ts";
import type { Content } from "./file-text.ts";

/** One unpacked file, or the reason why it could not be had. */
export type Source = {
  /** Its path within the upload, with "/" between its parts. */
  name: string;
  modifiedUs: number | null;
} & (Content | { skipped: string });

export interface ImportJob {
  /** Where to write the new incident file. It is whole and on disk once the import resolves, and worthless before. */
  outPath: string;
  /** An earlier incident file, whose files are kept with their ids. With no sources, the import is a re-index. */
  previousPath: string | undefined;
  /** New files. They get their ids in the order of their names, so the order of arrival changes nothing. */
  sources: AsyncIterable<Source> | Iterable<Source>;
  /** The new files get their ids in the order given, as those of a redacted copy must. */
  keepsOrder?: boolean;
  corrections: Correction[];
  rules?: Rules | undefined;
  /** When the incident was made. */
  createdUs: number;
  /** For one line or JSON document. */
  maxLineBytes: number;
  /** Left out where the text was accepted before: what is stored must open, whatever its size. */
  maxEntries?: number | undefined;
  /** Threads to scan with, this one included. More than one are started only for large input. */
  threads: number;
  /** About how much of a file is scanned at a time. It changes only time and memory. */
  rangeBytes?: number;
  onProgress?: (progress: Progress) => void;
}
