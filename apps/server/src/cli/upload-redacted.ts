import { redactFiles } from "../redaction/redacted-files.ts";
import { redactorFor, subjectOf } from "../redaction/redactor-for.ts";
import { withIndex } from "../store/incident/open-incident.ts";
import type { Client } from "./client.ts";
import { importLocally, type LocalOptions } from "./local-index.ts";

/** Redacts on this machine, so that the server never sees the original. Resolves with the new incident's id. */
export async function uploadRedacted(
  client: Client,
  paths: string[],
  options: LocalOptions,
  folder: string,
): Promise<string> {
  const { path, title, copyOrder } = await importLocally(paths, options, folder);
  return withIndex(path, async (index) => {
    const redactor = redactorFor([subjectOf(index, { texts: [title], withheld: [] })], copyOrder!.options);
    const { inputs, corrections } = await redactFiles(copyOrder!, index, redactor);
    return client.upload(inputs, { title: redactor.text(title), corrections });
  });
}
