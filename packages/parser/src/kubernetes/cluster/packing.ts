// A revision's fields are kept as deflated JSON, in blocks, and parsed only when they are asked for.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Digest, Listing, PackedRevision, RevisionHeader, RevisionIndex, ScannedObjects } from "./revision.ts";

const BLOCK_CHARACTERS = 1 << 17;

export interface RevisionBody {
  /** Under the API's own paths. In a source that shows only a part, null stands for a field that is not set. */
  fields: unknown;
  /**
   * For each value in `fields`, depth first and starting with the whole: how far below the revision's first line it
   * stands. Left out if the revision has only one line.
   */
  lines?: number[] | undefined;
  /** The body of an audited request. */
  sent?: unknown;
}

/** Gathers the revisions of one range of a file. */
export class RevisionPacker {
  readonly revisions: PackedRevision[] = [];
  private readonly listings: Listing[] = [];
  private readonly blocks: Uint8Array[] = [];
  private readonly digests: (Digest | undefined)[] = [];
  private records: string[] = [];
  private characters = 0;
  private rereadUpToLine = 0;

  add(header: RevisionHeader, body: RevisionBody, digest?: Digest): RevisionIndex {
    if (header.lastLine <= this.rereadUpToLine) return this.revisions.length - 1;
    const record = JSON.stringify(body);
    // A copy, since a string that was cut out of a longer one keeps all of that in memory.
    this.revisions.push(
      Object.assign(structuredClone(header), { block: this.blocks.length, slot: this.records.length }),
    );
    this.digests.push(digest);
    this.records.push(record);
    this.characters += record.length;
    if (this.characters >= BLOCK_CHARACTERS) this.closeBlock();
    return this.revisions.length - 1;
  }

  /** Call before a document's lines are read again as log lines, so that text inside its objects adds no new object. */
  noteRereading(): void {
    const last = this.revisions.at(-1);
    if (last && last.lastLine > last.line) this.rereadUpToLine = last.lastLine;
  }

  addListing(listing: Listing): void {
    this.listings.push(structuredClone(listing));
  }

  finish(): ScannedObjects {
    this.closeBlock();
    return { revisions: this.revisions, listings: this.listings, blocks: this.blocks, digests: this.digests };
  }

  private closeBlock(): void {
    if (this.records.length === 0) return;
    // A copy, since zlib gives a view of a larger buffer.
    this.blocks.push(new Uint8Array(deflateRawSync(this.records.join("\n"), { level: 1 })));
    this.records = [];
    this.characters = 0;
  }
}

/** The JSON of each RevisionBody in a block. */
export function unpackBlock(block: Uint8Array): string[] {
  return inflateRawSync(block, { chunkSize: 2 * BLOCK_CHARACTERS })
    .toString()
    .split("\n");
}
