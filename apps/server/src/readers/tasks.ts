import type { TimeRange } from "@klogline/parser/model/api/common";
import type { ComparisonQuery } from "@klogline/parser/model/api/comparison";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import type { Filters } from "@klogline/parser/model/api/filters";
import type { ReadName, ReadQuery } from "@klogline/parser/model/api/reads";
import type { RedactionOptions } from "@klogline/parser/model/api/shares";
import type { Scope } from "../query/comparison/profile.ts";
import type { Extras } from "../redaction/redactor-for.ts";
import type { renderPostMortem } from "../report/post-mortem.ts";

export type PostMortemOptions = Parameters<typeof renderPostMortem>[1];

/** What a reader thread does with an incident file. Each gives text, which is cheap to pass between threads. */
export type Task =
  /** The answer, as JSON. */
  | { kind: "read"; name: ReadName; query: ReadQuery<ReadName> }
  /** A Pin or null for each entry, as JSON. */
  | { kind: "pins"; entries: string[] }
  /** TimeSamples, as JSON. */
  | { kind: "time-samples" }
  /** A Shift for each range, as JSON. `samples` is what "time-samples" gave for an earlier revision. */
  | { kind: "time-shifts"; samples: string; ranges: TimeRange[]; query: Filters }
  /** A Profile, as JSON. */
  | { kind: "profile"; scope: Scope }
  /** A Comparison, as JSON. `other.profile` is what "profile" gave for another incident. */
  | { kind: "comparison"; query: ComparisonQuery; other: { title: string; profile: string } | undefined }
  | { kind: "post-mortem"; options: PostMortemOptions }
  /** The next piece of the thread's one download, or "" at its end. */
  | { kind: "download"; query: DownloadQuery }
  /** A RedactionPreview, as JSON. */
  | { kind: "redaction-preview"; options: RedactionOptions; extras: Extras }
  /** One of WARM_UP_STEPS. It gives "more", or "" after the last. */
  | { kind: "warm"; step: number };

export interface Pin {
  timeUs: number;
  message: string;
}

export type ReaderMessage = { path: string; task: Task } | { close: string };

/** The regular expressions that a task runs, as one string; undefined if it has none. */
export function regexesOf(task: Task): string | undefined {
  const { regex, andRegex, notRegex } = ("query" in task ? task.query : {}) as Partial<DownloadQuery>;
  return regex || andRegex || notRegex ? JSON.stringify([regex, andRegex, notRegex]) : undefined;
}
