import { createWriteStream } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Correction } from "@klogline/parser/model/api/files";
import type { Redactor } from "@klogline/parser/redact/redactor";
import { coversFile } from "@klogline/parser/resolve/clocks/corrections";
import type { Input } from "../ingest/inputs.ts";
import { IncidentFile } from "../store/incident/incident-file.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import type { StoredFile } from "../store/incident/layout.ts";
import type { CopyOrder } from "./build-copy.ts";
import { partsOfKey } from "./redactor-for.ts";

export interface RedactedFiles {
  /** In the order of the original's ids. */
  inputs: Input[];
  corrections: Correction[];
}

function storedFiles(incidentPath: string): StoredFile[] {
  const file = new IncidentFile(incidentPath);
  try {
    return file.files();
  } finally {
    file.close();
  }
}

/** A correction names its file by the end of a path, which may be redacted otherwise than the whole path is. */
function redactCorrection(
  correction: Correction,
  files: StoredFile[],
  inputs: Input[],
  redactor: Redactor,
): Correction[] {
  const { file, stream, node } = correction;
  const redacted = { ...correction };
  if (node !== undefined) redacted.node = redactor.name(node);
  if (stream !== undefined) {
    const { section, names } = partsOfKey(stream);
    redacted.stream = [redactor.text(section), ...names.map((name) => redactor.name(name))].join("\n");
  }
  if (file === undefined) return [redacted];
  return files.flatMap((stored, at) =>
    coversFile(correction, stored) ? [{ ...redacted, file: inputs[at]!.name, fileId: stored.id }] : [],
  );
}

/** Writes each file's redacted text into the work folder, under its id. */
export async function redactFiles(order: CopyOrder, index: IncidentIndex, redactor: Redactor): Promise<RedactedFiles> {
  const { corrections } = order;
  const files = storedFiles(order.originalPath);
  const inputs: Input[] = [];
  for (const { id, name, modifiedUs, skipped } of files) {
    const named = { name: redactor.text(name), modifiedUs };
    const textPath = path.join(order.workFolder, `redacted-${id}`);
    if (skipped === null) await pipeline(redactor.pieces(index.textOf(id)), createWriteStream(textPath));
    inputs.push(skipped === null ? { ...named, path: textPath } : { ...named, skipped: redactor.text(skipped) });
  }
  return {
    inputs,
    corrections: corrections.flatMap((each) => redactCorrection(each, files, inputs, redactor)),
  };
}
