import { createReadStream, createWriteStream, type Stats, statSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { formatBytes } from "@klogline/parser/model/bytes";
import { codeOf, messageOf } from "../faults.ts";
import { cleanName, fileInput, folderInputs, type Input } from "../ingest/inputs.ts";
import { type ImportLimits, pastLimit } from "../limits.ts";
import { ProblemError } from "../problem.ts";
import { showStatus } from "./terminal.ts";

type PathLimits = Pick<ImportLimits, "maxFiles" | "maxUnpacked">;

const STANDARD_INPUT = "-";

/**
 * The files that a command's arguments stand for, named from the deepest folder that holds them all. A link that is
 * named outright is followed. Standard input and other pipes are copied into `folder`.
 */
export async function inputsOf(paths: string[], folder: string, limits: PathLimits): Promise<Input[]> {
  const given = [...new Set(paths.map((each) => (each === STANDARD_INPUT ? each : path.resolve(each))))];
  const found = given.filter((each) => each !== STANDARD_INPUT).map((each) => ({ path: each, stats: statOf(each) }));
  const isStored = ({ stats }: { stats: Stats }): boolean => stats.isFile() || stats.isDirectory();
  const stored = found.filter(isStored);
  const base = commonFolder(stored.map((each) => each.path));
  const inputs = stored.flatMap((each) => {
    const name = cleanName(path.relative(base, each.path));
    return each.stats.isFile() ? [fileInput(name, each.path)] : folderInputs(name, each.path, limits.maxFiles);
  });

  for (const pipe of found.filter((each) => !isStored(each))) {
    // A shell's <(...) is /dev/fd/63.
    const name = cleanName(path.basename(pipe.path)).replace(/^\d+$/, "pipe-$&");
    inputs.push(await copyOf(name, createReadStream(pipe.path), path.join(folder, `pipe-${inputs.length}`), limits));
  }
  if (given.includes(STANDARD_INPUT)) {
    inputs.push(await copyOf("stdin", process.stdin, path.join(folder, "stdin"), limits));
  }
  if (inputs.length === 0) throw new ProblemError(400, "no-files", `There are no files in ${paths.join(", ")}.`);
  return inputs;
}

function statOf(filePath: string): Stats {
  try {
    return statSync(filePath);
  } catch (error) {
    const missing = codeOf(error) === "ENOENT";
    throw new ProblemError(400, "unreadable-path", missing ? `No such file or folder: ${filePath}` : messageOf(error));
  }
}

function commonFolder(paths: string[]): string {
  let folder = path.dirname(paths[0] ?? ".");
  for (const each of paths) {
    while (!each.startsWith(path.join(folder, path.sep)) && folder !== path.dirname(folder)) {
      folder = path.dirname(folder);
    }
  }
  return folder;
}

async function copyOf(name: string, pipe: AsyncIterable<Buffer>, copyPath: string, limits: PathLimits): Promise<Input> {
  async function* counted(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of pipe) {
      bytes += chunk.length;
      if (bytes > limits.maxUnpacked) throw pastLimit("maxUnpacked", limits.maxUnpacked);
      showStatus(`Reading ${name} until it ends: ${formatBytes(bytes)}`);
      yield chunk;
    }
  }
  await pipeline(counted, createWriteStream(copyPath, { highWaterMark: 1 << 20 }));
  return { name, path: copyPath, modifiedUs: null };
}
