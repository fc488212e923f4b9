import { type ImportLimits, pastLimit } from "../../limits.ts";
import type { Content } from "../indexing/file-text.ts";
import type { Source } from "../indexing/job.ts";
import { cleanName, type Input } from "../inputs.ts";
import { containerOf, HEAD_BYTES } from "./containers.ts";
import { type Decompress, damageIn, type Extract, remainderOf, UnsupportedError, unsupported } from "./decoding.ts";
import { headOf, Scratch, sizeOf } from "./scratch.ts";

type File = Source & Content;

/** What a container held, and what was wrong with it. */
interface Opened {
  files: Source[];
  damage: string | undefined;
}

/**
 * Turns files as they were given into plain files. Those that are plain already are left where they are; the others
 * need `scratchFolder` until the import ends. Members are named `ARCHIVE/MEMBER`, and a compressed file keeps its name.
 */
export async function unpack(inputs: Input[], scratchFolder: string, limits: ImportLimits): Promise<Source[]> {
  const scratch = new Scratch(scratchFolder, limits);
  const sources: Source[] = [];

  async function visit(source: Source, depth: number, wasCompressed: boolean): Promise<void> {
    const container = "skipped" in source ? undefined : containerOf(headOf(source, HEAD_BYTES));
    if ("skipped" in source || !container) {
      sources.push(source);
      return;
    }
    if ("unsupported" in container) {
      sources.push(unsupported(source.name, container.name));
      return;
    }
    // One layer of compression is free: a tar.gz is one archive, and a log.gz is none.
    const isArchive = "extractor" in container;
    const innerDepth = isArchive || wasCompressed ? depth + 1 : depth;
    if (innerDepth > limits.maxDepth) throw pastLimit("maxDepth", limits.maxDepth);

    // What it holds is counted in its place.
    scratch.countBytes(-sizeOf(source));
    const { files, damage } = isArchive
      ? await extracted(source, await container.extractor(), scratch)
      : await decompressed(source, await container.decompressor(), scratch);
    scratch.discard(source);
    for (const file of files) await visit(file, innerDepth, !isArchive);

    if (damage) {
      // A tar.gz that is cut short fails in both layers, and is reported once.
      const remainder = remainderOf(source.name, container.name, damage);
      if (sources.at(-1)?.name === remainder.name) sources.pop();
      sources.push(remainder);
    } else if (files.length === 0) {
      sources.push({ name: source.name, modifiedUs: null, skipped: "It is an archive with no files in it." });
    }
  }

  scratch.countFiles(inputs.length);
  for (const input of inputs) scratch.countBytes("path" in input ? sizeOf(input) : 0);
  for (const input of inputs) await visit(input, 0, false);
  return sources;
}

async function extracted(archive: File, extract: Extract, scratch: Scratch): Promise<Opened> {
  const files: Source[] = [];
  scratch.countFiles(-1);
  const damage = await damageIn(
    extract(archive, scratch, (member) => {
      scratch.countFiles(1);
      files.push({ ...member, name: `${archive.name}/${cleanName(member.name)}` });
    }),
  );
  if (files.length === 0) scratch.countFiles(1);
  return { files, damage };
}

async function decompressed(file: File, decompress: Decompress, scratch: Scratch): Promise<Opened> {
  const writer = scratch.writer();
  let damage: string | undefined;
  let packing: string | undefined;
  try {
    damage = await damageIn(decompress(file, writer.write));
  } catch (error) {
    if (!(error instanceof UnsupportedError)) throw error;
    packing = error.message;
  }
  const content = writer.end();
  const isLost = (damage ?? packing) !== undefined && sizeOf(content) === 0;
  const files: Source[] = isLost ? [] : [{ name: file.name, modifiedUs: file.modifiedUs, ...content }];
  if (packing) files.push(unsupported(isLost ? file.name : `${file.name} (remainder)`, packing));
  return { files, damage };
}
