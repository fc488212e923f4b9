import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { extract, type Header } from "tar-stream";
import type { Content } from "../indexing/file-text.ts";
import type { Source } from "../indexing/job.ts";
import { LINK_SKIPPED, SPECIAL_SKIPPED } from "../inputs.ts";
import { flowInto } from "./decoding.ts";
import { chunksOf, type Scratch } from "./scratch.ts";

export async function untar(content: Content, scratch: Scratch, add: (member: Source) => void): Promise<void> {
  const archive = extract();
  let endMember: (() => void) | undefined;
  const finishMember = (): void => {
    const end = endMember;
    endMember = undefined;
    end?.();
  };

  archive.on("entry", (header, stream, next) => {
    const member = { name: header.name, modifiedUs: header.mtime?.getTime() ? header.mtime.getTime() * 1000 : null };
    if (header.type === "file" || header.type === "contiguous-file") {
      const writer = scratch.writer();
      endMember = () => add({ ...member, ...writer.end() });
      flowInto(stream, writer.write);
    } else {
      if (header.type !== "directory") endMember = () => add({ ...member, skipped: whySkipped(header) });
      stream.resume();
    }
    stream.on("end", () => {
      try {
        finishMember();
        next();
      } catch (error) {
        next(error as Error);
      }
    });
  });

  async function* feed(): AsyncGenerator<Uint8Array> {
    yield* chunksOf(content, 1 << 20);
    // Lets the last member's bytes flow before an early end destroys its stream.
    await setImmediate();
  }

  try {
    await pipeline(feed, archive);
  } finally {
    finishMember();
  }
}

function whySkipped({ type }: Header): string {
  if (type === "link" || type === "symlink") return LINK_SKIPPED;
  return type ? SPECIAL_SKIPPED : "It is a sparse file, or another kind of member that cannot be unpacked.";
}
