import { constants } from "node:fs";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { Unzip, UnzipInflate } from "fflate";
import {
  type Entry,
  fromRandomAccessReaderPromise,
  getFileNameLowLevel,
  RandomAccessReader,
  type ZipFile,
} from "yauzl";
import { type Content, textOf } from "../indexing/file-text.ts";
import type { Source } from "../indexing/job.ts";
import { LINK_SKIPPED } from "../inputs.ts";
import { damageIn, flowInto, remainderOf } from "./decoding.ts";
import { type ContentWriter, chunksOf, type Scratch, sizeOf } from "./scratch.ts";

type Add = (member: Source) => void;

// Names are decoded here, because yauzl gives up on the whole archive at one that holds "..".
const OPTIONS = { decodeStrings: false, autoClose: false };
const UTF8_NAME_FLAG = 0x800;
const CHUNK_BYTES = 1 << 16;

class ContentReader extends RandomAccessReader {
  constructor(private readonly content: Content) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(chunksOf(this.content, CHUNK_BYTES, start, end), { objectMode: false });
  }

  /** yauzl's own would start a stream for each header. */
  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    start: number,
    done: (error: null, read: number) => void,
  ): void {
    setImmediate(
      done,
      null,
      textOf(this.content)
        .read(start, start + length)
        .copy(buffer, offset),
    );
  }
}

export async function unzip(content: Content, scratch: Scratch, add: Add): Promise<void> {
  let archive: ZipFile;
  try {
    archive = await fromRandomAccessReaderPromise(new ContentReader(content), sizeOf(content), OPTIONS);
  } catch {
    await salvage(content, scratch, add);
    throw new Error("its list of members is missing");
  }
  try {
    for await (const entry of archive.eachEntry()) await readMember(archive, entry, scratch, add);
  } finally {
    archive.close();
  }
}

async function readMember(archive: ZipFile, entry: Entry, scratch: Scratch, add: Add): Promise<void> {
  // The zip commands of Linux and macOS write UTF-8 without saying so.
  const name = getFileNameLowLevel(UTF8_NAME_FLAG, entry.fileNameRaw, entry.extraFields, false);
  if (name.endsWith("/")) return;
  const member = { name, modifiedUs: entry.getLastModDate({ timezone: "UTC" }).getTime() * 1000 };
  const skipped = whySkipped(entry);
  if (skipped) return add({ ...member, skipped });

  scratch.expectBytes(entry.uncompressedSize);
  const writer = scratch.writer();
  const damage = await damageIn(inflate(archive, entry, writer));
  add({ ...member, ...writer.end() });
  if (damage) add(remainderOf(name, "compressed", damage));
}

/** yauzl checks a member's size, but not its checksum. */
async function inflate(archive: ZipFile, entry: Entry, writer: ContentWriter): Promise<void> {
  let checksum = 0;
  await finished(
    flowInto(await archive.openReadStreamPromise(entry), (chunk) => {
      checksum = crc32(chunk, checksum);
      writer.write(chunk);
    }),
  );
  if (checksum !== entry.crc32) throw new Error("its checksum is wrong, so some of its text may be too");
}

function whySkipped(entry: Entry): string | undefined {
  if (((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK) return LINK_SKIPPED;
  if (entry.isEncrypted()) return "It is encrypted. Unpack the archive with its password first.";
  if (!entry.canDecodeFileData()) return "It is compressed by a method other than deflate. Unpack the archive first.";
  return undefined;
}

/** A zip lists its members at its end. Without that list, they are found by the header in front of each. */
async function salvage(content: Content, scratch: Scratch, add: Add): Promise<void> {
  let open: { name: string; writer: ContentWriter } | undefined;
  let failure: unknown;
  const finishMember = (): void => {
    const member = open;
    open = undefined;
    if (member) add({ name: member.name, modifiedUs: null, ...member.writer.end() });
  };
  const archive = new Unzip((file) => {
    finishMember();
    if (file.name.endsWith("/")) return;
    const writer = scratch.writer();
    open = { name: file.name, writer };
    file.ondata = (error, chunk) => {
      // fflate reports what this callback throws by calling it again.
      if (error) failure ??= error;
      else writer.write(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for await (const chunk of chunksOf(content, 1 << 14)) {
      archive.push(chunk);
      if (failure) throw failure;
    }
  } finally {
    finishMember();
  }
}
