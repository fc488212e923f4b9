import type { FileId } from "../../model/entry.ts";
import { type RevisionBody, unpackBlock } from "./packing.ts";
import { type FieldPath, type PathStep, partsOf, stepsOf } from "./path.ts";
import { RecentCache } from "./recent-cache.ts";
import type { Digest, ObjectTable, RevisionIndex, RevisionSource, StoredRevision, WriteRequest } from "./revision.ts";

const KEPT_BLOCKS = 32;
const KEPT_BODIES = 256;

/** A line of an uploaded file. */
export interface SourceLine {
  fileId: FileId;
  line: number;
}

/** How far below its revision's first line a value stands, and likewise for its parts. */
interface LineTree {
  offset: number;
  parts: Map<PathStep, LineTree>;
}

type OpenedBody = RevisionBody & { lineTree?: LineTree };

function lineTreeOf(value: unknown, offsets: Iterator<number>): LineTree {
  const offset = offsets.next().value;
  return { offset, parts: new Map(partsOf(value).map(([step, part]) => [step, lineTreeOf(part, offsets)])) };
}

/** One object as one source showed it at one time. */
export class Revision implements SourceLine {
  readonly fileId: FileId;
  readonly line: number;
  readonly source: RevisionSource;
  readonly request: WriteRequest | undefined;

  constructor(
    private readonly store: RevisionStore,
    readonly index: RevisionIndex,
    readonly header: StoredRevision,
    readonly digest: Digest | undefined,
  ) {
    this.fileId = header.fileId;
    this.line = header.line;
    this.source = header.source;
    this.request = header.request;
  }

  /**
   * When a request ended. A snapshot does not say when it was taken, so this is the latest time that an object in its
   * file mentions: it was taken no earlier. Null if there is none, and for a manifest.
   */
  get timeUs(): number | null {
    if (this.source === "manifest") return null;
    return (this.request ? this.header.timeUs : this.store.latestUs.get(this.fileId)) ?? null;
  }

  /** False for a request that was refused, and for a dry run. */
  get tookEffect(): boolean {
    return !this.request || (!this.request.dryRun && (this.request.code ?? 200) < 300);
  }

  /** The fields that this source shows, as parsed. Undefined for a request whose result was not recorded. */
  get value(): unknown {
    return this.store.bodyOf(this.header).fields;
  }

  /** The body of a request: a patch, an object or options. Undefined if it was not recorded. */
  get sent(): unknown {
    return this.store.bodyOf(this.header).sent;
  }

  /** The line of a field, or else of the nearest one that would hold it. */
  lineOf(path: FieldPath): number {
    const body = this.store.bodyOf(this.header);
    if (!body.lines) return this.line;
    body.lineTree ??= lineTreeOf(body.fields, body.lines.values());
    let tree = body.lineTree;
    for (const step of stepsOf(path)) {
      if (!tree.parts.has(step)) break;
      tree = tree.parts.get(step)!;
    }
    return this.line + tree.offset;
  }
}

/** All revisions of an incident. */
export class RevisionStore {
  readonly all: Revision[];
  /** By file: the latest time that its objects mention. */
  readonly latestUs = new Map<FileId, number>();
  private readonly blocks: Uint8Array[];
  private readonly opened = new RecentCache<number, string[]>(KEPT_BLOCKS);
  private readonly bodies = new RecentCache<StoredRevision, OpenedBody>(KEPT_BODIES);

  constructor({ revisions, blocks, digests }: ObjectTable) {
    this.all = revisions.map((header, index) => new Revision(this, index, header, digests[index]));
    this.blocks = blocks;
    for (const { fileId, latestUs = 0 } of revisions) {
      if (latestUs > (this.latestUs.get(fileId) ?? 0)) this.latestUs.set(fileId, latestUs);
    }
  }

  bodyOf(header: StoredRevision): OpenedBody {
    const { block, slot } = header;
    return this.bodies.get(header, () =>
      JSON.parse(this.opened.get(block, () => unpackBlock(this.blocks[block]!))[slot]!),
    );
  }
}
