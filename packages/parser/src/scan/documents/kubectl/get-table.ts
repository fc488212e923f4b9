// NAME     READY   STATUS             RESTARTS      AGE
// cart-0   0/1     CrashLoopBackOff   5 (40s ago)   9m
import type { RawEntry } from "../../types.ts";
import { type Lines, oneLine, qualified } from "../entry.ts";
import { indentOf, isElision } from "../indent.ts";
import { Snapshots } from "../kubernetes/snapshots.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { integerOf } from "../value.ts";
import { AGE } from "./age.ts";
import { type Cells, Header, LONGEST_HEADER } from "./header.ts";

interface Row {
  name: string;
  /** With the namespace, where that is known. */
  fullName: string | undefined;
  cells: Cells;
  lines: Lines;
}

interface Table {
  format: string;
  isHeader(header: Header): boolean;
  isRow(cells: Cells): boolean;
  read?(row: Row, snapshots: Snapshots): void;
}

const HEADER = /^\s*(?:EVENT\s+)?(?:NAMESPACE\s+)?NAME\s+[A-Z][A-Z\s()%/_-]*$/;
/** `kubectl get all` puts the kind in front. */
const OBJECT_NAME = /^(?:[a-z0-9.]+\/)?([a-z0-9][\w.:-]*)$/;
const HAS_AGE = new RegExp(`^${AGE}$`);

function statusIs(pattern: RegExp): (cells: Cells) => boolean {
  return (cells) => pattern.test(cells.get("STATUS") ?? "");
}

const TABLES: Table[] = [
  {
    format: "kubectl get pods",
    isHeader: (header) => header.has("READY", "STATUS", "RESTARTS"),
    isRow: (cells) => /^\d+\/\d+$/.test(cells.get("READY") ?? "") && cells.has("STATUS"),
    read({ fullName, cells, lines }, snapshots) {
      const [node, status, ready] = ["NODE", "STATUS", "READY"].map((name) => cells.get(name));
      snapshots.pod({ pod: fullName, node, status, ready, restarts: integerOf(cells.get("RESTARTS")) }, lines);
    },
  },
  {
    format: "kubectl get nodes",
    isHeader: (header) => header.has("STATUS", "ROLES") || header.has("STATUS", "AGE", "VERSION"),
    isRow: statusIs(/^(?:Ready|NotReady|Unknown)(?:,|$)/),
    read({ name, cells, lines }, snapshots) {
      snapshots.node({ node: name, status: cells.get("STATUS"), internalIP: cells.get("INTERNAL-IP") }, lines);
    },
  },
  {
    format: "kubectl get pvc",
    isHeader: (header) => header.has("STATUS", "VOLUME", "CAPACITY"),
    isRow: statusIs(/^(?:Bound|Pending|Lost|Terminating)$/),
    read({ fullName, cells, lines }, snapshots) {
      const phase = cells.get("STATUS");
      // A pending claim has no volume: in a row that does not line up, a later cell has slid into its place.
      const volume = phase === "Pending" && !cells.has("AGE") ? undefined : cells.get("VOLUME");
      const storageClass = cells.has("AGE") ? cells.get("STORAGECLASS") : undefined;
      snapshots.claim({ claim: fullName, phase, volume, storageClass }, lines);
    },
  },
  {
    format: "kubectl get pv",
    isHeader: (header) => header.has("CAPACITY", "STATUS", "CLAIM"),
    isRow: statusIs(/^(?:Bound|Pending|Available|Released|Failed|Terminating)$/),
    read({ name, cells, lines }, snapshots) {
      const claim = cells.get("CLAIM")?.includes("/") ? cells.get("CLAIM") : undefined;
      const storageClass = claim || cells.has("AGE") ? cells.get("STORAGECLASS") : undefined;
      snapshots.volume({ volume: name, phase: cells.get("STATUS"), claim, storageClass }, lines);
    },
  },
  {
    format: "kubectl get",
    isHeader: (header) => header.has("AGE"),
    isRow: (cells) => [...cells.values()].some((cell) => HAS_AGE.test(cell)),
  },
];

class GetTableReader implements DocumentReader {
  private readonly entries: RawEntry[] = [];
  private readonly snapshots: Snapshots;

  constructor(
    private readonly table: Table,
    private readonly header: Header,
    private line: number,
    private readonly host: DocumentHost,
  ) {
    this.snapshots = new Snapshots(host, this.entries);
  }

  take(text: string): boolean {
    this.line++;
    if (indentOf(text) < 0 || isElision(text)) return true;
    const aligned = this.header.cut(text);
    const cells = aligned && this.table.isRow(aligned) ? aligned : this.header.split(text);
    const name = OBJECT_NAME.exec(cells.get("NAME") ?? "")?.[1];
    if (name === undefined || !this.table.isRow(cells)) return false;
    const fullName = qualified(cells.get("NAMESPACE") ?? this.host.origin.namespace, name);
    this.table.read?.({ name, fullName, cells, lines: oneLine(this.line) }, this.snapshots);
    return true;
  }

  close(): DocumentResult {
    return { format: this.table.format, entries: this.entries };
  }
}

export const GET_TABLE: DocumentKind = {
  open(text, line, host) {
    if (text.length > LONGEST_HEADER || !HEADER.test(text)) return undefined;
    const header = new Header(text);
    const table = TABLES.find(({ isHeader }) => isHeader(header));
    return table && new GetTableReader(table, header, line, host);
  },
};
