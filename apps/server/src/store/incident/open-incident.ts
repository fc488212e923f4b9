import { Cluster } from "@klogline/parser/kubernetes/cluster/cluster";
import type { CaptureState } from "@klogline/parser/model/api/findings";
import type { Summary } from "@klogline/parser/model/api/incidents";
import type { FileId } from "@klogline/parser/model/entry";
import type {
  CallGraph,
  ErrorCluster,
  Finding,
  Milestone,
  Pattern,
  Relation,
  Resource,
  ResourceIndex,
  SetAside,
  StateSpan,
} from "@klogline/parser/resolve/types";
import { release } from "@klogline/parser/scan/lists";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { EntryExtra } from "@klogline/parser/scan/types";
import { IncidentFile } from "./incident-file.ts";
import type {
  Body,
  IncidentIndex,
  IndexColumns,
  IndexedFile,
  IndexedStream,
  Positions,
  TextTest,
} from "./incident-index.ts";
import { INDEX_VERSION } from "./layout.ts";
import { type LinkSets, numberLinks } from "./link-sets.ts";
import { unpackRelations, unpackStates } from "./parts.ts";
import type { Search } from "./search.ts";
import { StoredText } from "./stored-text.ts";

/** In half the memory, if the values allow it. */
function narrowed(column: Uint32Array, valueCount: number): Positions {
  if (valueCount > 1 << 16) return column;
  const narrow = new Uint16Array(column);
  release(column);
  return narrow;
}

function loadColumns(file: IncidentFile): IndexColumns {
  const shapeLevels = file.readPart("shapeLevels");
  const shapePatterns = file.readPart("shapePatterns");
  const shapeClusters = file.readPart("shapeClusters");
  const shape = file.readPart("shape");
  const count = shape.length;
  const level = new Uint8Array(count);
  const pattern = new Uint32Array(count);
  const cluster = new Int32Array(count);
  for (let entry = 0; entry < count; entry++) {
    level[entry] = shapeLevels[shape[entry]!]!;
    pattern[entry] = shapePatterns[shape[entry]!]!;
    cluster[entry] = shapeClusters[shape[entry]!]!;
  }
  return {
    count,
    level,
    cluster,
    shape: narrowed(shape, shapeLevels.length),
    pattern: narrowed(pattern, shapeLevels.length),
    stream: narrowed(file.readPart("stream"), file.part("streams").length),
    timeUs: file.part("timeUs"),
    wholeSecond: file.part("wholeSecond"),
    line: file.part("line"),
    lastLine: file.part("lastLine"),
  };
}

function loadLinkSets(file: IncidentFile): LinkSets {
  const links = { offsets: file.readPart("linkOffsets"), items: file.readPart("linkItems") };
  const linkSets = numberLinks(links);
  release(links.offsets, links.items);
  return linkSets;
}

function loadCluster(file: IncidentFile): Cluster {
  const table = {
    revisions: file.readPart("revisions"),
    listings: file.readPart("listings"),
    scalings: file.readPart("scalings"),
    blocks: file.readPart("revisionBlocks"),
  };
  return Cluster.of(table, file.readPart("objectSummaries"));
}

class OpenIncident implements IncidentIndex {
  private readonly text: StoredText;
  private loadedColumns: IndexColumns | undefined;
  private loadedLinkSets: LinkSets | undefined;
  private loadedExtras: Map<EntryIndex, EntryExtra> | undefined;
  private loadedRelations: Relation[] | undefined;
  private loadedCluster: Cluster | undefined;

  constructor(private readonly file: IncidentFile) {
    this.text = new StoredText(file);
  }

  get columns(): IndexColumns {
    this.loadedColumns ??= loadColumns(this.file);
    return this.loadedColumns;
  }
  get linkSets(): LinkSets {
    this.loadedLinkSets ??= loadLinkSets(this.file);
    return this.loadedLinkSets;
  }
  get extras(): Map<EntryIndex, EntryExtra> {
    this.loadedExtras ??= new Map(this.file.readPart("extras"));
    return this.loadedExtras;
  }
  get relations(): Relation[] {
    this.loadedRelations ??= unpackRelations(this.file.readPart("relations"));
    return this.loadedRelations;
  }
  get cluster(): Cluster {
    this.loadedCluster ??= loadCluster(this.file);
    return this.loadedCluster;
  }
  get summary(): Summary {
    return this.file.part("summary");
  }
  get files(): IndexedFile[] {
    return this.file.part("files");
  }
  get order(): Uint32Array {
    return this.file.part("order");
  }
  get shapeIsWhole(): Uint8Array {
    return this.file.part("shapeIsWhole");
  }
  get streams(): IndexedStream[] {
    return this.file.part("streams");
  }
  get resources(): Resource[] {
    return this.file.part("resources");
  }
  get milestones(): Milestone[] {
    return this.file.part("milestones");
  }
  get patterns(): Pattern[] {
    return this.file.part("patterns");
  }
  get clusters(): ErrorCluster[] {
    return this.file.part("clusters");
  }
  get capture(): CaptureState | null {
    return this.file.part("capture");
  }
  get findings(): Finding[] {
    return this.file.part("findings");
  }
  get calls(): CallGraph {
    return { ...this.file.part("calls"), callOf: this.file.part("callOf") };
  }
  get setAside(): SetAside[] {
    return this.file.part("setAside");
  }

  statesOf(resource: ResourceIndex): StateSpan[] {
    return unpackStates(this.file.part("states"), this.file.part("stateOffsets"), resource);
  }

  bodyOf(entry: EntryIndex): Body {
    const [syntax, site] = this.file.part("shapeHeaders")[this.columns.shape[entry]!]!;
    const start = this.file.part("bodyStart")[entry]!;
    if (start < 0) return { syntax, site, text: this.text.storedBody(entry) };
    const { fileId } = this.streams[this.columns.stream[entry]!]!;
    return { syntax, site, text: this.text.line(fileId, this.columns.line[entry]!).slice(start) };
  }

  linesOf(fileId: FileId, firstLine: number, count: number): string[] {
    return this.text.lines(fileId, firstLine, count);
  }

  textOf(fileId: FileId): Iterable<string> {
    return this.text.pieces(fileId);
  }

  async search(test: TextTest): Promise<Uint8Array> {
    const search = await this.searcher();
    return test.kind === "regex" ? search.regex(test.regex) : search.substring(test.text);
  }

  async prepareSearch(): Promise<void> {
    (await this.searcher()).prepare();
  }

  /** Loaded late so that a report does not wait for the parser of regular expressions. */
  private async searcher(): Promise<Search> {
    return new (await import("./search.ts")).Search(this.file, this);
  }

  close(): void {
    this.file.close();
  }
}

export function openIncident(path: string): IncidentIndex {
  return new OpenIncident(new IncidentFile(path));
}

/** False if another release made the index, which must then be rebuilt before the incident is read. */
export function indexIsCurrent(path: string): boolean {
  const file = new IncidentFile(path);
  try {
    return file.indexVersion() === INDEX_VERSION;
  } finally {
    file.close();
  }
}

export async function withIndex<T>(incidentPath: string, use: (index: IncidentIndex) => Promise<T>): Promise<T> {
  const index = openIncident(incidentPath);
  try {
    return await use(index);
  } finally {
    index.close();
  }
}
