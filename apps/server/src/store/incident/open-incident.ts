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
import { rowCount } from "@klogline/parser/scan/lists";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { EntryExtra } from "@klogline/parser/scan/types";
import { IncidentFile } from "./incident-file.ts";
import type {
  Body,
  EntryGroups,
  IncidentIndex,
  IndexColumns,
  IndexedFile,
  IndexedStream,
  LaneForest,
  TextTest,
} from "./incident-index.ts";
import { INDEX_VERSION } from "./layout.ts";
import type { LinkSets } from "./link-sets.ts";
import { candidatesFor } from "./opaque-id-keys.ts";
import { unpackRelations, unpackStates } from "./parts.ts";
import type { Search } from "./search.ts";
import { type StoredColumns, storedColumns } from "./stored-column.ts";
import { StoredText } from "./stored-text.ts";
import { wholeColumns } from "./whole-columns.ts";

function loadLinkSets(file: IncidentFile, { linkSet }: StoredColumns): LinkSets {
  const members = { offsets: file.readPart("linkOffsets"), items: file.readPart("linkItems") };
  return {
    count: rowCount(members),
    members,
    get setOf() {
      return linkSet.all();
    },
  };
}

function loadLaneForest(file: IncidentFile): LaneForest {
  return {
    parents: file.readPart("laneParents"),
    laneClass: file.readPart("laneClasses"),
    byName: file.readPart("lanesByName"),
    troubles: file.readPart("laneTroubles"),
    nestings: unpackRelations(file.readPart("laneNestings")),
  };
}

function loadCluster(file: IncidentFile): Cluster {
  const table = {
    revisions: file.readPart("revisions"),
    listings: file.readPart("listings"),
    scalings: file.readPart("scalings"),
    blocks: file.readPart("revisionBlocks"),
    digests: [],
  };
  return Cluster.of(table, () => file.readPart("objectSummaries"));
}

/** Holds the parts that it needs, since counting a field's values calls it for every entry. */
function bodyReaderOf(file: IncidentFile, cells: StoredColumns, text: StoredText): (entry: EntryIndex) => Body {
  const [headers, streams] = [file.part("shapeHeaders"), file.part("streams")];
  const { shape, stream, line, bodyStart } = cells;
  return (entry) => {
    const [syntax, site] = headers[shape.at(entry)]!;
    const start = bodyStart.at(entry);
    if (start < 0) return { syntax, site, text: text.storedBody(entry) };
    return { syntax, site, text: text.line(streams[stream.at(entry)]!.fileId, line.at(entry)).slice(start) };
  };
}

class OpenIncident implements IncidentIndex {
  private readonly text: StoredText;
  private loadedColumns: IndexColumns | undefined;
  private loadedCells: StoredColumns | undefined;
  private loadedLinkSets: LinkSets | undefined;
  private loadedExtras: Map<EntryIndex, EntryExtra> | undefined;
  private loadedResources: Resource[] | undefined;
  private loadedLaneForest: LaneForest | undefined;
  private bodyReader: ((entry: EntryIndex) => Body) | undefined;
  private loadedRelations: Relation[] | undefined;
  private loadedCluster: Cluster | undefined;

  constructor(private readonly file: IncidentFile) {
    this.text = new StoredText(file);
  }

  get columns(): IndexColumns {
    this.loadedColumns ??= wholeColumns(this.file, this.cells);
    return this.loadedColumns;
  }
  get cells(): StoredColumns {
    this.loadedCells ??= storedColumns(this.file);
    return this.loadedCells;
  }
  get linkSets(): LinkSets {
    this.loadedLinkSets ??= loadLinkSets(this.file, this.cells);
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
    this.loadedResources ??= Array.from({ length: this.resourceCount }, (_, resource) => this.resourceAt(resource));
    return this.loadedResources;
  }
  get resourceCount(): number {
    return this.file.part("resources").count;
  }
  get laneForest(): LaneForest {
    this.loadedLaneForest ??= loadLaneForest(this.file);
    return this.loadedLaneForest;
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

  resourceAt(resource: ResourceIndex): Resource {
    return this.file.part("resources").at(resource);
  }

  candidatesForId(opaqueId: string): ResourceIndex[] {
    return candidatesFor(this.file.part("opaqueIdKeys"), opaqueId);
  }

  groupsOf(entry: EntryIndex): EntryGroups {
    const { file } = this;
    const shape = this.cells.shape.at(entry);
    return {
      level: file.part("shapeLevels")[shape]!,
      pattern: file.part("shapePatterns")[shape]!,
      cluster: file.part("shapeClusters")[shape]!,
    };
  }

  statesOf(resource: ResourceIndex): StateSpan[] {
    return unpackStates(this.file.part("states"), this.file.part("stateOffsets"), resource);
  }

  fileName(id: FileId): string {
    return this.file.fileName(id);
  }

  bodyOf(entry: EntryIndex): Body {
    this.bodyReader ??= bodyReaderOf(this.file, this.cells, this.text);
    return this.bodyReader(entry);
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
