import type { IncidentFile, TextBlockRow } from "../../store/incident/incident-file.ts";
import type { StoredFile } from "../../store/incident/layout.ts";
import { type FileText, textInBlocks, textOf } from "./file-text.ts";
import type { ImportJob, Source } from "./job.ts";
import { readableText } from "./readable-text.ts";

export interface PlannedFile {
  stored: StoredFile;
  /** Before decoding; for showing progress. */
  bytes: number;
  /** The text, or the reason why there is none. */
  open(): FileText | string;
}

function keptFiles(previous: IncidentFile): PlannedFile[] {
  const files = previous.files();
  const blocks = new Map<number, TextBlockRow[]>(files.map(({ id }) => [id, []]));
  for (const block of previous.textBlocks()) blocks.get(block.fileId)?.push(block);
  return files.map((stored) => {
    const text = textInBlocks(previous, blocks.get(stored.id)!);
    return { stored, bytes: text.length, open: () => stored.skipped ?? text };
  });
}

/** A file that cannot be read is skipped with the system's reason, and fails no other. */
function orReason<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && "syscall" in error && "code" in error) return `It cannot be read (${error.code}).`;
    throw error;
  }
}

function newFile(source: Source, id: number, name: string): PlannedFile {
  const stored = { id, name, modifiedUs: source.modifiedUs, skipped: null, blankedSecrets: 0 };
  if ("skipped" in source) return { stored, bytes: 0, open: () => source.skipped };
  const bytes = orReason(() => textOf(source));
  if (typeof bytes === "string") return { stored, bytes: 0, open: () => bytes };
  return { stored, bytes: bytes.length, open: () => orReason(() => readableText(bytes)) };
}

/** The files that the incident will have, in order of id, each under a name of its own. */
export async function planFiles({ sources, keepsOrder }: ImportJob, previous?: IncidentFile): Promise<PlannedFile[]> {
  const files = previous ? keptFiles(previous) : [];
  const added: Source[] = [];
  for await (const source of sources) added.push(source);
  if (!keepsOrder) added.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const uses = new Map(files.map(({ stored }) => [stored.name, 1]));
  for (const source of added) {
    let name = source.name;
    while (uses.has(name)) {
      const count = uses.get(source.name)! + 1;
      uses.set(source.name, count);
      // In front, because the end of a path may name the file's pod or component.
      name = `(${count})/${source.name}`;
    }
    uses.set(name, 1);
    files.push(newFile(source, files.length + 1, name));
  }
  return files;
}
