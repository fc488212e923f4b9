import { createWriteStream } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { ProblemError } from "../problem.ts";
import { select } from "../query/filters/select.ts";
import { writeEntries } from "../report/download.ts";
import { counterpartOf, type Pair } from "./counterparts.ts";

/** Resolves with the file's path. The filters select in the original, since a search of the copy may find other entries. */
export async function writeDownload(pair: Pair, query: DownloadQuery, folder: string): Promise<string> {
  const outPath = path.join(folder, "download");
  const selected = await select(pair.original, query);
  const isAll = selected.length === pair.original.order.length;
  const entries = isAll ? pair.copy.order : Array.from(selected, (entry) => counterpartOf(pair, entry) ?? missing());
  await pipeline(writeEntries(pair.copy, entries, query), createWriteStream(outPath));
  return outPath;
}

function missing(): never {
  const message =
    "Redaction changes how some of these lines are read, so the filters cannot be kept. Remove the term that they depend on, or export with no filter.";
  throw new ProblemError(422, "filters-not-kept", message);
}
