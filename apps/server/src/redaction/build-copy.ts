import path from "node:path";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import type { Correction } from "@klogline/parser/model/api/files";
import type { Progress } from "@klogline/parser/model/api/incidents";
import type { RedactionOptions } from "@klogline/parser/model/api/shares";
import type { Redactor, Subject } from "@klogline/parser/redact/redactor";
import { type Imported, importThreads } from "../ingest/import-inputs.ts";
import { importIncident } from "../ingest/indexing/import-incident.ts";
import type { Rules } from "../rules/schema.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { withIndex } from "../store/incident/open-incident.ts";
import { writeDownload } from "./download.ts";
import { redactFiles } from "./redacted-files.ts";
import { redactorFor, subjectOf } from "./redactor-for.ts";
import { redactRules } from "./rules.ts";
import { type TranslatedView, translateView } from "./view.ts";

/** What people wrote about an incident. */
export interface Labels {
  title: string;
  notes: string[];
  /** The screen's view, as a query string. */
  view: string;
}

/** Plain data, so that it can be sent to another process. */
export interface CopyOrder extends Labels {
  originalPath: string;
  /** For the text and for the result. The caller removes it. */
  workFolder: string;
  options: RedactionOptions;
  /** Removed whatever the options say. */
  withheld: string[];
  corrections: Correction[];
  rules: Rules | undefined;
  /** The original's, so that a guessed year is guessed alike. */
  createdUs: number;
  /** Entries to write into the work folder, beside the copy. */
  download?: DownloadQuery;
}

export interface Copy extends Imported, Labels, TranslatedView {
  corrections: Correction[];
  downloadPath: string | undefined;
}

type OnProgress = (progress: Progress) => void;

export function buildCopy(order: CopyOrder, onProgress: OnProgress): Promise<Copy> {
  return withIndex(order.originalPath, (index) =>
    copyOf(index, order, redactorFor([orderedSubject(index, order)], order.options), onProgress),
  );
}

/** Two copies with the same pseudonyms, so that they can be compared. The first order's options hold for both. */
export function buildCopyPair(one: CopyOrder, other: CopyOrder, onProgress: OnProgress): Promise<[Copy, Copy]> {
  return withIndex(one.originalPath, (first) =>
    withIndex(other.originalPath, async (second) => {
      const redactor = redactorFor([orderedSubject(first, one), orderedSubject(second, other)], one.options);
      return [await copyOf(first, one, redactor, onProgress), await copyOf(second, other, redactor, onProgress)];
    }),
  );
}

function orderedSubject(index: IncidentIndex, { title, notes, withheld }: CopyOrder): Subject {
  return subjectOf(index, { texts: [title, ...notes], withheld });
}

/** Only redacted text goes into the copy, and all that is derived from text is derived afresh. */
async function copyOf(
  index: IncidentIndex,
  order: CopyOrder,
  redactor: Redactor,
  onProgress: OnProgress,
): Promise<Copy> {
  const { workFolder, title, notes, createdUs } = order;
  const { inputs, corrections } = await redactFiles(order, index, redactor);
  const outPath = path.join(workFolder, "redacted.sqlite");
  const summary = await importIncident({
    outPath,
    previousPath: undefined,
    sources: inputs,
    keepsOrder: true,
    corrections,
    rules: order.rules && redactRules(order.rules, redactor),
    createdUs,
    // The original was within the limit, and a pseudonym may be longer than what it stands for.
    maxLineBytes: Number.MAX_SAFE_INTEGER,
    threads: importThreads(),
    onProgress,
  });
  const translated = await withIndex(outPath, async (copy) => {
    const pair = { original: index, copy, redactor };
    const downloadPath = order.download && (await writeDownload(pair, order.download, workFolder));
    return { ...(await translateView(order.view, pair)), downloadPath };
  });
  return {
    ...translated,
    path: outPath,
    summary,
    corrections,
    title: redactor.text(title),
    notes: notes.map((note) => redactor.text(note)),
  };
}
