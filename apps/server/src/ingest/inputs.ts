import { accessSync, constants, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { codeOf, messageOf } from "../faults.ts";
import { pastLimit } from "../limits.ts";
import type { Source } from "./indexing/job.ts";

/** A file as it was given, which may still be an archive. */
export type Input = Exclude<Source, { bytes: Uint8Array }>;

export const LINK_SKIPPED = "It is a link, and links are not followed.";
export const SPECIAL_SKIPPED = "It is a device, a pipe or a socket, not a file.";

const MAX_NAME_LENGTH = 1024;
const CAUSES = new Map([
  ["EACCES", "permission denied"],
  ["ENOENT", "it has just been removed, or its name is not in UTF-8"],
]);

/** A name to show, from a path that anyone may have written. It is never used to open or write a file. */
export function cleanName(given: string): string {
  const parts = given.split(/[/\\]/).filter((part) => part !== "" && part !== "." && part !== "..");
  return (
    parts
      .join("/")
      .slice(-MAX_NAME_LENGTH)
      .replace(/[\p{Cc}\p{Cs}]/gu, "\uFFFD") || "unnamed"
  );
}

export function fileInput(name: string, filePath: string): Input {
  try {
    accessSync(filePath, constants.R_OK);
    return { name, path: filePath, modifiedUs: Math.floor(statSync(filePath).mtimeMs) * 1000 };
  } catch (error) {
    return unreadable(name, error);
  }
}

/** Everything under a folder, named `NAME/...`. */
export function folderInputs(name: string, folderPath: string, maxFiles: number): Input[] {
  const inputs: Input[] = [];
  for (const input of walk(name, folderPath)) {
    if (inputs.push(input) > maxFiles) throw pastLimit("maxFiles", maxFiles);
  }
  return inputs;
}

function* walk(folderName: string, folderPath: string): Generator<Input> {
  try {
    for (const child of readdirSync(folderPath, { withFileTypes: true })) {
      const name = cleanName(`${folderName}/${child.name}`);
      const childPath = path.join(folderPath, child.name);
      if (child.isDirectory()) yield* walk(name, childPath);
      else if (child.isFile()) yield fileInput(name, childPath);
      else yield { name, modifiedUs: null, skipped: child.isSymbolicLink() ? LINK_SKIPPED : SPECIAL_SKIPPED };
    }
  } catch (error) {
    yield unreadable(folderName, error);
  }
}

function unreadable(name: string, error: unknown): Input {
  const cause = CAUSES.get(codeOf(error)) ?? (codeOf(error) || messageOf(error));
  return { name, modifiedUs: null, skipped: `It could not be read: ${cause}.` };
}

/** What to call an incident that was given no title: its first file or folder, and how many more there are. */
export function titleOf(inputs: { name: string }[]): string {
  const [first = "Incident", ...others] = [...new Set(inputs.map(({ name }) => name.split("/")[0]!))].sort();
  return first.slice(0, 180) + (others.length > 0 ? ` and ${others.length} more` : "");
}
